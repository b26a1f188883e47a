#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/match/rating.hpp"
#include "sim/match/summary.hpp"

// What a server shows of its players.
namespace cuelock {

/// A name can change, so one always goes with its account.
struct PlayerTag {
  AccountId account{};
  std::string name;
  bool bot = false;
  bool operator==(const PlayerTag&) const = default;
};

enum class AccountStatus { active, banned, anonymised };
constexpr std::array<std::string_view, 3> account_status_names{"active", "banned", "anonymised"};

/// A rating with a greater deviation is provisional, and has no rank.
constexpr double established_deviation = 110;

inline bool is_provisional(const Rating& rating) {
  return rating.deviation > established_deviation;
}

/// One player at one game.
struct LadderEntry {
  PlayerTag player;
  std::string game;
  Rating rating;
  bool provisional = true;
  std::optional<int> rank;
  int matches = 0;
};

constexpr int ladder_page = 50;

/// Ranked players from the top, and then the provisional ones.
struct Ladder {
  std::string game;
  int from = 0;
  int players = 0;  ///< On the whole ladder.
  std::vector<LadderEntry> rungs;
  bool bots = false;  ///< Bots have a ladder of their own.
};

constexpr int history_page = 20;

struct PlayerCard {
  PlayerTag player;
  AccountStatus status = AccountStatus::active;
  std::int64_t created_ms = 0;
  std::vector<LadderEntry> ratings;
  std::vector<Summary> matches;  ///< Newest first.
  std::optional<MatchId> older;  ///< Where the next page starts, if there may be one.
};

}  // namespace cuelock
