#include "vrclient/controls/shooter.hpp"

#include "sim/rules/placement.hpp"

namespace cuelock::vrclient {

void Shooter::follow() {
  // The client takes an extension for a player who is busy, who must not lose the stroke or the ball in their hand.
  const History& history = current_.match().history();
  if (acting_ && !history.empty() && history.back()->action.is<act::Extend>() && current_.may_act())
    state_version_ = current_.playback().state_version();
  if (acting_ != current_.may_act() || state_version_ != current_.playback().state_version()) begin_visit();
  follow_hint();
}

void Shooter::follow_hint() {
  const Hint* hint = hints_.hint();
  if (hint == nullptr || hint->positions.back().balls != state().now.balls) return hinted_.reset();
  const std::optional<act::Shoot>& shoot = hint->shoot;
  if (hinted_ || !shoot || state().now.rules.phase != Phase::shoot) return;
  hinted_ = shoot->shot;
  choose_ball(find_ball(state().game(), shoot->ball).value_or(cue_ball));
  if (const auto intent = intent_of(state(), *shoot); intent && must_call()) {
    call_ = intent->pot;
    by_hand_ = call_.has_value();
    safety_ = intent->safety;
  }
}

void Shooter::begin_visit() {
  acting_ = current_.may_act();
  choosing_ = false;
  state_version_ = current_.playback().state_version();
  ++visits_;
  carried_.reset();
  pointed_.reset();
  aimed_.reset();
  predicted_.reset();
  foreseen_foul_.reset();
  if (current_.free_practice() == nullptr) arranging_ = false;
  // A call is kept through a replay or a lost connection, and cleared when the turn passes.
  const RulesState& rules = state().now.rules;
  const bool ours = rules.phase == Phase::shoot && current_.match().plays(rules.turn);
  if (!ours || (call_ && !call_rule().nameable[call_->ball])) {
    call_obvious();
    call_.reset();
  }
  if (acting_ && rules.phase == Phase::place) lift(state().game().own_ball(state().now));
}

BallId Shooter::struck() const {
  const Game& game = state().game();
  return chosen_ && game.strikable(state().now)[*chosen_] ? *chosen_ : game.own_ball(state().now);
}

Vec2 Shooter::struck_place() const {
  return metres(state().now.balls[struck()].value_or(Place{}));
}

bool Shooter::may_choose_ball() const {
  return current_.may_act() && state().now.rules.phase == Phase::shoot && !carried_ && !arranging_ &&
         state().game().strikable(state().now).count() > 1;
}

void Shooter::choose_ball(BallId ball) {
  set_choosing(false);
  if (ball == struck() || !may_choose_ball()) return;
  chosen_ = ball;
  aimed_.reset();
  predicted_.reset();
}

void Shooter::set_choosing(bool on) {
  choosing_ = on && may_choose_ball();
  pointed_.reset();
}

bool Shooter::may_shoot() const {
  return acting_ && current_.may_act() && state().now.rules.phase == Phase::shoot && !pointing();
}

void Shooter::lift(BallId ball) {
  const std::optional<Place>& place = state().now.balls[ball];
  const Game& game = state().game();
  const bool own = ball == game.own_ball(state().now);
  const Vec2 usual =
      own ? metres(default_place(game, state().table(), state().now)) : Vec2{0, foot_spot(state().table()).y};
  carried_ = CarriedBall{ball};
  point_at(place ? metres(*place) : free_place(state(), ball, usual).value_or(usual));
}

bool Shooter::may_lift_cue_ball() const {
  const RulesState& rules = state().now.rules;
  return may_shoot() && rules.hand != Hand::none && rules.placements < max_placements;
}

void Shooter::lift_cue_ball() {
  if (may_lift_cue_ball()) lift(state().game().own_ball(state().now));
}

void Shooter::set_arranging(bool on) {
  arranging_ = on && current_.free_practice() != nullptr;
  choosing_ = false;
  pointed_.reset();
  if (carried_ && state().now.rules.phase != Phase::place) carried_.reset();
}

bool Shooter::may_add_ball() const {
  return arranging_ && !carried_ && current_.may_act() &&
         on_table(state().now.balls).count() < state().now.balls.size();
}

void Shooter::add_ball() {
  if (may_add_ball()) lift(lowest(~on_table(state().now.balls)));
}

BallSet Shooter::offered() const {
  return choosing_ ? state().game().strikable(state().now) : on_table(state().now.balls);
}

void Shooter::point_at(Vec2 point) {
  if (carried_) {
    carried_->at = point;
    carried_->fault = place_fault(state(), carried_->ball, point);
    return;
  }
  pointed_.reset();
  if (!pointing() || !current_.may_act()) return;
  const BallSet candidates = offered();
  double nearest = 2.5 * state().table().radius(BallRole::object);
  for (BallId ball = 0; ball < state().now.balls.size(); ++ball) {
    const std::optional<Place>& place = state().now.balls[ball];
    if (!place || !candidates[ball] || length(metres(*place) - point) >= nearest) continue;
    nearest = length(metres(*place) - point);
    pointed_ = ball;
  }
}

void Shooter::click() {
  if (!current_.may_act()) return;
  if (!carried_) {
    if (const std::optional<BallId> ball = pointed_) choosing_ ? choose_ball(*ball) : lift(*ball);
    pointed_.reset();
    return;
  }
  const CarriedBall held = *carried_;
  if (held.fault) {
    FreePractice* practice = current_.free_practice();
    const bool dropped = practice != nullptr && held.ball != cue_ball && state().table().over_pocket(held.at);
    if (dropped) practice->remove(held.ball);
    return;
  }
  current_.act(act::PlaceBall{state().game().ball_names()[held.ball], place_at(held.at)});
}

CallRule Shooter::call_rule() const {
  const bool due = current_.match().refereed() && state().now.rules.phase == Phase::shoot;
  return due ? state().game().call_rule(state().now) : CallRule{};
}

void Shooter::aim(const std::optional<Strike>& strike) {
  if (!strike || !may_shoot() || strike_fault(*strike)) {
    aimed_.reset();
    predicted_.reset();
    foreseen_foul_.reset();
    return;
  }
  const bool needs_path = must_call() || has_guide();
  if (aimed_ == quantised(*strike) && predicted_.has_value() == needs_path) return;
  aimed_ = quantised(*strike);
  foreseen_foul_ = current_.match().refereed() ? foreseen_tip_foul(state(), struck(), *strike) : std::nullopt;
  if (!needs_path) return predicted_.reset();
  const AimPath& predicted = predicted_.emplace(aim_path(state(), struck(), *strike));
  if (must_call() && !by_hand_) call_ = obvious_call(state(), predicted);
}

bool Shooter::has_guide() const {
  if (const Exercise* exercise = current_.match().exercise(); exercise != nullptr && !exercise->allows_guide)
    return false;
  return current_.match().kind() == MatchKind::online ? state().options().aiming_guide : preferences_.guide;
}

const AimPath* Shooter::guide() const {
  return has_guide() && predicted_ ? &*predicted_ : nullptr;
}

bool Shooter::shoot(const Shot& shot, std::optional<StrokeTrace> trace) {
  if (!may_shoot()) return false;
  act::Shoot body{.ball = state().game().ball_names()[struck()], .shot = shot};
  if (must_call()) {
    // The call that the player saw is kept, even if the stroke went another way.
    if (!call_) call_ = obvious_call(state(), aim_path(state(), struck(), strike_of(shot)));
    body = declared_shot(state(), struck(), shot, call());
  }
  if (!current_.act(body, std::move(trace))) return false;
  call_obvious();
  call_.reset();
  return true;
}

void Shooter::call_obvious() {
  by_hand_ = safety_ = false;
  aimed_.reset();
}

void Shooter::step_called_ball(int step) {
  const CallRule rule = call_rule();
  const BallSet& on = rule.nameable;
  if (on.none()) return;
  Pot pot = call_.value_or(Pot{lowest(on), rule.what == Declare::ball ? no_pocket : 0});
  const std::size_t count = state().now.balls.size();
  do {
    pot.ball = (pot.ball + count + step) % count;
  } while (!on[pot.ball] && step != 0);
  call_ = pot;
  by_hand_ = true;
  safety_ = false;
}

void Shooter::step_called_pocket(int step) {
  step_called_ball(0);
  const auto count = static_cast<int>(state().table().pockets().size());
  if (call_ && call_->pocket != no_pocket && count > 0) call_->pocket = (call_->pocket + count + step) % count;
}

}  // namespace cuelock::vrclient
