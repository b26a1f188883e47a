#include "os/time_zones.hpp"

#include <memory>
#include <stdexcept>

#include <unicode/gregocal.h>
#include <unicode/smpdtfmt.h>
#include <unicode/timezone.h>

namespace cuelock::os {
namespace {

std::unique_ptr<icu::TimeZone> zone_named(const std::string& zone) {
  return std::unique_ptr<icu::TimeZone>(icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(zone)));
}

void expect_calendar(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU's calendar: ") + u_errorName(status));
}

}  // namespace

bool is_time_zone(const std::string& zone) {
  return *zone_named(zone) != icu::TimeZone::getUnknown();
}

std::string local_time_zone() {
  const std::unique_ptr<icu::TimeZone> zone(icu::TimeZone::detectHostTimeZone());
  icu::UnicodeString id;
  std::string name;
  zone->getID(id).toUTF8String(name);
  return is_time_zone(name) ? name : "UTC";
}

std::int64_t days_later(std::int64_t time_ms, int days, const std::string& zone) {
  UErrorCode status = U_ZERO_ERROR;
  icu::GregorianCalendar calendar(*zone_named(zone.empty() ? "UTC" : zone), status);
  calendar.setTime(static_cast<UDate>(time_ms), status);
  calendar.add(UCAL_DATE, days, status);
  const UDate later = calendar.getTime(status);
  expect_calendar(status);
  return static_cast<std::int64_t>(later);
}

std::string local_time_text(std::int64_t time_ms) {
  UErrorCode status = U_ZERO_ERROR;
  icu::SimpleDateFormat format(icu::UnicodeString(u"EEE d MMM y, HH:mm z"), icu::Locale::getUK(), status);
  expect_calendar(status);
  format.adoptTimeZone(icu::TimeZone::detectHostTimeZone());
  icu::UnicodeString words;
  std::string text;
  return format.format(static_cast<UDate>(time_ms), words).toUTF8String(text);
}

}  // namespace cuelock::os
