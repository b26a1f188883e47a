#pragma once

#include <optional>
#include <string>

#include "netcode/client/visit.hpp"
#include "sim/bot/bot.hpp"

// Arguments that several commands take. A bad one throws InputError.
namespace cuelock::cli {

const Game& game_named(const std::string& name);
const Character& character_named(const std::string& name);
Effort effort_named(const std::string& name);

/// 64 hex digits, with or without the colons that OpenSSL prints.
Digest fingerprint_argument(const std::string& flag, std::string text);

/// Prints a line of progress.
void say(const std::string& line);

/// A database file, or a server with the home whose key logs in to it.
struct Source {
  std::string place;
  std::optional<std::string> home;
  std::optional<std::string> certificate;

  bool is_server() const { return place.find("://") != std::string::npos; }
  std::optional<Digest> fingerprint() const;
};

/// A connection to a server, with the home that holds its key.
struct ServerVisit {
  explicit ServerVisit(const Source& server, const std::optional<std::string>& new_name = {});

  netcode::Home home;
  netcode::Visit visit;
};

}  // namespace cuelock::cli
