#pragma once

#include "scene/speaker.hpp"
#include "scene/stage.hpp"
#include "vrclient/play/chalk.hpp"

namespace cuelock::vrclient {

/// One mesh and its copies. Showing the same again asks for no new picture.
class Prop : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The props are made in C++.")
  Q_PROPERTY(cuelock::scene::MeshGeometry* mesh READ mesh CONSTANT)
  Q_PROPERTY(cuelock::scene::Placements* copies READ copies CONSTANT)
  Q_PROPERTY(bool used READ used NOTIFY usedChanged)

 public:
  explicit Prop(const scene::Mesh& mesh) : mesh_(mesh) {}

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

/// What is to be drawn of the player.
struct Figure {
  std::optional<scene::CuePose> cue;
  std::vector<scene::Placement> handles;
  std::vector<scene::Placement> beams;
  std::vector<scene::Placement> rests;
};

/// Everything in the room that is seen or heard.
class Props : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The props are made in C++.")
  Q_PROPERTY(cuelock::scene::Stage3D* stage READ stage CONSTANT)
  Q_PROPERTY(cuelock::vrclient::Prop* heads READ heads CONSTANT)
  Q_PROPERTY(cuelock::vrclient::Prop* handles READ handles CONSTANT)
  Q_PROPERTY(cuelock::vrclient::Prop* beams READ beams CONSTANT)
  Q_PROPERTY(cuelock::vrclient::Prop* rests READ rests CONSTANT)
  Q_PROPERTY(cuelock::scene::MeshGeometry* forbidden READ forbidden CONSTANT)
  Q_PROPERTY(bool behindLine READ behindLine NOTIFY marked)

 public:
  Props();

  void show(const Club& club, const Shooter& shooter, const Figure& figure, double seconds);
  /// As it is drawn: eased from one message to the next.
  const netcode::Presence& opponent() const { return opponent_; }

  scene::Stage3D* stage() { return &stage_; }
  Prop* heads() { return &heads_; }
  Prop* handles() { return &handles_; }
  Prop* beams() { return &beams_; }
  Prop* rests() { return &rests_; }
  scene::MeshGeometry* forbidden() { return &forbidden_; }
  bool behindLine() const { return chalk_.bounds.has_value(); }

 Q_SIGNALS:
  void marked();

 private:
  void show_table(const Club& club);
  void show_balls(const Club& club, const Shooter& shooter);
  void show_people(const Club& club, const Figure& figure, double seconds);

  scene::Stage3D stage_;
  Prop heads_;
  Prop handles_;
  Prop beams_;
  Prop rests_;
  scene::MeshGeometry forbidden_;
  scene::Speaker speaker_;

  std::shared_ptr<const MatchSetup> setup_;
  std::uint64_t scene_ = 0;
  std::optional<Vec2> carried_;
  std::vector<scene::BallPose> poses_;
  std::array<std::optional<scene::CuePose>, 2> cues_;
  Chalk chalk_;
  netcode::Presence opponent_;
};

/// A tracked cue as it is drawn, from the front of its tip.
inline scene::CuePose pose_of(const CueLine& line, double tip_radius) {
  return {line.tip + tip_radius * line.axis, line.axis};
}

}  // namespace cuelock::vrclient
