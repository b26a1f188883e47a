#pragma once

#include <cstdint>

#include "sim/formats/field_list.hpp"
#include "sim/match/record.hpp"

namespace cuelock {

/// What is kept of one shot, to tell a program from a person. analysis/fairplay makes it and reads it.
struct ShotEvidence {
  MatchId match = 0;
  std::int64_t seq = 0;
  bool made = false;  ///< Whether the shot kept the table, or won the frame.
  double chance = 1;  ///< That a top professional makes it, from 0 to 1.
  std::int64_t thought_ms = 0;
  bool trace_due = false;  ///< The player declared VR, and the server would have stored a trace.
  bool traced = false;
  bool operator==(const ShotEvidence&) const = default;
};

void each_field(Like<ShotEvidence> auto& shot, auto field) {
  field("match", shot.match);
  field("seq", shot.seq);
  field("made", shot.made);
  field("chance", shot.chance);
  field("thought_ms", shot.thought_ms);
  field("trace_due", shot.trace_due, omitted_if_zero);
  field("traced", shot.traced, omitted_if_zero);
}

}  // namespace cuelock
