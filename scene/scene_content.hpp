#pragma once

#include <QMatrix4x4>

#include "scene/light_values.hpp"
#include "scene/model/body_placements.hpp"
#include "scene/model/meshes/table_mesh.hpp"
#include "scene/model/rooms/room.hpp"
#include "sim/rules/game_info.hpp"

namespace cuelock::scene {

/// All that a TableScene draws. Meshes are built when the table or the lines change, and moving things allocates
/// nothing.
class SceneContent : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("A program makes its stage in C++.")
  Q_PROPERTY(cuelock::scene::MeshGeometry* table READ table CONSTANT)
  Q_PROPERTY(cuelock::scene::MeshGeometry* room READ room CONSTANT)
  Q_PROPERTY(cuelock::scene::MeshGeometry* lamps READ lamps CONSTANT)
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
  Q_PROPERTY(cuelock::scene::PictureTexture* patterns READ patterns CONSTANT)
  Q_PROPERTY(cuelock::scene::PictureTexture* numbers READ numbers CONSTANT)
  Q_PROPERTY(cuelock::scene::PictureTexture* panorama READ panorama CONSTANT)
  Q_PROPERTY(cuelock::scene::LightValues* light READ light CONSTANT)
  Q_PROPERTY(QMatrix4x4 rods MEMBER rods_ NOTIFY rodsChanged)

 public:
  SceneContent();

  /// With no look, it takes the usual one. The skittles stand, and nothing is below the cloth.
  void set_table(const Table& table, const std::optional<TableLook>& look = std::nullopt,
                 const Appearance& appearance = {}, double bed_height = usual_bed_height);
  /// From the next time that they are set, the balls carry the marks for that family of games, or none.
  void set_ball_marks(std::optional<Family> family) { marked_ = family; }
  /// The two rods whose shadows fall on the table, from one end to the other. A radius of zero casts none.
  void set_shadow_rods(const std::array<Sphere, 4>& ends);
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
  MeshGeometry* lamps() { return &lamps_; }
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
  PictureTexture* patterns() { return &patterns_; }
  PictureTexture* numbers() { return &numbers_; }
  PictureTexture* panorama() { return &panorama_; }
  LightValues* light() { return &light_; }

 Q_SIGNALS:
  void rodsChanged();

 private:
  void set_appearance(const Appearance& appearance, Vec2 reach);
  void place_bodies();

  MeshGeometry table_;
  MeshGeometry room_;
  MeshGeometry lamps_;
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
  Moment moment_;
  BodyPlacements bodies_;
  SkittlesSpec skittle_spec_;
  PictureTexture patterns_;
  PictureTexture numbers_;
  PictureTexture panorama_{{1, 1, {{0, 0, 0, 255}}}};
  LightValues light_;
  QMatrix4x4 rods_;
  Appearance appearance_;
  std::optional<RoomChoice> room_choice_;
  std::optional<Family> marked_;
};

}  // namespace cuelock::scene
