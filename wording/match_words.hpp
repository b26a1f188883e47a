#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/match/summary.hpp"
#include "sim/rules/finding_words.hpp"

// A match as a whole: its result, its notes and its record.
namespace cuelock::wording {

struct Fact {
  std::string label;
  std::string value;
};

/// "Red won 3–1", as any referee has left it. A win that the score did not decide gives its cause in place of a score.
std::string result_words(const Summary& match);
std::string result_words(const Replay& replay);
/// For such a win, a sentence that says how the score stood. Empty if there is nothing to add.
std::string score_left_words(const Summary& match);

/// "Ranked 9-ball" or "Friendly 9-ball".
std::string match_title(std::string_view game_id, bool ranked);

/// "Red 2 – 1 Blue", with the points in a game that counts them. `first` is the seat that is named first.
std::string standing_words(const MatchState& state, const PlayerNames& names, Seat first);

/// The heading for a match that is over: "Red wins the match", or for the `reader` who has won, "You win the match".
std::string outcome_title(const RulesState& rules, const PlayerNames& names, std::optional<Seat> reader);

/// "1512", or "1500 (provisional)".
std::string rating_words(double rating, bool provisional);
/// "1:05", rounded up to a second.
std::string minutes_words(std::int64_t ms);

/// A note under a heading: who and what, and then the reason or the difference.
Fact note_words(const Note& note, const PlayerNames& names);
/// A note on one line of a terminal, with seats and the referee's key: "flag on action 4, from Red in seat 0: …".
std::string note_line(const Note& note, const PlayerNames& names);

/// For the players, as it is made: "A referee has paused the match: …".
std::string referee_notice(const RefereeRuling& ruling);

/// What identifies a record: its game, time, players, server and digest.
std::vector<Fact> record_facts(const Replay& replay);

/// A strike's numbers, to their last recorded digit.
std::vector<Fact> six_numbers(const Strike& strike);

/// Unix time as 2026-12-31T23:59:59Z.
std::string utc(std::int64_t time_ms);
/// "2027-01-31 18:30 UTC".
std::string utc_words(std::int64_t time_ms);

}  // namespace cuelock::wording
