#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "loadtest/connection_pool.hpp"
#include "record/keys.hpp"
#include "sim/match/state.hpp"

namespace cuelock::loadtest {

struct Player;

struct PlayedAction {
  StateHash hash{};
  Digest digest{};
  std::optional<Seat> author;
  std::optional<Clock::time_point> shot_sent;
  bool claimed = true;  ///< Its author sent the hash with it. A shot that breaks a closed rack has none yet.
};

/// An action that the server has not yet confirmed.
struct PendingAction {
  PlayedAction played;
  Signature signature{};
  std::string text;
  MatchState after;
  bool sent = false;  ///< On its author's present connection.
};

/// A match, with the one simulation that both its players use.
struct Match {
  MatchId id = 0;
  MatchState state;
  std::array<Player*, 2> seats{};  ///< Null for a player who is not ours, or who has gone on to another match.
  std::vector<PlayedAction> log;
  std::unique_ptr<PendingAction> pending;
  Clock::time_point next_shot;
  Clock::time_point next_action;
  Clock::time_point scheduled;  ///< When it was last put down to be played.
  std::string pose;             ///< The message that its players send as their pose.

  std::int64_t length() const { return std::ssize(log); }
  bool over() const { return state.now.rules.phase == Phase::over; }
};

struct Player {
  std::size_t connection = 0;
  record::SigningKey key;
  Digest certificate{};
  bool online = false;
  bool syncing = false;
  bool seeking = false;  ///< For its next match.
  bool queued = false;
  Match* match = nullptr;  ///< Kept after its end, to check that the server still has it.
  Seat seat = 0;
  std::int64_t seen = 0;              ///< How many of the match's actions have reached it.
  std::int64_t confirmed_before = 0;  ///< The match's length when this connection opened.

  bool in_live_match() const { return online && match != nullptr && !match->over(); }
};

}  // namespace cuelock::loadtest
