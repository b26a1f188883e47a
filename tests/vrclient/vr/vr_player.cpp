#include "tests/vrclient/vr/vr_player.hpp"

#include <QCoreApplication>
#include <QPainter>

#include "tests/support/strokes.hpp"
#include "tests/vrclient/support/frame_loop.hpp"

namespace cuelock::test {
namespace {

using namespace scene;
using namespace vrclient;

/// The ball's speed over the tip's, for a pool ball.
constexpr double speed_ratio = 1.73 * 0.52 / 0.69;

bool near(const RoomPose& a, const RoomPose& b) {
  const QQuaternion one = to_qt(a.orientation);
  const QQuaternion other = to_qt(b.orientation);
  return length(a.position - b.position) < 1e-5 && std::min((one - other).length(), (one + other).length()) < 1e-5F;
}

bool has_seen(const ControllerState& seen, const VirtualController& sent) {
  return (!sent.tracked || near(seen.grip.pose, sent.pose)) && seen.grip.known == sent.tracked &&
         seen.trigger == sent.trigger && seen.squeeze == sent.squeeze && seen.stick == sent.stick &&
         seen.primary == sent.primary && seen.secondary == sent.secondary && seen.menu == sent.menu;
}

vrclient::Frame facing(Vec3 from, Vec3 target) {
  return {from, turn_towards(unit(target - from)) * vrclient::upright({}, 0).turn};
}

void search(QQuickItem& item, const QString& name, QQuickItem*& found) {
  if (!item.isVisible()) return;
  for (QQuickItem* child : item.childItems()) search(*child, name, found);
  item.ensurePolished();
  if (item.objectName() == name || (item.inherits("QQuickText") && item.property("text") == name)) found = &item;
}

}  // namespace

VrPlayer::VrPlayer(Monado& monado, const std::string& home, const HeadsetOptions& options,
                   const VirtualPlayer& at_first)
    : session(home, InputKind::vr), client(session, options, home), body(at_first), monado_(monado) {
  move();
}

void VrPlayer::update(const HeadsetFrame& latest) {
  frame = latest;
  if (skips_playback) session.current.playback().skip();
  client.update(latest);
}

void VrPlayer::await(const std::function<bool()>& met) {
  try {
    run_frames_until(client.headset(), *this, met);
  } catch (const std::runtime_error& error) {
    const vrclient::Scoreboard board = vrclient::scoreboard(session, shooter);
    throw std::runtime_error(std::string(error.what()) + "; the player reads: " + client.view().menu.page().title +
                             " / " + board.prompt + " / " + board.notice);
  }
}

void VrPlayer::move() {
  monado_.send(body);
  await([&] {
    return frame.state == HeadsetState::focused && near(frame.head.pose, body.head) &&
           has_seen(frame.hands.left, body.hands.left) && has_seen(frame.hands.right, body.hands.right);
  });
}

void VrPlayer::hold_still(double seconds) {
  const double until = headset_clock() + seconds;
  await([&] { return headset_clock() > until; });
  await([] { return true; });
}

void VrPlayer::tap(HandSide side, bool VirtualController::* button) {
  for (const bool down : {true, false}) {
    body.hands[side].*button = down;
    move();
  }
}

void VrPlayer::pull_trigger(HandSide side) {
  for (const double level : {1, 0}) {
    body.hands[side].trigger = level;
    move();
  }
}

void VrPlayer::flick(HandSide side, Vec2 stick) {
  for (const Vec2 push : {stick, Vec2{}}) {
    body.hands[side].stick = push;
    move();
  }
}

const vrclient::FloatingPanel& VrPlayer::panel() {
  return client.view().menu.is_open() ? client.controls().panels().menu : client.controls().panels().board;
}

QQuickItem& VrPlayer::sheet() {
  return *dynamic_cast<const QuickSheet&>(*panel().sheet).item;
}

QQuickItem* VrPlayer::find(const std::string& name) {
  QQuickItem* found = nullptr;
  search(sheet(), QString::fromStdString(name), found);
  return found;
}

bool VrPlayer::sees(const std::string& name) {
  return find(name) != nullptr;
}

RoomPose VrPlayer::in_room(const vrclient::Frame& on_table) const {
  const vrclient::Frame seen = client.controls().locomotion().room().inverse() * on_table;
  return {seen.position, seen.turn};
}

void VrPlayer::look(Vec3 from, Vec3 at) {
  body.head = in_room(facing(from, at));
  move();
}

void VrPlayer::point_at(Vec3 target) {
  const Vec3 hand = body.head.position + Vec3{grip() == HandSide::left ? -0.2 : 0.2, -0.3, -0.35};
  body.hands[grip()].pose = in_room(facing(client.controls().locomotion().room() * hand, target));
  move();
}

void VrPlayer::hover(const std::string& name) {
  await([&] { return sees(name); });
  const QQuickItem& item = *find(name);
  const QPointF middle = item.mapToItem(&sheet(), {item.width() / 2, item.height() / 2});
  point_at(panel().place_of({middle.x(), middle.y()}));
}

void VrPlayer::click(const std::string& name) {
  hover(name);
  pull_trigger(grip());
}

void VrPlayer::type(const std::string& text) {
  for (const char letter : text) click(std::string("key ") + letter);
}

void VrPlayer::put_ball(Vec2 place) {
  point_at(at_height(place, session.current.match().state().table().radius(BallRole::cue)));
  pull_trigger(grip());
}

void VrPlayer::address(const Strike& strike, double gap) {
  const CueSettings& settings = session.preferences().cue;
  const BallsInPlay in_play = balls_in_play(session.current.match().state());
  const std::size_t index = in_play.index_of(addressed.value_or(shooter.struck()));
  const Delivery line{in_play.balls[index].motion.position, strike, settings};
  const Vec3 tip = line.tip_at_contact() - gap * line.axis();
  const bool real = settings.mode == CueMode::real_cue;
  const Attitude turn = turn_between(settings.mount.axis, line.axis());
  const Vec3 hand = tip - (real ? turned(turn, settings.mount.tip) : settings.grip_to_tip * line.axis());
  body.hands[grip()].pose = in_room({hand, turn});
  if (body.hands[grip()].trigger == 0) body.hands[bridge()].pose = in_room(facing(tip - 0.2 * line.axis(), tip));
  move();
}

void VrPlayer::stroke(const Strike& strike) {
  const bool real = session.preferences().cue.mode == CueMode::real_cue;
  const Vec3 axis = Delivery{.aim = strike}.axis();
  VirtualController& hand = body.hands[grip()];
  // A busy machine can starve the sampler, which the guards rightly take for lost tracking.
  for (int attempt = 0; attempt < 10 && shooter.may_shoot(); ++attempt) {
    address(strike, 0.1);
    hold_still(0.15);  // For the smoothing to settle.
    hand.trigger = real ? 0 : 1;
    move();
    await([&] { return client.controls().cue().drawn().armed; });
    // Monado's poses leap, so the tip waits by the ball, at speed, until the guards have forgotten that.
    hand.velocity = client.controls().locomotion().room().inverse().turn * ((strike.speed / speed_ratio) * axis);
    address(strike, 0.004);
    hold_still(0.05);
    hand.pose.position += client.controls().locomotion().room().inverse().turn * (0.008 * axis);
    const std::size_t before = session.current.match().history().size();
    move();
    hold_still(0.02);
    hand.velocity = {};
    hand.trigger = 0;
    move();
    if (session.current.match().history().size() > before) return;
  }
}

EyePictures VrPlayer::screenshot(const QString& name) {
  std::optional<EyePictures> taken;
  await([] { return true; });
  client.headset().request_pictures();
  await([&] { return (taken = client.headset().take_pictures()).has_value(); });
  EyePictures eyes = taken.value_or(EyePictures{});
  QImage both(2 * eyes.left.width(), eyes.left.height(), QImage::Format_RGB32);
  QPainter painter(&both);
  painter.drawImage(0, 0, eyes.left);
  painter.drawImage(eyes.left.width(), 0, eyes.right);
  painter.end();
  if (!both.save(QCoreApplication::applicationDirPath() + "/" + name + ".png")) throw std::runtime_error("cannot save");
  return eyes;
}

}  // namespace cuelock::test
