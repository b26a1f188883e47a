#pragma once

#include <map>
#include <optional>
#include <string>

#include "sim/match/record.hpp"

namespace cuelock::matchserver {

/// The limits that depend on what messages mean. The others are in netcode::TransportLimits.
struct ServiceLimits {
  int messages_per_second = 200;   ///< For each connection, which may also send two seconds' worth at once.
  int new_accounts_per_hour = 60;  ///< For each origin.
  int spectators_per_match = 200;
  int posing_players = 300;  ///< Whose poses are relayed at once. Each costs as much as two shots a second.
  int login_s = 10;
  int voice_matches = 50;  ///< In which both players have voice on at once.
};

struct ServiceSettings {
  /// The state in which a match of each game starts, by the game's name.
  std::map<std::string, MatchState> games;
  std::map<std::string, TableStyle> table_styles;  ///< By the game's name.
  ServiceLimits limits;
  std::optional<std::int64_t> drain_ends_ms;  ///< Of a drain that a crash interrupted.

  std::optional<TableStyle> table_style(const std::string& game) const {
    const auto found = table_styles.find(game);
    return found == table_styles.end() ? std::nullopt : std::optional(found->second);
  }
};

}  // namespace cuelock::matchserver
