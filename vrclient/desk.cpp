#include "vrclient/desk.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <utility>

#include "sim/math/elementary.hpp"

namespace cuelock::vrclient {
namespace {

constexpr double degrees_a_pixel = 0.12;
constexpr double fine_share = 0.04;
constexpr double stroke_metres_a_pixel = 0.0007;

/// A head that is down over the cue, for the opponent to see.
netcode::Presence presence_of(const std::optional<scene::CuePose>& cue) {
  if (!cue) return {};
  const scene::Viewpoint eyes{cue->tip, angle_deg(plan(cue->axis)),
                              20 + angle_deg({length(plan(cue->axis)), -cue->axis.z}) / 2, 0.8};
  const scene::Turn turn = eyes.turn();
  return {CueLine{cue->tip - usual_tip_radius * cue->axis, cue->axis},
          netcode::HeadPose{eyes.eye(), {turn.v.x, turn.v.y, turn.v.z, turn.w}}};
}

}  // namespace

Desk::Desk(Club& club) : sitting_(club) {
  clock_.start();
  tick();
}

void Desk::tick() {
  const double before = std::exchange(ticked_, now());
  const double seconds = ticked_ - before;
  sitting_.begin_frame(seconds);
  cue_.follow();
  camera_.follow(sitting_.club, sitting_.shooter, cue_, rig_.aspect(), seconds);
  const scene::Viewpoint& view = camera_.view();
  if (view.eye() != rig_.view().eye() || view.target != rig_.view().target) rig_.set_view(view);
  const std::optional<scene::CuePose> pose = cue_.pose();
  sitting_.end_frame({pose}, presence_of(pose), seconds);

  const Strike& strike = cue_.strike();
  const Hint* hint = sitting_.club.hint();
  const double advised = hint != nullptr && hint->shoot ? spring_for(strike_of(hint->shoot->shot).speed) : 0;
  const std::tuple shown(sitting_.shooter.may_shoot(), QPointF(strike.side, strike.vertical), strike.elevation_deg,
                         cue_.spring(), advised);
  if (shown != std::tie(aiming_, tip_, elevation_, spring_, advised_spring_)) {
    std::tie(aiming_, tip_, elevation_, spring_, advised_spring_) = shown;
    stroking_ = stroking_ && aiming_;
    Q_EMIT cueChanged();
  }
  if (sitting_.menu.leaving != Menu::Leaving::no) Q_EMIT leaving();
}

std::optional<Vec2> Desk::cloth_at(double x, double y) const {
  return scene::meet_level(rig_.ray_through(x, y), sitting_.club.contest().state().table().radius(BallRole::cue));
}

void Desk::press(double x, double y, int button) {
  pointer_ = {x, y};
  Shooter& shooter = sitting_.shooter;
  dragging_ = button != Qt::LeftButton || shooter.may_shoot();
  const std::optional<Vec2> point = cloth_at(x, y);
  if (button != Qt::LeftButton || !point || sitting_.menu.is_open()) return;
  if (shooter.may_shoot() && camera_.overhead) cue_.point_at(*point);
  shooter.point_at(*point);
  shooter.click();
}

void Desk::move(double x, double y, int buttons, int modifiers) {
  const Vec2 step = Vec2{x, y} - std::exchange(pointer_, {x, y});
  Shooter& shooter = sitting_.shooter;
  if (sitting_.menu.is_open()) return;
  if (stroking_) return cue_.slide(-stroke_metres_a_pixel * step.y, now());
  const std::optional<Vec2> point = cloth_at(x, y);
  if (point) shooter.point_at(*point);
  const bool fine = (modifiers & Qt::ShiftModifier) != 0;
  if ((buttons & Qt::RightButton) != 0) return camera_.look(-0.25 * step.x, 0.2 * step.y);
  if ((buttons & Qt::LeftButton) == 0 || !dragging_ || !shooter.may_shoot()) return;
  if (camera_.overhead && !fine) {
    if (point) cue_.point_at(*point);
    return;
  }
  cue_.turn(-degrees_a_pixel * (fine ? fine_share : 1) * step.x);
  camera_.look_along_cue();
  if (!fine) camera_.look(0, 0.06 * step.y);
}

void Desk::letGo() {
  stroking_ = false;
  cue_.let_go();
  Q_EMIT cueChanged();
}

void Desk::type(int key, const QString& text, int modifiers) {
  Panels& panels = sitting_.panels;
  if (key == Qt::Key_Return || key == Qt::Key_Enter) return panels.enter();
  if (key == Qt::Key_Backspace) return panels.erase();
  if (key == Qt::Key_V && (modifiers & Qt::ControlModifier) != 0) {
    return panels.type(QGuiApplication::clipboard()->text().simplified());
  }
  if (!text.isEmpty() && text.front().isPrint()) panels.type(text);
}

void Desk::command(int key, bool fine) {
  Club& club = sitting_.club;
  switch (key) {
    case Qt::Key_Left:
    case Qt::Key_Right:
      return cue_.turn((key == Qt::Key_Left ? 1 : -1) * (fine ? 0.01 : 0.25));
    case Qt::Key_Up:
    case Qt::Key_Down:
      return cue_.set_elevation(cue_.strike().elevation_deg + (key == Qt::Key_Up ? 1 : -1));
    case Qt::Key_S:
      stroking_ = aiming_;
      return Q_EMIT cueChanged();
    case Qt::Key_V:
      camera_.overhead = !camera_.overhead;
      return;
    case Qt::Key_R:
      return club.review_last_shot();
    case Qt::Key_U:
      return club.undo();
    case Qt::Key_H:
      return club.ask_for_hint();
    case Qt::Key_B:
      return sitting_.shooter.set_choosing(!sitting_.shooter.choosing());
    case Qt::Key_M:
      return sitting_.shooter.lift_cue_ball();
    case Qt::Key_Space:
      return club.projector().skip();
    default:
      return;
  }
}

void Desk::keyDown(int key, const QString& text, int modifiers) {
  Menu& menu = sitting_.menu;
  if (key == Qt::Key_Escape) {
    const bool drawn_back = stroking_ || spring_ > 0;
    letGo();
    if (menu.is_open()) return sitting_.panels.back();
    if (!drawn_back) menu.open();
  } else if (menu.typing()) {
    type(key, text, modifiers);
  } else if (!menu.is_open()) {
    command(key, (modifiers & Qt::ShiftModifier) != 0);
  } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
    const std::vector<Row> rows = menu.page().rows;
    const auto usual = std::ranges::find(rows, true, &Row::strong);
    if (usual != rows.end()) sitting_.panels.press(QString::fromStdString(usual->key()));
  }
}

void Desk::keyUp(int key) {
  if (key == Qt::Key_S && stroking_) letGo();
}

}  // namespace cuelock::vrclient
