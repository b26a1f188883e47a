#include "cli/arguments.hpp"

#include <algorithm>
#include <filesystem>
#include <iostream>

#include "sim/formats/json_reader.hpp"

namespace cuelock::cli {
namespace {

const std::string& home_of(const Source& server) {
  if (std::error_code ignored; std::filesystem::is_regular_file(server.place, ignored))
    throw InputError(server.place + " is a file. This command needs a running server's address");
  if (!server.home) throw InputError("--home is needed to call a server: it holds the key that says who you are");
  return *server.home;
}

netcode::Visit visit_to(const Source& server, netcode::Home& home, const std::optional<std::string>& new_name) {
  const netcode::Address address = netcode::parse_address(server.place);
  try {
    return {address, server.fingerprint(), home, say, new_name};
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

void say(const std::string& line) {
  std::cerr << line << std::endl;
}

std::optional<Digest> Source::fingerprint() const {
  return certificate ? std::optional(fingerprint_argument("--certificate", *certificate)) : std::nullopt;
}

ServerVisit::ServerVisit(const Source& server, const std::optional<std::string>& new_name)
    : home(home_of(server)), visit(visit_to(server, home, new_name)) {}

}  // namespace cuelock::cli
