#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "matchserver/service_settings.hpp"
#include "netcode/transport/address.hpp"
#include "netcode/transport/admission.hpp"

namespace cuelock::matchserver {

/// What an operator has said of a game. The rest is left to the defaults.
struct GameChoice {
  std::optional<std::string> table;                        ///< A preset or a file.
  std::map<std::string_view, std::optional<int>> options;  ///< By `MatchOption::key`.
};

struct Config {
  std::filesystem::path data;
  netcode::Address listen{"127.0.0.1"};
  netcode::Address metrics{"127.0.0.1", 0};
  std::string site_name = "Cuelock";
  std::string site_contact;
  std::vector<netcode::Address> site_addresses;  ///< At which browsers reach it, beyond those that it can tell.

  std::vector<std::string> offered;  ///< Empty for every game.
  /// By the game's name, with what goes for all the rest under "".
  std::map<std::string, GameChoice> games;

  /// Both empty for a self-signed one in the data folder.
  std::filesystem::path certificate;
  std::filesystem::path key;
  std::vector<std::filesystem::path> proxy_certificates;

  netcode::TransportLimits transport;
  ServiceLimits service;
  int wal_backlog_mib = 1024;  ///< Past it, no match starts.
};

/// The command line, which overrides the file.
struct ServerFlags {
  std::optional<std::string> config;
  std::optional<std::string> data;
  std::optional<std::string> listen;
  std::optional<std::string> metrics;
  std::optional<int> race_to;
  std::optional<int> shot_clock_s;
  /// Each is a preset or a file for every game, or GAME=TABLE for one.
  std::vector<std::string> tables;
};

/// The one set of options that the game's ranked queue has. Throws InputError if no rated match could have them.
MatchOptions standard_options(const Config& config, const Game& game);

/// Both throw InputError. Paths in a file are relative to its folder.
Config read_config(std::string_view text, const std::filesystem::path& file);
Config config_from(const ServerFlags& flags);

}  // namespace cuelock::matchserver
