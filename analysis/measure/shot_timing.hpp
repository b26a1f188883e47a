#pragma once

#include <vector>

#include "sim/formats/layout.hpp"

namespace cuelock::analysis {

struct ShotTiming {
  double microseconds_per_shot = 0;  ///< Of processor time, with the shot's timeline and hash.
  double events_per_shot = 0;
  StateHash hash{};  ///< Of every layout's result, to show that two runs did the same work.
};

/// Simulates each layout `repeat` times, on this thread. There must be at least one of each.
ShotTiming time_shots(const Table& table, const std::vector<Layout>& layouts, unsigned repeat);

}  // namespace cuelock::analysis
