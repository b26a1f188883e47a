// The part of Hands that brings the table within reach, and keeps the panels in sight.
#include <algorithm>

#include "sim/math/elementary.hpp"
#include "sim/table/plan.hpp"
#include "vrclient/hands.hpp"

namespace cuelock::vrclient {
namespace {

constexpr double slide_speed = 1.2;  ///< m/s, at the stick's limit.
constexpr double rest_speed = 0.08;
constexpr double turn_speed_deg = 60;
constexpr double menu_distance = 1.05;
constexpr double board_distance = 2.3;
/// Of its sheet's centre above the cloth, at which it hides nothing of a snooker table from a standing player.
constexpr double board_height = 1.02;

/// With a dead zone, and slow near it.
Vec2 response(Vec2 stick) {
  const double push = std::max(0.0, (length(stick) - 0.2) / 0.8);
  return push > 0 ? (push * push) * unit(stick) : Vec2{};
}

/// From (right, forward) to the table's axes.
Vec2 as_seen(Vec2 step, const Frame& head) {
  const Vec2 ahead = heading(yaw_of(head));
  return step.y * ahead - step.x * perpendicular(ahead);
}

Frame ahead_of(const Frame& head, double distance, double height) {
  return upright(at_height(plan(head.position) + distance * heading(yaw_of(head)), height), yaw_of(head));
}

}  // namespace

Vec2 Hands::cue_ball_place() const {
  if (const std::optional<Carried>& carried = sitting_.shooter.carried()) return carried->at;
  if (sitting_.club.may_act()) return sitting_.shooter.struck_place();
  const MatchState& shown = sitting_.club.projector().state();
  return metres(shown.now.balls[shown.game().own_ball(shown.now)].value_or(Place{}));
}

void Hands::face_table() {
  const Box box = bounds(sitting_.club.contest().state().table());
  if (placed_) {
    go_to_cue_ball();
  } else {
    stance_.stand_behind({box.low.x + 0.5, 0}, 0, head());
  }
  placed_ = true;
  opening_ = 0;
  board_in_room_.reset();
  overhead_.reset();
  grabbed_.reset();
}

void Hands::go_to_cue_ball() {
  stance_.stand_behind(cue_ball_place(), yaw_of(head()), head());
}

void Hands::snap_turn(int step) {
  stance_.orbit(cue_ball_place(), step * sitting_.club.preferences().snap_deg);
}

void Hands::slide_table(Vec2 step) {
  stance_.walk(-as_seen(step, head()));
}

void Hands::look_from_above() {
  // The table comes to wherever the player is looking, so the view cuts and never moves.
  overhead_ =
      overhead_view(sitting_.club.contest().state().table(), yaw_of(head())) * frame_of(frame_.head.pose).inverse();
  glancing_ = false;
}

void Hands::toggle_rest() {
  if (has_rest()) return cue_.set_rest(std::nullopt);
  const Table& table = sitting_.club.contest().state().table();
  const Vec2 place = cue_ball_place() - 0.2 * heading(angle_deg(cue_ball_place() - plan(head().position)));
  cue_.set_rest(at_height(place, table.radius(BallRole::cue) + 0.025));
}

void Hands::fit_cue(bool by_pivots) {
  // Across the player at the table's height, where real furniture can hold the cue still.
  const Vec2 ahead = heading(yaw_of(head()));
  const Vec2 along = grip() == HandSide::right ? perpendicular(ahead) : -perpendicular(ahead);
  const double height = sitting_.club.contest().state().table().rail_height() + 0.02;
  const CueLine ghost{at_height(plan(head().position) + 0.5 * ahead + 0.8 * along, height), at_height(along, 0)};
  cue_.fitting.emplace(by_pivots ? std::nullopt : std::optional(ghost));
}

std::optional<std::string> Hands::fitting() const {
  return cue_.fitting ? std::optional(cue_.fitting->instructions()) : std::nullopt;
}

void Hands::move(double seconds) {
  if (overhead_ || cue_.fitting || !placed_) return;
  seconds = std::min(seconds, 0.1);
  const ControllerState& other = frame_.hands[bridge()];
  const Vec2 push = frame_.hands[grip()].stick;
  if (buttons_[bridge()].squeeze.held && other.grip.tracked) {
    const Vec2 hand = plan(room() * other.grip.pose.position);
    const Vec2 held = grabbed_.value_or(hand);
    grabbed_ = held;
    stance_.walk(held - hand);
    stance_.orbit(held, turn_speed_deg * seconds * response(push).x);
    return;
  }
  grabbed_.reset();
  if (buttons_[grip()].stick.pressed) {
    if (std::abs(push.x) > std::abs(push.y)) {
      snap_turn(push.x > 0 ? 1 : -1);
    } else if (push.y > 0) {
      go_to_cue_ball();
    }
  }
  const Vec2 slide = seconds * response(other.stick);
  if (slide == Vec2{}) return;
  if (const std::optional<Vec3>& rest = cue_.rest()) {
    cue_.set_rest(*rest + at_height(as_seen(rest_speed * slide, head()), 0));
  } else {
    slide_table(-slide_speed * slide);
  }
}

void Hands::hang_panes() {
  // They hang in the room and not by the table, so that moving the table leaves them where they were.
  const Frame eyes = head();
  const Frame to_room = room().inverse();
  if (opening_ != sitting_.menu.openings()) {
    opening_ = sitting_.menu.openings();
    menu_in_room_ = to_room * ahead_of(eyes, menu_distance, std::max(eyes.position.z - 0.22, 0.5));
  }
  menu_pane.frame = room() * menu_in_room_;

  const Frame wanted = ahead_of(eyes, board_distance, board_height);
  const Frame hung = board_in_room_ ? room() * *board_in_room_ : wanted;
  const bool in_sight = length(hung.position - wanted.position) < 0.9 * board_distance;
  board_pane.frame = in_sight ? hung : wanted;
  board_pane.frame.position.z = wanted.position.z;
  board_in_room_ = to_room * board_pane.frame;
}

}  // namespace cuelock::vrclient
