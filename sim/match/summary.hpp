#pragma once

#include <array>
#include <optional>
#include <string>

#include "sim/match/record.hpp"

namespace cuelock {

enum class Dispute { none, settled, open };
constexpr std::array<std::string_view, 3> dispute_names{"none", "settled", "open"};

/// How a match ended, where its score does not say so.
enum class EarlyEnding { concession, time, award, voiding };
constexpr std::array<std::string_view, 4> early_ending_names{"conceded", "out_of_time", "awarded", "voided"};
constexpr const auto& names_of(EarlyEnding /*any*/) {
  return early_ending_names;
}

/// A line in a list of matches. Its status and winner are as any referee has left them.
struct Summary {
  MatchId id = 0;
  std::string game;
  std::int64_t started_ms = 0;
  std::array<std::string, 2> names;
  std::array<AccountId, 2> accounts{};
  int race_to = 0;  ///< In a match of sets, this and the score are in sets.
  std::int64_t actions = 0;
  MatchStatus status = MatchStatus::live;
  PerSeat score{};
  std::optional<Seat> winner;
  Dispute dispute = Dispute::none;
  std::array<bool, 2> bots{};
  std::optional<EarlyEnding> ending;  ///< With one, the score is as play left it, and need not favour the winner.
  bool paused = false;                ///< By a referee.
};

/// Of the actions it needs the last two, and of the notes only the flags and rulings. A live match that is `lost`,
/// because its server went back to a backup, counts as aborted.
Summary summary_of(const Replay& replay, bool lost = false);

/// A match must meet every condition that is given.
struct MatchFilter {
  std::optional<std::string> player;  ///< A part of a name, or the start of an account's id.
  std::optional<std::string> game;
  std::optional<std::int64_t> since_ms;
  std::optional<std::int64_t> before_ms;
  std::optional<Dispute> dispute;
  bool newest_first = false;
};

}  // namespace cuelock
