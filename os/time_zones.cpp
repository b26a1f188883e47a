#include "os/time_zones.hpp"

#include <array>
#include <chrono>
#include <memory>
#include <sstream>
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

std::vector<std::int64_t> times_showing(std::int64_t wall_ms, const std::string& zone) {
  constexpr std::int64_t day_ms = 86'400'000;
  const std::unique_ptr<icu::TimeZone> rules = zone_named(zone);
  const auto offset_at = [&](std::int64_t time_ms) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t standard_ms = 0;
    std::int32_t summer_ms = 0;
    rules->getOffset(static_cast<UDate>(time_ms), 0, standard_ms, summer_ms, status);
    expect_calendar(status);
    return standard_ms + summer_ms;
  };
  std::vector<std::int64_t> times;
  for (const std::int64_t nearby_ms : {wall_ms - day_ms, wall_ms + day_ms}) {
    const std::int64_t time_ms = wall_ms - offset_at(nearby_ms);
    if (time_ms + offset_at(time_ms) == wall_ms && (times.empty() || times.back() != time_ms)) times.push_back(time_ms);
  }
  return times;
}

std::optional<std::int64_t> read_day(const std::string& text) {
  using namespace std::chrono;
  std::istringstream in(text);
  std::array<int, 3> part{};
  std::array<char, 2> dash{};
  in >> part[0] >> dash[0] >> part[1] >> dash[1] >> part[2];
  const year_month_day date{year(part[0]), month(part[1]), day(part[2])};
  if (!in || !in.eof() || dash != std::array{'-', '-'} || part[0] < 1970 || part[0] > 9999 || part[1] > 12 ||
      part[2] > 31 || !date.ok()) {
    return std::nullopt;
  }
  return sys_days(date).time_since_epoch() / milliseconds(1);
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
