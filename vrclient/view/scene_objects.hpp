#pragma once

#include "scene/scene_content.hpp"
#include "vrclient/presentation/table_objects.hpp"

namespace cuelock::vrclient {

/// One mesh and its copies. Showing the same placements again does not cause a redraw.
class InstancedMesh : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is made in C++.")
  Q_PROPERTY(cuelock::scene::MeshGeometry* mesh READ mesh CONSTANT)
  Q_PROPERTY(cuelock::scene::Placements* copies READ copies CONSTANT)
  Q_PROPERTY(bool used READ used NOTIFY usedChanged)

 public:
  explicit InstancedMesh(const scene::Mesh& mesh) : mesh_(mesh) {}

  void show(const std::vector<scene::Placement>& placements);
  scene::MeshGeometry* mesh() { return &mesh_; }
  scene::Placements* copies() { return &copies_; }
  bool used() const { return !shown_.empty(); }

 Q_SIGNALS:
  void usedChanged();

 private:
  scene::MeshGeometry mesh_;
  scene::Placements copies_;
  std::vector<scene::Placement> shown_;
};

/// Shows the stage and the `TableObjects` to QML.
class SceneObjects : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is made in C++.")
  Q_PROPERTY(cuelock::scene::SceneContent* stage READ stage CONSTANT)
  Q_PROPERTY(QVariantList people READ people CONSTANT)
  Q_PROPERTY(cuelock::vrclient::InstancedMesh* handles READ handles CONSTANT)
  Q_PROPERTY(cuelock::vrclient::InstancedMesh* beams READ beams CONSTANT)
  Q_PROPERTY(cuelock::vrclient::InstancedMesh* rests READ rests CONSTANT)
  Q_PROPERTY(cuelock::scene::MeshGeometry* forbidden READ forbidden CONSTANT)
  Q_PROPERTY(bool showsForbidden READ showsForbidden NOTIFY overlayChanged)

 public:
  explicit SceneObjects(TableObjects& objects);

  /// Call it after each `TableObjects::show`.
  void refresh();
  const netcode::Presence& opponent() const { return objects_.opponent(); }

  scene::SceneContent* stage() { return &stage_; }
  /// An InstancedMesh for each `BodyPart`, and then for the other player's cue.
  QVariantList people() const;
  const InstancedMesh& body_part(scene::BodyPart part) const { return *props_[static_cast<std::size_t>(part)]; }
  InstancedMesh* handles() { return props_[handle_prop].get(); }
  InstancedMesh* beams() { return props_[beam_prop].get(); }
  InstancedMesh* rests() { return props_[rest_prop].get(); }
  scene::MeshGeometry* forbidden() { return &forbidden_; }
  bool showsForbidden() const { return shows_forbidden_; }

 Q_SIGNALS:
  void overlayChanged();

 private:
  TableObjects& objects_;
  scene::SceneContent stage_;
  std::vector<std::unique_ptr<InstancedMesh>> props_;
  scene::MeshGeometry forbidden_;
  bool shows_forbidden_ = false;
};

}  // namespace cuelock::vrclient
