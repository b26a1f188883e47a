#include "cli/arguments.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <sstream>

#include "sim/formats/json_reader.hpp"

namespace cuelock::cli {
namespace {

const std::string& home_of(const Source& server) {
  if (!server.home) throw InputError("--home is needed to call a server: it holds the key that says who you are");
  return *server.home;
}

netcode::Visit visit_to(const Source& server, netcode::Home& home) {
  const netcode::Address address = netcode::parse_address(server.place);
  try {
    return {address, server.fingerprint(), home, say};
  } catch (const netcode::ConnectionLost& lost) {
    throw netcode::ConnectionLost("cannot reach " + address.url() + ": " + lost.what());
  }
}

}  // namespace

const Game& game_named(const std::string& name) {
  if (const Game* game = find_game(name)) return *game;
  throw InputError("there is no game " + in_quotes(name) + "; the games are " + game_names());
}

const Character& character_named(const std::string& name) {
  if (const Character* character = find_character(name)) return *character;
  throw InputError("there is no bot " + in_quotes(name) + "; the bots are " + character_names());
}

Effort effort_named(const std::string& name) {
  const auto* found = std::ranges::find(effort_names, name);
  if (found == effort_names.end())
    throw InputError("--search: expected full, reduced or least, not " + in_quotes(name));
  return static_cast<Effort>(found - effort_names.begin());
}

Digest fingerprint_argument(const std::string& flag, std::string text) {
  std::erase(text, ':');
  Digest fingerprint{};
  if (!read_hex(text, fingerprint)) throw InputError(flag + ": expected 64 hex digits, not " + in_quotes(text));
  return fingerprint;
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

std::int64_t time_argument(const std::string& flag, const std::string& text) {
  const std::size_t gap = text.find_first_of("Tt ");
  const std::optional<std::int64_t> day = read_day(text.substr(0, gap));
  std::istringstream in(gap == std::string::npos ? "" : text.substr(gap + 1));
  std::int64_t hour = -1;
  std::int64_t minute = -1;
  char colon = 0;
  std::string zone;
  in >> hour >> colon >> minute >> zone;
  if (!day || colon != ':' || hour < 0 || hour > 23 || minute < 0 || minute > 59 ||
      !(zone.empty() || zone == "Z" || zone == "UTC")) {
    throw InputError(flag + ": expected a time in UTC such as 2027-01-31T18:30, not " + in_quotes(text));
  }
  return *day + (hour * 60 + minute) * 60'000;
}

void say(const std::string& line) {
  std::cerr << line << std::endl;
}

std::optional<Digest> Source::fingerprint() const {
  return certificate ? std::optional(fingerprint_argument("--certificate", *certificate)) : std::nullopt;
}

ServerVisit::ServerVisit(const Source& server) : home(home_of(server)), visit(visit_to(server, home)) {}

}  // namespace cuelock::cli
