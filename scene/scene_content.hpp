#pragma once

#include <QMatrix4x4>

#include "scene/light_values.hpp"
#include "scene/model/table_stage.hpp"

namespace cuelock::scene {

/// All that a TableScene draws.
class SceneContent : public QObject, public TableStage {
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

  void set_shadow_rods(const std::array<Sphere, 4>& ends) override;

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
  void show_mesh(StageMesh part, const Mesh& mesh) override;
  void show_copies(StageCopies what, std::span<const Placement> copies) override;
  void show_room(const RoomChoice& choice) override;
  void show_light(const Lighting& lighting, bool detailed, double bed_height) override {
    light_.set(lighting, detailed, bed_height);
  }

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
  PictureTexture patterns_;
  PictureTexture numbers_;
  PictureTexture panorama_{{1, 1, {{0, 0, 0, 255}}}};
  LightValues light_;
  QMatrix4x4 rods_;
};

}  // namespace cuelock::scene
