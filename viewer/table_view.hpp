#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "footage/ball_history.hpp"
#include "scene/model/body_placements.hpp"
#include "scene/model/lighting.hpp"
#include "scene/model/viewpoint.hpp"

namespace cuelock::viewer {

enum class TablePart { table, markings, lamps, ball, shadow, cue, skittle, paths };
enum class Copies { balls, shadows, skittles, cues };

/// What a page draws of a match: its table's meshes, and where everything is at any time of any action.
class TableView {
 public:
  static constexpr scene::Venue venue = scene::Venue::club;

  /// Until the next call, the rest is about this action. Every call must be for the same match, which may have grown.
  void show(const analysis::Review& review, std::size_t action);

  /// In seconds from the strike. Both are 0 for an action that is not a shot.
  double start() const { return shot_ ? shot_->start() : 0; }
  double end() const { return end_; }
  /// The way that the shot was aimed.
  std::optional<double> aim_deg() const { return aim_deg_; }

  /// `paths` changes with the action, and the rest only with the match.
  scene::Mesh mesh(const analysis::Review& review, TablePart part) const;

  /// From `end` on, the balls are where the action left them. With `marked`, those that differ only in colour have
  /// marks.
  void pose(const analysis::Review& review, double time, bool marked);
  /// They last until the next call.
  std::span<const scene::Instance> copies(Copies what);

 private:
  footage::BallHistory history_;
  std::optional<scene::Playback> shot_;
  double end_ = 0;
  scene::Moment left_;  ///< As the action left the table, with any ball that it spotted.
  std::optional<double> aim_deg_;
  scene::BodyPlacements bodies_;
  std::vector<scene::Placement> cues_;
  std::vector<scene::Instance> instances_;
};

scene::Lighting lighting_of(const analysis::Review& review);
/// The game's own, where it is known.
Marks markings_of(const analysis::Review& review);

}  // namespace cuelock::viewer
