#pragma once

#include <map>
#include <optional>
#include <string>

#include "matchserver/surroundings.hpp"
#include "sim/match/record.hpp"

namespace cuelock::matchserver {

struct ServiceSettings {
  /// The state in which a match of each game starts, by the game's name.
  std::map<std::string, MatchState> games;
  std::map<std::string, TableStyle> table_styles;  ///< By the game's name.
  ServiceLimits limits;

  std::optional<TableStyle> table_style(const std::string& game) const {
    const auto found = table_styles.find(game);
    return found == table_styles.end() ? std::nullopt : std::optional(found->second);
  }
};

}  // namespace cuelock::matchserver
