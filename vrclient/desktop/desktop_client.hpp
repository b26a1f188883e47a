#pragma once

#include <QElapsedTimer>
#include <QKeyEvent>
#include <QPointF>
#include <QVariantMap>
#include <QWindow>

#include "scene/camera_rig.hpp"
#include "vrclient/controls/prompts.hpp"
#include "vrclient/desktop/gamepads.hpp"
#include "vrclient/presentation/desk_readout.hpp"
#include "vrclient/view/game_view.hpp"

namespace cuelock::vrclient {

/// Carries a window's input to `DeskControls`, and shows QML what they are doing. Places are in the window's pixels.
class DesktopClient : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is made in C++.")
  Q_PROPERTY(cuelock::vrclient::Panels* panels READ panels CONSTANT)
  Q_PROPERTY(cuelock::vrclient::SceneObjects* objects READ objects CONSTANT)
  Q_PROPERTY(cuelock::scene::CameraRig* rig READ rig CONSTANT)
  Q_PROPERTY(bool aiming READ aiming NOTIFY cueChanged)
  Q_PROPERTY(bool stroking READ stroking NOTIFY cueChanged)
  Q_PROPERTY(QPointF tip READ tip NOTIFY cueChanged)
  Q_PROPERTY(double elevation READ elevation NOTIFY cueChanged)
  Q_PROPERTY(double power READ power NOTIFY cueChanged)
  Q_PROPERTY(double advisedPower READ advisedPower NOTIFY cueChanged)
  Q_PROPERTY(QString powerWords READ powerWords NOTIFY cueChanged)
  Q_PROPERTY(double chosenPower READ chosenPower NOTIFY cueChanged)
  Q_PROPERTY(bool armed READ armed NOTIFY cueChanged)
  Q_PROPERTY(bool usingPad MEMBER using_pad_ NOTIFY promptsChanged)
  Q_PROPERTY(QVariantList prompts MEMBER prompts_ NOTIFY promptsChanged)
  Q_PROPERTY(QVariantMap keyNames MEMBER key_names_ NOTIFY promptsChanged)

 public:
  explicit DesktopClient(GameSession& session);

  /// Takes its keys, follows its pointer, and hears the gamepad while it is active.
  void listen_to(QWindow& window);
  void tick();
  GameView& view() { return view_; }
  const DeskControls& controls() const { return controls_; }
  const MouseCue& cue() const { return controls_.cue; }
  const DesktopCamera& camera() const { return controls_.camera; }

  Panels* panels() { return &view_.panels; }
  SceneObjects* objects() { return &view_.objects; }
  scene::CameraRig* rig() { return &rig_; }
  bool aiming() const { return readout_.aiming; }
  bool stroking() const { return readout_.stroking; }
  bool armed() const { return readout_.armed; }
  QPointF tip() const { return {readout_.tip.x, readout_.tip.y}; }
  double elevation() const { return readout_.elevation_deg; }
  double power() const { return readout_.power; }
  double advisedPower() const { return readout_.advised_power; }
  double chosenPower() const { return readout_.chosen_power; }
  QString powerWords() const { return QString::fromStdString(readout_.power_words()); }

  /// What the HUD covers at each edge of the window. The camera frames the table in the rest.
  Q_INVOKABLE void setMargins(double left, double top, double right, double bottom) {
    margins_ = {left, top, right, bottom};
  }
  /// On the table, and not on any part of the HUD.
  Q_INVOKABLE void press(double x, double y, int button) { controls_.press_table({x, y}, button == Qt::RightButton); }
  Q_INVOKABLE void zoom(double steps) { controls_.camera.zoom(steps); }
  Q_INVOKABLE void nextCamera() { controls_.camera.next_mode(); }
  Q_INVOKABLE void setTip(double side, double vertical) { controls_.cue.set_tip({side, vertical}); }
  Q_INVOKABLE void setElevation(double degrees) { controls_.cue.set_elevation(degrees); }
  Q_INVOKABLE void grabPowerBar(double track_pixels) { controls_.gesture.grab_bar(track_pixels); }
  Q_INVOKABLE void setPower(double share) { controls_.gesture.pull_bar(share); }
  Q_INVOKABLE void releasePowerBar() { controls_.gesture.release_bar(); }
  Q_INVOKABLE void letGo() { controls_.gesture.cancel(); }

 Q_SIGNALS:
  void cueChanged();
  void promptsChanged();
  void leaving();

 private:
  bool eventFilter(QObject* window, QEvent* event) override;
  void key_down(const QKeyEvent& event);
  void key_up(const QKeyEvent& event);
  void show_prompts();
  double now() const { return static_cast<double>(clock_.nsecsElapsed()) / 1e9; }

  GameView view_;
  DeskControls controls_{view_.menu, view_.panels.focus()};
  Gamepads pads_;
  scene::CameraRig rig_;
  Margins margins_;
  QElapsedTimer clock_;
  double ticked_ = 0;
  /// By the key's place, since a modifier may have changed its name by the time that it is let go.
  std::map<quint32, std::string> names_down_;
  bool click_ignored_ = false;

  CueReadout readout_;

  bool using_pad_ = false;
  QVariantList prompts_;
  QVariantMap key_names_;  ///< By the commands' names, for the device in use.
  std::vector<Prompt> shown_prompts_;
  Bindings shown_bindings_;
};

}  // namespace cuelock::vrclient
