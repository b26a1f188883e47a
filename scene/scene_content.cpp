#include "scene/scene_content.hpp"

#include "scene/model/textures/ball_numbers.hpp"
#include "scene/model/textures/patterns.hpp"

namespace cuelock::scene {

static_assert(Placements::most >= TableStage::most_copies);

SceneContent::SceneContent() : patterns_(pattern_picture()), numbers_(number_picture()) {
  for (Placements* placements : {&balls_, &ghosts_, &cues_, &skittles_, &shadows_}) placements->clear();
}

void SceneContent::show_mesh(StageMesh part, const Mesh& mesh) {
  const std::array meshes{&table_, &lamps_, &markings_, &lines_, &ball_, &shadow_, &cue_, &skittle_};
  meshes.at(static_cast<std::size_t>(part))->set(mesh);
}

void SceneContent::show_copies(StageCopies what, std::span<const Placement> copies) {
  Placements& shown = *std::array{&balls_, &ghosts_, &shadows_, &cues_, &skittles_}.at(static_cast<std::size_t>(what));
  shown.clear();
  for (const Placement& placement : copies) shown.add(placement);
}

void SceneContent::show_room(const RoomChoice& choice) {
  const Room room = build_room(choice);
  room_.set(room.mesh);
  panorama_.set(room.panorama);
}

void SceneContent::set_shadow_rods(const std::array<Sphere, 4>& ends) {
  QMatrix4x4 rods;
  for (int end = 0; end < 4; ++end)
    rods.setColumn(end, {to_qt(ends[end].centre), static_cast<float>(ends[end].radius)});
  if (std::exchange(rods_, rods) != rods) Q_EMIT rodsChanged();
}

}  // namespace cuelock::scene
