#pragma once

#include <QElapsedTimer>
#include <QPointF>

#include "scene/camera_rig.hpp"
#include "vrclient/play/desk_camera.hpp"
#include "vrclient/sitting.hpp"

namespace cuelock::vrclient {

/// Play with a mouse and a keyboard. Places are in the window's pixels.
class Desk : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The desk is made in C++.")
  Q_PROPERTY(cuelock::vrclient::Panels* panels READ panels CONSTANT)
  Q_PROPERTY(cuelock::vrclient::Props* props READ props CONSTANT)
  Q_PROPERTY(cuelock::scene::CameraRig* rig READ rig CONSTANT)
  Q_PROPERTY(bool aiming MEMBER aiming_ NOTIFY cueChanged)
  Q_PROPERTY(bool stroking MEMBER stroking_ NOTIFY cueChanged)
  Q_PROPERTY(QPointF tip MEMBER tip_ NOTIFY cueChanged)
  Q_PROPERTY(double elevation MEMBER elevation_ NOTIFY cueChanged)
  Q_PROPERTY(double spring MEMBER spring_ NOTIFY cueChanged)
  Q_PROPERTY(double advisedSpring MEMBER advised_spring_ NOTIFY cueChanged)
  Q_PROPERTY(double speed READ speed NOTIFY cueChanged)

 public:
  explicit Desk(Club& club);

  void tick();
  Sitting& sitting() { return sitting_; }
  const DeskCue& cue() const { return cue_; }
  const DeskCamera& camera() const { return camera_; }

  Panels* panels() { return &sitting_.panels; }
  Props* props() { return &sitting_.props; }
  scene::CameraRig* rig() { return &rig_; }
  double speed() const { return spring_speed(spring_); }

  Q_INVOKABLE void press(double x, double y, int button);
  Q_INVOKABLE void move(double x, double y, int buttons, int modifiers);
  Q_INVOKABLE void zoom(double steps) { camera_.zoom(steps); }
  Q_INVOKABLE void keyDown(int key, const QString& text, int modifiers);
  Q_INVOKABLE void keyUp(int key);
  Q_INVOKABLE void setTip(double side, double vertical) { cue_.set_tip({side, vertical}); }
  Q_INVOKABLE void setElevation(double degrees) { cue_.set_elevation(degrees); }
  Q_INVOKABLE void drawSpring(double share) { cue_.draw_spring(share); }
  Q_INVOKABLE void releaseSpring() { cue_.release_spring(); }
  /// Gives up a stroke, as when the window loses the keyboard.
  Q_INVOKABLE void letGo();

 Q_SIGNALS:
  void cueChanged();
  void leaving();

 private:
  double now() const { return static_cast<double>(clock_.nsecsElapsed()) / 1e9; }
  std::optional<Vec2> cloth_at(double x, double y) const;
  void type(int key, const QString& text, int modifiers);
  void command(int key, bool fine);

  Sitting sitting_;
  DeskCue cue_{sitting_.club, sitting_.shooter};
  DeskCamera camera_;
  scene::CameraRig rig_;
  QElapsedTimer clock_;
  double ticked_ = 0;
  Vec2 pointer_;
  bool dragging_ = false;

  bool aiming_ = false;
  bool stroking_ = false;
  QPointF tip_;
  double elevation_ = 0;
  double spring_ = 0;
  double advised_spring_ = 0;  ///< Zero with no hint.
};

}  // namespace cuelock::vrclient
