#pragma once

#include <QVector4D>

#include "vrclient/view/game_view.hpp"
#include "vrclient/view/qml_scene.hpp"
#include "vrclient/vr/quick_panels.hpp"
#include "vrclient/vr_play/vr_controls.hpp"
#include "vrclient/xr/headset.hpp"

namespace cuelock::vrclient {

/// The client in a headset.
class VrClient : public QObject, public HeadsetListener {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is made in C++.")
  Q_PROPERTY(cuelock::vrclient::Panels* panels READ panels CONSTANT)
  Q_PROPERTY(cuelock::vrclient::SceneObjects* objects READ objects CONSTANT)
  Q_PROPERTY(QVector3D eyePosition MEMBER eye_position_ NOTIFY eyeMoved)
  Q_PROPERTY(QQuaternion eyeRotation MEMBER eye_rotation_ NOTIFY eyeMoved)
  Q_PROPERTY(QVector4D eyeEdges MEMBER eye_edges_ NOTIFY eyeMoved)
  Q_PROPERTY(float clipNear READ clipNear CONSTANT)
  Q_PROPERTY(float clipFar READ clipFar CONSTANT)
  Q_PROPERTY(int panelDetail READ panelDetail NOTIFY roomChanged)
  Q_PROPERTY(QVector3D menuPosition READ menuPosition NOTIFY roomChanged)
  Q_PROPERTY(QQuaternion menuRotation READ menuRotation NOTIFY roomChanged)
  Q_PROPERTY(double menuScale READ menuScale CONSTANT)
  Q_PROPERTY(QVector3D boardPosition READ boardPosition NOTIFY roomChanged)
  Q_PROPERTY(QQuaternion boardRotation READ boardRotation NOTIFY roomChanged)
  Q_PROPERTY(double boardScale READ boardScale CONSTANT)
  Q_PROPERTY(bool overhead READ overhead NOTIFY roomChanged)
  Q_PROPERTY(bool passthrough READ passthrough NOTIFY roomChanged)

 public:
  /// Throws HeadsetUnavailable. The session's settings replace the picture in `options`. Check-ups are saved in `home`.
  explicit VrClient(GameSession& session, HeadsetOptions options = {}, const std::filesystem::path& home = ".");

  /// Plays until the session has ended or been lost.
  void run();

  void update(const HeadsetFrame& frame) override;
  void before_eye(const EyeView& eye) override;

  Headset& headset() { return headset_; }
  GameView& view() { return view_; }
  SampleRing<GripSample>& ring() { return *ring_; }
  const VrControls& controls() const { return controls_; }

  Panels* panels() { return &view_.panels; }
  SceneObjects* objects() { return &view_.objects; }
  static float clipNear() { return eye_clip_near; }
  static float clipFar() { return eye_clip_far; }
  /// Texels to each pixel of a panel, along each side. A headset of today resolves about 2.4 minutes of arc.
  int panelDetail() const { return view_.session.preferences().appearance.quality == scene::Quality::low ? 1 : 2; }
  QVector3D menuPosition() const { return scene::to_qt(controls_.panels().menu.frame.position); }
  QQuaternion menuRotation() const { return scene::to_qt(controls_.panels().menu.frame.turn); }
  double menuScale() const { return controls_.panels().menu.metres_a_pixel; }
  QVector3D boardPosition() const { return scene::to_qt(controls_.panels().board.frame.position); }
  QQuaternion boardRotation() const { return scene::to_qt(controls_.panels().board.frame.turn); }
  double boardScale() const { return controls_.panels().board.metres_a_pixel; }
  bool overhead() const { return controls_.locomotion().overhead(); }
  bool passthrough() const { return controls_.passthrough(); }

  /// The scene hands over the items that float in the room, once it has made them.
  Q_INVOKABLE void setMenuItems(QQuickItem* sheet, QQuickItem* card);
  Q_INVOKABLE void setBoardItems(QQuickItem* sheet, QQuickItem* card);

 Q_SIGNALS:
  void eyeMoved();
  void roomChanged();

 private:
  HeadsetOptions completed(HeadsetOptions options);
  void follow_picture_settings();

  QVector3D eye_position_;
  QQuaternion eye_rotation_;
  QVector4D eye_edges_{-1, 1, -1, 1};  ///< Left, right, bottom and top, as tangents.
  bool exiting_ = false;
  std::optional<scene::Appearance> warmed_for_;

  std::unique_ptr<SampleRing<GripSample>> ring_ = std::make_unique<SampleRing<GripSample>>();
  GameView view_;
  Headset headset_;
  RayMouse mouse_{headset_.window()};
  QuickSheet menu_sheet_;
  QuickSheet board_sheet_;
  VrControls controls_;
  QmlScene scene_;
};

}  // namespace cuelock::vrclient
