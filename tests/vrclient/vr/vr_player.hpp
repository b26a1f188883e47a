#pragma once

#include "tests/vrclient/support/monado.hpp"
#include "vrclient/vr/vr_client.hpp"

namespace cuelock::test {

using namespace vrclient;

/// A scripted player in the real client, who does everything through Monado's headset and controllers.
class VrPlayer : public HeadsetListener {
 public:
  VrPlayer(Monado& monado, const std::string& home, const HeadsetOptions& options, const VirtualPlayer& at_first = {});

  void await(const std::function<bool()>& met);
  /// Sends `body`, and waits until the client has seen it.
  void move();
  /// Presses a button, and lets it go.
  void tap(HandSide side, bool VirtualController::* button);
  void pull_trigger(HandSide side);
  void flick(HandSide side, Vec2 stick);
  void hold_still(double seconds);

  HandSide grip() const { return session.preferences().cue.left_handed ? HandSide::left : HandSide::right; }
  HandSide bridge() const { return grip() == HandSide::left ? HandSide::right : HandSide::left; }

  /// By their words or object names, on the menu if it is open and otherwise on the scoreboard.
  bool sees(const std::string& name);
  void hover(const std::string& name);
  void click(const std::string& name);
  /// Small letters, digits and punctuation, on the panel's keyboard.
  void type(const std::string& text);

  /// Places are in table coordinates.
  RoomPose in_room(const vrclient::Frame& on_table) const;
  void look(Vec3 from, Vec3 at);
  void point_at(Vec3 target);
  void put_ball(Vec2 place);
  /// Holds the cue on a shot's line with its tip that far from the ball.
  void address(const Strike& strike, double gap);
  void stroke(const Strike& strike);

  /// Saves both eyes side by side in the build folder, to be looked at.
  EyePictures screenshot(const QString& name);

  void update(const HeadsetFrame& latest) override;
  void before_eye(const EyeView& eye) override { client.before_eye(eye); }

  vrclient::GameSession session;
  vrclient::VrClient client;
  vrclient::Shooter& shooter = client.view().shooter;
  VirtualPlayer body;
  HeadsetFrame frame;
  std::optional<BallId> addressed;  ///< If not the ball that the client offers.
  bool skips_playback = false;      ///< Skips the playback of every shot.

 private:
  const vrclient::FloatingPanel& panel();
  QQuickItem& sheet();
  QQuickItem* find(const std::string& name);

  Monado& monado_;
};

}  // namespace cuelock::test
