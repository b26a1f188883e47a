#include "viewer/table_view.hpp"

#include <array>
#include <utility>

#include "scene/model/meshes/cue_mesh.hpp"
#include "scene/model/meshes/equipment_mesh.hpp"
#include "scene/model/meshes/lines.hpp"
#include "scene/model/meshes/table_mesh.hpp"
#include "scene/model/rooms/room.hpp"

namespace cuelock::viewer {

void TableView::show(const analysis::Review& review, std::size_t action) {
  // Long enough for the cue to follow through, and for the last ball that drops to reach its net, s.
  constexpr double after_last_movement = 0.5;
  const auto playback = [&](analysis::ReplayedShot shot, std::size_t from) {
    const footage::BallCondition balls = history_.before(review, from);
    return footage::playback_of(review.table(), std::move(shot), balls.turns, balls.potted);
  };
  shot_.reset();
  aim_deg_.reset();
  end_ = 0;
  if (const act::Shoot* shoot = review.shoot(action)) {
    end_ = scene::last_movement(shot_.emplace(playback(review.replay_shot(action), action))) + after_last_movement;
    aim_deg_ = strike_of(shoot->shot).direction_deg;
  }
  left_ = scene::moment_of(playback(review.set_up_shot(review.before(action + 1).balls, {}, ""), action + 1), 0);
}

scene::Mesh TableView::mesh(const analysis::Review& review, TablePart part) const {
  const Table& table = review.table();
  switch (part) {
    case TablePart::table:
      return scene::table_mesh(table, look_of(review.replay().header));
    case TablePart::markings:
      return scene::markings_mesh(table, markings_of(review));
    case TablePart::lamps:
      return scene::lamps_mesh(lighting_of(review), venue);
    case TablePart::ball:
      return scene::ball_mesh(scene::Quality::low);
    case TablePart::shadow:
      return scene::shadow_mesh();
    case TablePart::cue:
      return scene::cue_mesh(scene::CueStyle::maple);
    case TablePart::skittle:
      return table.skittles().empty() ? scene::Mesh() : scene::skittle_mesh(table.spec().skittles);
    case TablePart::paths:
      break;
  }
  scene::Mesh paths;
  if (shot_) scene::add_paths(paths, *shot_);
  return paths;
}

void TableView::pose(const analysis::Review& review, double time, bool marked) {
  const bool moving = shot_ && time < end_;
  const Game* game = review.game();
  bodies_.place(moving ? scene::moment_of(*shot_, time) : left_, review.table().spec().skittles,
                marked && game != nullptr ? std::optional(game->info().family) : std::nullopt);
  cues_.clear();
  if (const std::optional<scene::CuePose> cue = moving ? shot_->cue(time) : std::nullopt)
    cues_.push_back({cue->tip, scene::turn_towards(cue->axis)});
}

std::span<const scene::Instance> TableView::copies(Copies what) {
  const std::array lists{&bodies_.balls, &bodies_.shadows, &bodies_.skittles, &cues_};
  instances_.clear();
  for (const scene::Placement& placement : *lists[static_cast<std::size_t>(what)])
    instances_.push_back(scene::instance_of(placement));
  return instances_;
}

scene::Lighting lighting_of(const analysis::Review& review) {
  return scene::lighting_for(review.table(), look_of(review.replay().header), TableView::venue);
}

Marks markings_of(const analysis::Review& review) {
  return review.game() != nullptr ? review.game()->markings(review.table())
                                  : marks(review.table(), look_of(review.replay().header).markings);
}

}  // namespace cuelock::viewer
