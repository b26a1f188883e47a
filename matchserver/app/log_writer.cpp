#include "matchserver/app/log_writer.hpp"

#include <chrono>
#include <cstdio>

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

namespace cuelock::matchserver {
namespace {

void write_line(const LogLine& line) {
  using OrderedJson = nlohmann::ordered_json;
  const std::int64_t unix_ms = time_now().unix_ms;
  OrderedJson json{
      {"time", fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(static_cast<std::time_t>(unix_ms / 1000)), unix_ms % 1000)},
      {"event", line.event}};
  for (const auto& [key, value] : line.fields) {
    json[std::string(key)] = std::visit([](const auto& held) { return OrderedJson(held); }, value);
  }
  const std::string text = json.dump(-1, ' ', true, OrderedJson::error_handler_t::replace) + '\n';
  // A log that cannot be written is no reason to end everyone's matches.
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

template <class Event>
void write_event([[maybe_unused]] const Event& logged) {
  if constexpr (requires { logged.line(); }) write_line(logged.line());
}

}  // namespace

void write_log(const LogEvent& logged) {
  std::visit([](const auto& held) { write_event(held); }, logged);
}

Now time_now() {
  using namespace std::chrono_literals;
  return {std::chrono::steady_clock::now().time_since_epoch() / 1ms,
          std::chrono::system_clock::now().time_since_epoch() / 1ms};
}

}  // namespace cuelock::matchserver
