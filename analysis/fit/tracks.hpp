#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/math/vector.hpp"

namespace cuelock::analysis {

/// Where a ball's centre was, in metres from the middle of the bed.
struct TrackPoint {
  double time = 0;
  Vec2 position;
  bool operator==(const TrackPoint&) const = default;
};

struct Track {
  std::string ball;
  std::vector<TrackPoint> fixes;  ///< At least one, in time order. The first is at rest, before the ball is hit.
  bool operator==(const Track&) const = default;
};

struct TrackedShot {
  std::string name;
  std::vector<Track> tracks;  ///< The struck ball, "cue", first.
  bool operator==(const TrackedShot&) const = default;
};

constexpr std::size_t max_tracks_bytes = std::size_t{32} << 20U;

/// CSV with the columns shot, ball, t, x and y, as docs/reference/tuning.md describes it. Throws InputError, with
/// `file` and the line.
std::vector<TrackedShot> read_tracks(std::string_view bytes, const std::string& file);

/// The same from a file.
std::vector<TrackedShot> load_tracks(const std::string& path);

}  // namespace cuelock::analysis
