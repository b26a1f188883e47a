#pragma once

#include <cstdint>
#include <string>

#include "sim/league/tournament.hpp"

// What follows from the round that a fixture is in.
namespace cuelock {

/// "Group B" or "Division 2". Empty for group 0.
std::string group_title(const TournamentPlan& plan, int group, const Catalogue& catalogue = english());
/// As `round_title`, but for the whole round, in every group.
std::string round_title(const Tournament& tournament, RoundId round, const Catalogue& catalogue = english());
/// Every round of the draw in the order of play, with those of a Swiss that are still to be paired.
std::vector<RoundId> rounds_of(const Tournament& tournament);

/// The rounds that a Swiss will have.
int swiss_rounds(const Tournament& tournament);
/// The places in the first round of an elimination, with the byes.
int bracket_size(const Tournament& tournament);
/// The rounds of an elimination's main section, before any knockout that it leads to.
int main_rounds(const Tournament& tournament);
/// The rounds of the single elimination that ends a tournament. Zero if it does not end in one.
int knockout_rounds(const Tournament& tournament);
/// Whether its loser is out, or on the losers' side.
bool is_elimination(const Tournament& tournament, const Fixture& fixture);
/// Whether it is a final, or the match for third place.
bool is_deciding(const Tournament& tournament, const Fixture& fixture);
bool is_held(const TournamentHead& head, RoundId round);

/// The options of the fixture's round, with the lower seed in seat 0.
MatchOptions round_options_of(const Tournament& tournament, const Fixture& fixture);
/// The options of the fixture's own match, with its players' handicaps. It must have both players.
MatchOptions match_options_of(const Tournament& tournament, const Fixture& fixture);
/// The score that wins the fixture: its race or, in a match of sets, the sets.
int winning_score(const Tournament& tournament, const Fixture& fixture);
/// Whether it has a score to show. Release 0.1.0 stored some that contradict their winners.
bool has_score(const Fixture& fixture);

struct PlayingWindow {
  std::int64_t opens_ms = 0;
  std::int64_t closes_ms = 0;
};
/// When a fixture of a league that has started may be played. Empty in any other tournament.
std::optional<PlayingWindow> window_of(const Tournament& tournament, const Fixture& fixture);

}  // namespace cuelock
