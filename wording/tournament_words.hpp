#pragma once

#include <string>
#include <vector>

#include "sim/league/tournament.hpp"
#include "wording/match_words.hpp"

// None of these words a time, which each program shows in its reader's own zone.
namespace cuelock::wording {

/// "single elimination".
std::string format_title(Format format);
/// With all its stages: "4 groups, then a knockout of 8", "league of teams in 2 divisions".
std::string format_words(const TournamentPlan& plan);
/// "Round 2", "Final", "Semi-finals": the round that a RoundOptions is for.
std::string option_round_words(int round);
/// All that the plan decides, but for its name and its starting time.
std::vector<Fact> plan_facts(const TournamentPlan& plan);

/// "Round 2", "Semi-finals", "Losers' round 3", "Group B, round 1".
std::string round_words(const Tournament& tournament, const Fixture& fixture);
/// Where a fixture stands, in a few words: "Stalled: waiting for Red", "Awarded", "Red has offered a time".
std::string fixture_words(const Tournament& tournament, const Fixture& fixture);
/// "Red", or for a substitute "Green (for Red)".
std::string entrant_words(const Entrant& entrant);
/// "3", or "–" for no place.
std::string place_words(int place);
/// "4" or "4.5".
std::string tiebreak_words(double tiebreak);
/// "qualifies", "withdrawn", "banned", or nothing.
std::string standing_note(const Tournament& tournament, const Standing& row);
std::string prospect_words(Prospect prospect);
/// "Won by Red", "The result awaits a referee" or "Nobody won". Empty until it has finished.
std::string outcome_words(const Tournament& tournament);
/// "1 player", "8 players".
std::string player_count(int players);

/// Who it is: a name, the start of a key, or "The server".
std::string official_words(const std::optional<Official>& official);
/// One sentence, without its author and its times: "Entered the result of Red against Blue: Final, 3–1."
std::string step_words(const TrailStep& step);

}  // namespace cuelock::wording
