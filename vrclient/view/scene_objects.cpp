#include "vrclient/view/scene_objects.hpp"

namespace cuelock::vrclient {

void InstancedMesh::show(const std::vector<scene::Placement>& placements) {
  if (placements == shown_) return;
  const bool was_used = used();
  shown_ = placements;
  copies_.clear();
  for (const scene::Placement& placement : shown_) copies_.add(placement);
  if (used() != was_used) Q_EMIT usedChanged();
}

SceneObjects::SceneObjects(TableObjects& objects) : objects_(objects) {
  for (std::size_t prop = 0; prop < prop_count; ++prop)
    props_.push_back(std::make_unique<InstancedMesh>(prop_mesh(prop)));
}

QVariantList SceneObjects::people() const {
  QVariantList meshes;
  for (std::size_t prop = 0; prop_fades(prop); ++prop) meshes.push_back(QVariant::fromValue(props_[prop].get()));
  return meshes;
}

void SceneObjects::refresh() {
  for (std::size_t prop = 0; prop < prop_count; ++prop) props_[prop]->show(objects_.copies(prop));
  if (const std::optional<scene::Mesh> shade = objects_.take_forbidden()) {
    shows_forbidden_ = !shade->indices.empty();
    forbidden_.set(*shade);
    Q_EMIT overlayChanged();
  }
}

}  // namespace cuelock::vrclient
