#pragma once

#include <QVector4D>

#include "vrclient/hands.hpp"
#include "vrclient/qml_scene.hpp"

namespace cuelock::vrclient {

/// The client in a headset.
class Visor : public QObject, public HeadsetListener {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The visor is made in C++.")
  Q_PROPERTY(cuelock::vrclient::Panels* panels READ panels CONSTANT)
  Q_PROPERTY(cuelock::vrclient::Props* props READ props CONSTANT)
  Q_PROPERTY(QVector3D eyePosition MEMBER eye_position_ NOTIFY eyeMoved)
  Q_PROPERTY(QQuaternion eyeRotation MEMBER eye_rotation_ NOTIFY eyeMoved)
  Q_PROPERTY(QVector4D eyeEdges MEMBER eye_edges_ NOTIFY eyeMoved)
  Q_PROPERTY(QVector3D menuPosition READ menuPosition NOTIFY roomChanged)
  Q_PROPERTY(QQuaternion menuRotation READ menuRotation NOTIFY roomChanged)
  Q_PROPERTY(double menuScale READ menuScale CONSTANT)
  Q_PROPERTY(QVector3D boardPosition READ boardPosition NOTIFY roomChanged)
  Q_PROPERTY(QQuaternion boardRotation READ boardRotation NOTIFY roomChanged)
  Q_PROPERTY(double boardScale READ boardScale CONSTANT)
  Q_PROPERTY(bool overhead READ overhead NOTIFY roomChanged)
  Q_PROPERTY(bool passthrough READ passthrough NOTIFY roomChanged)

 public:
  /// Throws HeadsetUnavailable.
  explicit Visor(Club& club, HeadsetOptions options = {});

  /// Plays until the session has ended or been lost.
  void run();

  void update(const HeadsetFrame& frame) override;
  void before_eye(const EyeView& eye) override;

  Headset& headset() { return headset_; }
  Sitting& sitting() { return sitting_; }
  SampleRing<GripSample>& ring() { return *ring_; }
  const Hands& hands() const { return hands_; }

  Panels* panels() { return &sitting_.panels; }
  Props* props() { return &sitting_.props; }
  QVector3D menuPosition() const { return scene::to_qt(hands_.menu_pane.frame.position); }
  QQuaternion menuRotation() const { return scene::to_qt(hands_.menu_pane.frame.turn); }
  double menuScale() const { return hands_.menu_pane.metres_a_pixel; }
  QVector3D boardPosition() const { return scene::to_qt(hands_.board_pane.frame.position); }
  QQuaternion boardRotation() const { return scene::to_qt(hands_.board_pane.frame.turn); }
  double boardScale() const { return hands_.board_pane.metres_a_pixel; }
  bool overhead() const { return hands_.overhead(); }
  bool passthrough() const { return sitting_.club.preferences().passthrough && headset_.offers_passthrough(); }

 Q_SIGNALS:
  void eyeMoved();
  void roomChanged();

 private:
  HeadsetOptions with_ring(HeadsetOptions options);

  QVector3D eye_position_;
  QQuaternion eye_rotation_;
  QVector4D eye_edges_{-1, 1, -1, 1};  ///< Left, right, bottom and top, as tangents.
  std::optional<double> time_;
  bool exiting_ = false;

  std::unique_ptr<SampleRing<GripSample>> ring_ = std::make_unique<SampleRing<GripSample>>();
  Sitting sitting_;
  Headset headset_;
  Hands hands_;
  QmlScene scene_;
};

}  // namespace cuelock::vrclient
