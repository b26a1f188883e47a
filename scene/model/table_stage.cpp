#include "scene/model/table_stage.hpp"

#include <utility>

#include "scene/model/ball_placement.hpp"
#include "scene/model/meshes/cue_mesh.hpp"
#include "scene/model/meshes/equipment_mesh.hpp"

namespace cuelock::scene {

TableStage::TableStage() {
  moment_.balls.reserve(most_copies);
  moment_.potted.reserve(most_copies);
  moment_.skittles.reserve(max_skittles);
  for (std::vector<Placement>* list : {&bodies_.balls, &bodies_.skittles, &bodies_.shadows, &placed_})
    list->reserve(most_copies);
}

void TableStage::set_appearance(const Appearance& appearance, Vec2 reach) {
  const std::optional<Appearance> before = std::exchange(appearance_, appearance);
  if (!before) show_mesh(StageMesh::shadow, shadow_mesh());
  if (!before || before->quality != appearance.quality) show_mesh(StageMesh::ball, ball_mesh(appearance.quality));
  if (!before || before->cue != appearance.cue) show_mesh(StageMesh::cue, cue_mesh(appearance.cue));
  const RoomChoice choice{appearance.venue, reach, appearance.quality == Quality::low};
  if (std::exchange(room_choice_, choice) != choice) show_room(choice);
}

void TableStage::set_table(const Table& table, const std::optional<TableLook>& look, const Appearance& appearance,
                           double bed_height) {
  const TableLook shown = with_cloth(look.value_or(usual_look(table.spec())), appearance.cloth);
  const Lighting lighting = lighting_for(table, shown, appearance.venue);
  set_appearance(appearance, floor_reach(table));
  show_mesh(StageMesh::table, table_mesh(table, shown, bed_height));
  show_mesh(StageMesh::lamps, lamps_mesh(lighting, appearance.venue));
  set_markings(table, marks(table, shown.markings));
  skittle_spec_ = table.spec().skittles;
  show_mesh(StageMesh::skittle, table.skittles().empty() ? Mesh() : skittle_mesh(skittle_spec_));
  set_fixtures(table, {});
  show_light(lighting, appearance.quality != Quality::low, bed_height);
}

void TableStage::set_balls(std::span<const BallPose> poses) {
  moment_.balls.assign(poses.begin(), poses.end());
  place_bodies();
}

void TableStage::set_balls(const Playback& shot, double time) {
  moment_.take_balls(shot, time);
  set_fixtures(shot, time);
}

void TableStage::set_fixtures(const Playback& shot, double time) {
  moment_.take_fixtures(shot, time);
  place_bodies();
}

void TableStage::set_fixtures(const Table& table, const PottedBalls& potted_balls) {
  moment_.potted.clear();
  for (const PottedBall& ball : potted_balls.balls) moment_.potted.push_back(pose_of(table, ball));
  moment_.skittles.clear();
  for (const Skittle& skittle : table.skittles())
    moment_.skittles.emplace_back(SkittlePose{at_height(skittle.spot, 0)});
  place_bodies();
}

void TableStage::place_bodies() {
  bodies_.place(moment_, skittle_spec_, marked_);
  show_copies(StageCopies::balls, bodies_.balls);
  show_copies(StageCopies::skittles, bodies_.skittles);
  show_copies(StageCopies::shadows, bodies_.shadows);
}

void TableStage::set_ghosts(std::span<const BallPose> poses) {
  placed_.clear();
  for (const BallPose& pose : poses) {
    if (pose.radius > 0) placed_.push_back(ball_placement(pose));
  }
  show_copies(StageCopies::ghosts, placed_);
}

void TableStage::set_cues(std::span<const std::optional<CuePose>> poses) {
  placed_.clear();
  for (const std::optional<CuePose>& pose : poses) {
    if (pose) placed_.push_back({pose->tip, turn_towards(pose->axis)});
  }
  show_copies(StageCopies::cues, placed_);
}

}  // namespace cuelock::scene
