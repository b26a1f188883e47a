#include "matchserver/app/log_writer.hpp"

#include <chrono>
#include <cstdio>

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

namespace cuelock::matchserver {

std::string log_line(const Happening& event, std::int64_t unix_ms) {
  using Json = nlohmann::ordered_json;
  Json line{
      {"time", fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(static_cast<std::time_t>(unix_ms / 1000)), unix_ms % 1000)},
      {"event", event.name}};
  for (const auto& [key, value] : event.fields) {
    line[std::string(key)] = std::visit([](const auto& held) { return Json(held); }, value);
  }
  return line.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

void write_log(const Happening& event) {
  const std::string line = log_line(event, time_now().unix_ms);
  // A log that cannot be written is no reason to end everyone's matches.
  static_cast<void>(std::fwrite(line.data(), 1, line.size(), stderr));
}

Now time_now() {
  using namespace std::chrono_literals;
  return {std::chrono::steady_clock::now().time_since_epoch() / 1ms,
          std::chrono::system_clock::now().time_since_epoch() / 1ms};
}

}  // namespace cuelock::matchserver
