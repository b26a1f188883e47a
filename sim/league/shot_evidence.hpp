#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/formats/field_list.hpp"
#include "sim/match/record.hpp"

namespace cuelock {

/// What is kept of one shot, to tell a program from a person. docs/internals/fair-play.md explains the measures.
struct ShotEvidence {
  MatchId match = 0;
  std::int64_t seq = 0;
  bool made = false;  ///< Whether the shot kept the table, or won the frame.
  double chance = 1;  ///< That a top professional makes it, from 0 to 1. It is 0 if there is no window.
  std::int64_t thought_ms = 0;
  bool trace_due = false;  ///< The player declared VR, and the server would have stored a trace.
  bool traced = false;
  bool at_desk = false;

  // The window is the range of directions in which the stroke would have been made.
  double margin_deg = 0;  ///< Half its width. Zero if none is near.
  double offset_deg = 0;  ///< How far from its middle the shot was played.
  double luck = 0;        ///< The share of the directions round it that are made too.

  // Of the trace. Each is empty if there is none, or if it is too short to tell.
  std::optional<double> roughness_um;
  std::vector<double> shape_by_distance;  ///< The same for a stroke that is played again faster.
  std::vector<double> shape_by_time;      ///< The same for a stroke that is played again longer.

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
  field("at_desk", shot.at_desk, omitted_if_zero);
  field("margin_deg", shot.margin_deg, omitted_if_zero);
  field("offset_deg", shot.offset_deg, omitted_if_zero);
  field("luck", shot.luck, omitted_if_zero);
  field("roughness_um", shot.roughness_um);
  field("shape_by_distance", shot.shape_by_distance, omitted_if_zero);
  field("shape_by_time", shot.shape_by_time, omitted_if_zero);
}

}  // namespace cuelock
