#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/match/record.hpp"
#include "sim/rules/finding_words.hpp"

// A match as a whole: its result, its notes and its record.
namespace cuelock::wording {

struct Fact {
  std::string label;
  std::string value;
};

/// "Red won 3–1", as any referee has left it.
std::string result_words(const Replay& replay);

/// A note under a heading: who and what, and then the reason or the difference.
Fact note_words(const Note& note, const PlayerNames& names);
/// A note on one line of a terminal, with seats and the referee's key: "flag on action 4, from Red in seat 0: …".
std::string note_line(const Note& note, const PlayerNames& names);

/// What identifies a record: its game, time, players, server and digest.
std::vector<Fact> record_facts(const Replay& replay);

/// A strike's numbers, to their last recorded digit.
std::vector<Fact> six_numbers(const Strike& strike);

/// Unix time as 2026-12-31T23:59:59Z.
std::string utc(std::int64_t time_ms);

}  // namespace cuelock::wording
