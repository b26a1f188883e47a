#include "scene/scene_content.hpp"

#include "scene/model/ball_placement.hpp"
#include "scene/model/meshes/cue_mesh.hpp"
#include "scene/model/meshes/equipment_mesh.hpp"
#include "scene/model/textures/ball_numbers.hpp"
#include "scene/model/textures/patterns.hpp"

namespace cuelock::scene {

SceneContent::SceneContent()
    : ball_(ball_mesh(Appearance().quality)),
      shadow_(shadow_mesh()),
      cue_(cue_mesh(Appearance().cue)),
      patterns_(pattern_picture()),
      numbers_(number_picture()) {
  for (Placements* placements : {&balls_, &ghosts_, &cues_, &skittles_, &shadows_}) placements->clear();
  moment_.balls.reserve(Placements::most);
  moment_.potted.reserve(Placements::most);
  moment_.skittles.reserve(max_skittles);
  for (std::vector<Placement>* list : {&bodies_.balls, &bodies_.skittles, &bodies_.shadows})
    list->reserve(Placements::most);
}

void SceneContent::set_appearance(const Appearance& appearance, Vec2 reach) {
  if (appearance.quality != appearance_.quality) ball_.set(ball_mesh(appearance.quality));
  if (appearance.cue != appearance_.cue) cue_.set(cue_mesh(appearance.cue));
  appearance_ = appearance;
  const RoomChoice choice{appearance.venue, reach, appearance.quality == Quality::low};
  if (std::exchange(room_choice_, choice) == choice) return;
  const Room room = build_room(choice);
  room_.set(room.mesh);
  panorama_.set(room.panorama);
}

void SceneContent::set_table(const Table& table, const std::optional<TableLook>& look, const Appearance& appearance,
                             double bed_height) {
  const TableLook shown = with_cloth(look.value_or(usual_look(table.spec())), appearance.cloth);
  const Lighting lighting = lighting_for(table, shown, appearance.venue);
  set_appearance(appearance, floor_reach(table));
  table_.set(table_mesh(table, shown, bed_height));
  lamps_.set(lamps_mesh(lighting, appearance.venue));
  set_markings(table, marks(table, shown.markings));
  skittle_spec_ = table.spec().skittles;
  skittle_.set(table.skittles().empty() ? Mesh() : skittle_mesh(skittle_spec_));
  set_fixtures(table, {});
  light_.set(lighting, appearance.quality != Quality::low, bed_height);
}

void SceneContent::set_shadow_rods(const std::array<Sphere, 4>& ends) {
  QMatrix4x4 rods;
  for (int end = 0; end < 4; ++end)
    rods.setColumn(end, {to_qt(ends[end].centre), static_cast<float>(ends[end].radius)});
  if (std::exchange(rods_, rods) != rods) Q_EMIT rodsChanged();
}

void SceneContent::set_balls(std::span<const BallPose> poses) {
  moment_.balls.assign(poses.begin(), poses.end());
  place_bodies();
}

void SceneContent::set_balls(const Playback& shot, double time) {
  moment_.take_balls(shot, time);
  set_fixtures(shot, time);
}

void SceneContent::set_fixtures(const Playback& shot, double time) {
  moment_.take_fixtures(shot, time);
  place_bodies();
}

void SceneContent::set_fixtures(const Table& table, const PottedBalls& potted_balls) {
  moment_.potted.clear();
  for (const PottedBall& ball : potted_balls.balls) moment_.potted.push_back(pose_of(table, ball));
  moment_.skittles.clear();
  for (const Skittle& skittle : table.skittles())
    moment_.skittles.emplace_back(SkittlePose{at_height(skittle.spot, 0)});
  place_bodies();
}

void SceneContent::place_bodies() {
  bodies_.place(moment_, skittle_spec_, marked_);
  const auto copy = [](const std::vector<Placement>& from, Placements& to) {
    to.clear();
    for (const Placement& placement : from) to.add(placement);
  };
  copy(bodies_.balls, balls_);
  copy(bodies_.skittles, skittles_);
  copy(bodies_.shadows, shadows_);
}

void SceneContent::set_ghosts(std::span<const BallPose> poses) {
  ghosts_.clear();
  for (const BallPose& pose : poses) {
    if (pose.radius > 0) ghosts_.add(ball_placement(pose));
  }
}

void SceneContent::set_cues(std::span<const std::optional<CuePose>> poses) {
  cues_.clear();
  for (const std::optional<CuePose>& pose : poses) {
    if (pose) cues_.add({pose->tip, turn_towards(pose->axis)});
  }
}

}  // namespace cuelock::scene
