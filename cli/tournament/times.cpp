#include "cli/tournament/times.hpp"

#include <regex>

#include <fmt/core.h>

#include "cli/arguments.hpp"
#include "os/time_zones.hpp"
#include "sim/formats/spelling.hpp"

namespace cuelock::cli {
namespace {

constexpr std::int64_t minute_ms = 60'000;

struct TypedTime {
  std::int64_t wall_ms = 0;  ///< As if it were in UTC.
  std::optional<std::int64_t> offset_ms;
};

std::optional<TypedTime> read_typed_time(const std::string& text) {
  constexpr std::size_t longest = 64;
  static const std::regex form(
      R"(([\d-]+)(?:t| +)([01]?\d|2[0-3]):([0-5]?\d)(?::([0-5]\d))? *(z|utc|([+-])(0\d|1[0-4])(?::?([0-5]\d))?)?)");
  const std::string typed = folded(text);
  std::smatch parts;
  if (typed.size() > longest || !std::regex_match(typed, parts, form)) return std::nullopt;
  const std::optional<std::int64_t> day_ms = os::read_day(parts[1]);
  if (!day_ms) return std::nullopt;
  const auto number = [&](int part) { return parts[part].matched ? std::stoll(parts[part]) : 0; };
  TypedTime time{*day_ms + (number(2) * 60 + number(3)) * minute_ms + number(4) * 1000};
  if (parts[5].matched) time.offset_ms = (parts[6] == "-" ? -1 : 1) * (number(7) * 60 + number(8)) * minute_ms;
  return time;
}

std::string offset_text(std::int64_t offset_ms) {
  const std::int64_t minutes = std::abs(offset_ms) / minute_ms;
  return fmt::format("{}{:02}:{:02}", offset_ms < 0 ? '-' : '+', minutes / 60, minutes % 60);
}

std::int64_t time_in_zone(const std::string& what, std::int64_t wall_ms, const std::string& zone) {
  const std::vector<std::int64_t> times = os::times_showing(wall_ms, zone);
  if (times.empty()) throw InputError(fmt::format("{} never comes in {}, whose clocks go forward then", what, zone));
  if (times.size() == 1) return times.front();
  throw InputError(fmt::format("{} comes twice in {}, whose clocks go back then. Add {} for the first, or {}", what,
                               zone, offset_text(wall_ms - times.front()), offset_text(wall_ms - times.back())));
}

}  // namespace

std::string zone_argument(const std::string& text) {
  const std::string word = folded(text);
  if (word == "local") return os::local_time_zone();
  if (word == "utc" || word == "gmt") return "UTC";
  // Abbreviations clash: ICU takes BST for Bangladesh.
  if (text.find('/') != std::string::npos && os::is_time_zone(text)) return text;
  throw InputError("--zone: expected local, UTC or a name such as Europe/London, not " + in_quotes(text));
}

std::int64_t time_argument(const std::string& flag, const std::string& text, const std::optional<std::string>& zone) {
  const std::optional<TypedTime> typed = read_typed_time(text);
  if (!typed) {
    throw InputError(flag + ": expected a time in UTC such as 2027-01-31T18:30, or one with an offset such as " +
                     "2027-01-31T18:30+01:00, not " + in_quotes(text));
  }
  const std::string name = zone ? zone_argument(*zone) : "UTC";
  const std::int64_t time_ms =
      typed->offset_ms ? typed->wall_ms - *typed->offset_ms : time_in_zone(flag + ": " + text, typed->wall_ms, name);
  const bool may_surprise =
      !zone && !typed->offset_ms && os::times_showing(typed->wall_ms, os::local_time_zone()) != std::vector{time_ms};
  say(fmt::format("{} is {}.{}", flag, os::local_time_text(time_ms),
                  may_surprise ? " It was read as UTC: --zone local reads it by your own clocks." : ""));
  return time_ms;
}

}  // namespace cuelock::cli
