#include "scene/scene_content.hpp"

#include "scene/model/meshes/equipment_mesh.hpp"
#include "scene/model/meshes/room_mesh.hpp"
#include "sim/math/rotation.hpp"
#include "sim/table/plan.hpp"

namespace cuelock::scene {
namespace {

void place(Placements& placements, const BallPose& ball) {
  if (ball.radius == 0) return;
  const BallLook& look = ball.look;
  placements.add({ball.position,
                  ball.turn,
                  {ball.radius, ball.radius, ball.radius},
                  colour_of(look.colour),
                  {static_cast<float>(look.number), look.striped ? 1.F : 0.F, look.spotted ? 1.F : 0.F}});
}

/// The shadow's shader knows only spheres, so a skittle's is cast by a row of them.
void place_shadow(Placements& shadows, const SkittlePose& pose, const SkittlesSpec& size) {
  constexpr int beads = 16;
  const Vec3 axis = own_axis(pose.attitude);
  for (int bead = 0; bead <= beads; ++bead) {
    const double radius = (bead == beads ? size.head_diameter : size.stem_diameter) / 2;
    const Vec3 centre = pose.foot + (radius + (size.height - 2 * radius) * bead / beads) * axis;
    shadows.add({.position = centre, .scale = {radius, radius, radius}});
  }
}

}  // namespace

SceneContent::SceneContent() : ball_(ball_mesh()), shadow_(shadow_mesh()), cue_(cue_mesh()) {
  for (Placements* placements : {&balls_, &ghosts_, &cues_, &skittles_, &shadows_}) placements->clear();
  in_play_.reserve(Placements::most);
  potted_balls_.reserve(Placements::most);
  skittle_poses_.reserve(max_skittles);
}

void SceneContent::set_table(const Table& table, const std::optional<TableLook>& look) {
  const TableLook shown = look.value_or(usual_look(table.spec()));
  table_.set(table_mesh(table, shown));
  room_.set(room_mesh(table));
  set_markings(table, marks(table, shown.markings));
  skittle_spec_ = table.spec().skittles;
  skittle_.set(table.skittles().empty() ? Mesh() : skittle_mesh(skittle_spec_));
  set_fixtures(table, {});
  lamp_ = to_qt(lamp_size(table));
  frame_size_ = to_qt(at_height(bounds(table).high, 0)).toVector2D();
  const Colour cloth = colour_of(shown.cloth);
  cloth_ = {cloth.red, cloth.green, cloth.blue};
  Q_EMIT tableChanged();
}

void SceneContent::set_balls(std::span<const BallPose> poses) {
  in_play_.assign(poses.begin(), poses.end());
  place_bodies();
}

void SceneContent::set_balls(const Playback& shot, double time) {
  in_play_.clear();
  for (std::size_t index = 0; index < shot.size(); ++index) in_play_.push_back(shot.ball(index, time));
  set_fixtures(shot, time);
}

void SceneContent::set_fixtures(const Playback& shot, double time) {
  potted_balls_.clear();
  for (std::size_t index = 0; index < shot.potted_count(); ++index)
    potted_balls_.push_back(shot.potted_ball(index, time));
  skittle_poses_.clear();
  for (std::size_t index = 0; index < shot.skittle_count(); ++index)
    skittle_poses_.push_back(shot.skittle(index, time));
  place_bodies();
}

void SceneContent::set_fixtures(const Table& table, const PottedBalls& potted_balls) {
  potted_balls_.clear();
  for (const PottedBall& ball : potted_balls.balls) potted_balls_.push_back(pose_of(table, ball));
  skittle_poses_.clear();
  for (const Skittle& skittle : table.skittles()) skittle_poses_.emplace_back(SkittlePose{at_height(skittle.spot, 0)});
  place_bodies();
}

void SceneContent::place_bodies() {
  for (Placements* placements : {&balls_, &skittles_, &shadows_}) placements->clear();
  for (const BallPose& ball : in_play_) {
    place(balls_, ball);
    if (ball.position.z > 0) place(shadows_, ball);
  }
  for (const BallPose& ball : potted_balls_) place(balls_, ball);
  for (std::size_t index = 0; index < skittle_poses_.size(); ++index) {
    const std::optional<SkittlePose>& pose = skittle_poses_[index];
    if (!pose) continue;
    const bool black = skittle_spec_.each[index].colour == SkittleColour::black;
    skittles_.add({.position = pose->foot, .turn = pose->attitude, .colour = colour_of(black ? 0x1a1817 : 0xf4efe2)});
    place_shadow(shadows_, *pose, skittle_spec_);
  }
}

void SceneContent::set_ghosts(std::span<const BallPose> poses) {
  ghosts_.clear();
  for (const BallPose& pose : poses) place(ghosts_, pose);
}

void SceneContent::set_cues(std::span<const std::optional<CuePose>> poses) {
  cues_.clear();
  for (const std::optional<CuePose>& pose : poses) {
    if (pose) cues_.add({pose->tip, turn_towards(pose->axis)});
  }
}

}  // namespace cuelock::scene
