#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "sim/match/rating.hpp"
#include "sim/match/record.hpp"

// How much each result counts. docs/reference/ratings.md gives the reasons.
namespace cuelock::record {

/// How a match's last frame was decided.
enum class MatchEnding {
  winners_shot,
  losers_shot,
  given_up,  ///< With no shot: by a concession, the clock or a referee.
};

/// From the kind and the seat of the action before the result.
inline MatchEnding ending_of(std::string_view kind, std::optional<Seat> seat, Seat winner) {
  if (kind != Action{.body = act::Shoot{}}.kind()) return MatchEnding::given_up;
  return seat == winner ? MatchEnding::winners_shot : MatchEnding::losers_shot;
}

/// What the rating rules ask of a finished match. All of it is in the signed record.
struct MatchFacts {
  Seat winner = 0;  ///< In its log, whatever a referee has made of that since.
  MatchEnding ending = MatchEnding::winners_shot;
  int shots = 0;
  bool chosen = false;
  bool weighted = true;  ///< False for a match that release 0.1.0 began, where every result counted in full.
};

/// One rated match, as one of its players had it.
struct PastResult {
  MatchId match = 0;
  std::int64_t time_ms = 0;
  Seat seat = 0;
  MatchFacts facts;
  AccountId opponent{};
  Rating opponent_rating;
  bool opponent_established = false;
  std::optional<Seat> winner;  ///< As it stands now. Empty once it is void.
  bool set_aside = false;      ///< The opponent is banned.

  bool counts() const { return winner && !set_aside; }
};

/// Different opponents that it takes to be established, and different established ones to be ranked.
constexpr int several_opponents = 3;

/// Whether a ranked match moves ratings: a person and a bot can meet in a tournament.
bool is_rated(const Header& match);

/// The rating that `result` leaves, from the one before it. `earlier` are the player's other results, oldest first.
Rating rating_after(const Rating& before, const PastResult& result, std::span<const PastResult> earlier);

/// The rating at that time, worked out from a new player's through every result that counts.
Rating rating_from(std::span<const PastResult> results, std::int64_t time_ms);

/// Whether the player has had real matches against several opponents, the first of them a day or more ago.
bool is_established(std::span<const PastResult> results, std::int64_t time_ms);

struct LadderCounts {
  int matches = 0;
  int established_opponents = 0;  ///< Met in real matches. It stops at `several_opponents`.
  bool operator==(const LadderCounts&) const = default;
};
LadderCounts ladder_counts(std::span<const PastResult> results);

}  // namespace cuelock::record
