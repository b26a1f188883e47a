#include "tests/vrclient/visor/wearer.hpp"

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
  return length(a.position - b.position) < 1e-5 &&
         std::min((a.orientation - b.orientation).length(), (a.orientation + b.orientation).length()) < 1e-5F;
}

bool has_seen(const ControllerState& seen, const VirtualController& sent) {
  return (!sent.tracked || near(seen.grip.pose, sent.pose)) && seen.grip.tracked == sent.tracked &&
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

Wearer::Wearer(Monado& monado, const std::string& home, const HeadsetOptions& options)
    : club(home, InputKind::vr), visor(club, options), monado_(monado) {
  move();
}

void Wearer::update(const HeadsetFrame& latest) {
  frame = latest;
  if (impatient) club.projector().skip();
  visor.update(latest);
}

void Wearer::await(const std::function<bool()>& met) {
  try {
    run_frames_until(visor.headset(), *this, met);
  } catch (const std::runtime_error& error) {
    const vrclient::Scoreboard board = vrclient::scoreboard(club, shooter);
    throw std::runtime_error(std::string(error.what()) + "; the player reads: " + visor.sitting().menu.page().title +
                             " / " + board.prompt + " / " + board.notice);
  }
}

void Wearer::move() {
  monado_.send(body);
  await([&] {
    return frame.state == HeadsetState::focused && near(frame.head.pose, body.head) &&
           has_seen(frame.hands.left, body.hands.left) && has_seen(frame.hands.right, body.hands.right);
  });
}

void Wearer::hold_still(double seconds) {
  const double until = headset_clock() + seconds;
  await([&] { return headset_clock() > until; });
  await([] { return true; });
}

void Wearer::tap(HandSide side, bool VirtualController::* button) {
  for (const bool down : {true, false}) {
    body.hands[side].*button = down;
    move();
  }
}

void Wearer::pull_trigger(HandSide side) {
  for (const double level : {1, 0}) {
    body.hands[side].trigger = level;
    move();
  }
}

void Wearer::flick(HandSide side, Vec2 stick) {
  for (const Vec2 push : {stick, Vec2{}}) {
    body.hands[side].stick = push;
    move();
  }
}

const vrclient::Pane& Wearer::pane() {
  return visor.sitting().menu.is_open() ? visor.hands().menu_pane : visor.hands().board_pane;
}

QQuickItem* Wearer::find(const std::string& name) {
  QQuickItem* found = nullptr;
  search(*pane().sheet, QString::fromStdString(name), found);
  return found;
}

bool Wearer::sees(const std::string& name) {
  return find(name) != nullptr;
}

RoomPose Wearer::in_room(const vrclient::Frame& on_table) const {
  const vrclient::Frame seen = visor.hands().room().inverse() * on_table;
  return {seen.position, to_qt(seen.turn)};
}

void Wearer::look(Vec3 from, Vec3 at) {
  body.head = in_room(facing(from, at));
  move();
}

void Wearer::point_at(Vec3 target) {
  const Vec3 hand = body.head.position + Vec3{grip() == HandSide::left ? -0.2 : 0.2, -0.3, -0.35};
  body.hands[grip()].pose = in_room(facing(visor.hands().room() * hand, target));
  move();
}

void Wearer::hover(const std::string& name) {
  await([&] { return sees(name); });
  const QQuickItem& item = *find(name);
  point_at(pane().place_of(item.mapToScene({item.width() / 2, item.height() / 2})));
}

void Wearer::click(const std::string& name) {
  hover(name);
  pull_trigger(grip());
}

void Wearer::type(const std::string& text) {
  for (const char letter : text) click(std::string("key ") + letter);
}

void Wearer::put_ball(Vec2 place) {
  point_at(at_height(place, club.contest().state().table().radius(BallRole::cue)));
  pull_trigger(grip());
}

void Wearer::address(const Strike& strike, double gap) {
  const CueSettings& settings = club.preferences().cue;
  const BallsInPlay in_play = balls_in_play(club.contest().state());
  const std::size_t index = in_play.index_of(addressed.value_or(shooter.struck()));
  const Delivery line{in_play.balls[index].motion.position, strike, settings};
  const Vec3 tip = line.tip_at_contact() - gap * line.axis();
  const bool real = settings.mode == CueMode::real_cue;
  const Attitude turn = turn_between(settings.mount.axis, line.axis());
  const Vec3 hand = tip - (real ? turned(turn, settings.mount.tip) : settings.grip_to_tip * line.axis());
  body.hands[grip()].pose = in_room({hand, {turn.w, {turn.x, turn.y, turn.z}}});
  if (body.hands[grip()].trigger == 0) body.hands[bridge()].pose = in_room(facing(tip - 0.2 * line.axis(), tip));
  move();
}

void Wearer::stroke(const Strike& strike) {
  const bool real = club.preferences().cue.mode == CueMode::real_cue;
  const Vec3 axis = Delivery{.aim = strike}.axis();
  VirtualController& hand = body.hands[grip()];
  // A busy machine can starve the sampler, which the guards rightly take for lost tracking.
  for (int attempt = 0; attempt < 10 && shooter.may_shoot(); ++attempt) {
    address(strike, 0.1);
    hold_still(0.15);  // For the smoothing to settle.
    hand.trigger = real ? 0 : 1;
    move();
    await([&] { return visor.hands().cue().drawn().armed; });
    // Monado's poses leap, so the tip waits by the ball, at speed, until the guards have forgotten that.
    hand.velocity = visor.hands().room().inverse().turn * ((strike.speed / speed_ratio) * axis);
    address(strike, 0.004);
    hold_still(0.05);
    hand.pose.position += visor.hands().room().inverse().turn * (0.008 * axis);
    const std::size_t before = club.contest().history().size();
    move();
    hold_still(0.02);
    hand.velocity = {};
    hand.trigger = 0;
    move();
    if (club.contest().history().size() > before) return;
  }
}

EyePictures Wearer::photograph(const QString& name) {
  std::optional<EyePictures> taken;
  await([] { return true; });
  visor.headset().request_pictures();
  await([&] { return (taken = visor.headset().take_pictures()).has_value(); });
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
