#pragma once

#include <QVector2D>

#include "scene/model/meshes/table_mesh.hpp"
#include "scene/model/playback.hpp"
#include "scene/shapes.hpp"

namespace cuelock::scene {

/// All that a TableScene draws. Meshes are built when the table or the lines change, and moving things allocates
/// nothing.
class SceneContent : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("A program makes its stage in C++.")
  Q_PROPERTY(cuelock::scene::MeshGeometry* table READ table CONSTANT)
  Q_PROPERTY(cuelock::scene::MeshGeometry* room READ room CONSTANT)
  Q_PROPERTY(cuelock::scene::MeshGeometry* markings READ markings CONSTANT)
  Q_PROPERTY(cuelock::scene::MeshGeometry* lines READ lines CONSTANT)
  Q_PROPERTY(cuelock::scene::MeshGeometry* ball READ ball CONSTANT)
  Q_PROPERTY(cuelock::scene::MeshGeometry* shadow READ shadow CONSTANT)
  Q_PROPERTY(cuelock::scene::MeshGeometry* cue READ cue CONSTANT)
  Q_PROPERTY(cuelock::scene::MeshGeometry* skittle READ skittle CONSTANT)
  Q_PROPERTY(cuelock::scene::Placements* skittles READ skittles CONSTANT)
  Q_PROPERTY(cuelock::scene::Placements* shadows READ shadows CONSTANT)
  Q_PROPERTY(cuelock::scene::Placements* balls READ balls CONSTANT)
  Q_PROPERTY(cuelock::scene::Placements* ghosts READ ghosts CONSTANT)
  Q_PROPERTY(cuelock::scene::Placements* cues READ cues CONSTANT)
  Q_PROPERTY(QVector3D lamp MEMBER lamp_ NOTIFY tableChanged)
  Q_PROPERTY(QVector2D frameSize MEMBER frame_size_ NOTIFY tableChanged)
  Q_PROPERTY(QVector3D cloth MEMBER cloth_ NOTIFY tableChanged)

 public:
  SceneContent();

  /// With no look, it takes the usual one. The skittles stand, and nothing is below the cloth.
  void set_table(const Table& table, const std::optional<TableLook>& look = std::nullopt);
  /// A game's own, in place of those of the look, until the next `set_table`.
  void set_markings(const Table& table, const Marks& drawn) { markings_.set(markings_mesh(table, drawn)); }
  void set_lines(const Mesh& mesh) { lines_.set(mesh); }
  void set_balls(std::span<const BallPose> poses);
  void set_ghosts(std::span<const BallPose> poses);
  void set_cues(std::span<const std::optional<CuePose>> poses);
  /// Sets the balls, and all that `set_fixtures` does, as they are at that time of a shot.
  void set_balls(const Playback& shot, double time);
  /// Sets the skittles, and the balls that were already below the cloth, as they are at that time of a shot.
  void set_fixtures(const Playback& shot, double time);
  /// Stands the skittles on their spots, and fills the nets or the tray. It stays so through `set_balls(poses)`.
  void set_fixtures(const Table& table, const PottedBalls& potted_balls);

  MeshGeometry* table() { return &table_; }
  MeshGeometry* room() { return &room_; }
  MeshGeometry* markings() { return &markings_; }
  MeshGeometry* lines() { return &lines_; }
  MeshGeometry* ball() { return &ball_; }
  MeshGeometry* shadow() { return &shadow_; }
  MeshGeometry* cue() { return &cue_; }
  MeshGeometry* skittle() { return &skittle_; }
  Placements* skittles() { return &skittles_; }
  Placements* shadows() { return &shadows_; }
  Placements* balls() { return &balls_; }
  Placements* ghosts() { return &ghosts_; }
  Placements* cues() { return &cues_; }

 Q_SIGNALS:
  void tableChanged();

 private:
  void place_bodies();

  MeshGeometry table_;
  MeshGeometry room_;
  MeshGeometry markings_;
  MeshGeometry lines_;
  MeshGeometry ball_;
  MeshGeometry shadow_;
  MeshGeometry cue_;
  MeshGeometry skittle_;
  Placements skittles_;
  Placements shadows_;
  Placements balls_;
  Placements ghosts_;
  Placements cues_;
  std::vector<BallPose> in_play_;
  std::vector<BallPose> potted_balls_;
  std::vector<std::optional<SkittlePose>> skittle_poses_;
  SkittlesSpec skittle_spec_;
  QVector3D lamp_{1, 1, 1};
  QVector2D frame_size_;
  QVector3D cloth_;
};

}  // namespace cuelock::scene
