#include "vrclient/matches/free_practice.hpp"

#include <algorithm>

#include "sim/rules/placement.hpp"
#include "sim/table/plan.hpp"
#include "vrclient/matches/unrefereed_shot.hpp"

namespace cuelock::vrclient {
namespace {

MatchState empty_table(const Game& game, const Table& table) {
  return {std::make_shared<const MatchSetup>(MatchSetup{game, table, {}}), {Places(game.ball_names().size()), {}}};
}

}  // namespace

std::optional<std::string> place_fault(const MatchState& state, BallId ball, Vec2 centre) {
  const Table& table = state.table();
  if (!contains(bounds(table), centre)) return "That place is off the table.";
  if (ball == state.game().own_ball(state.now))
    return placement_fault(state.game(), table, state.now, place_at(centre));
  centre = metres(place_at(centre));
  if (table.over_pocket(centre)) return "That place is in a pocket.";
  if (table.cushion_gap(centre, role_of(ball)) < 0) return "That place is inside a cushion.";
  for (BallId other = 0; other < state.now.balls.size(); ++other) {
    const std::optional<Place>& place = state.now.balls[other];
    const double reach = table.radius(role_of(ball)) + table.radius(role_of(other));
    if (other != ball && place && length(metres(*place) - centre) < reach) return "That place overlaps a ball.";
  }
  return std::nullopt;
}

std::optional<Vec2> free_place(const MatchState& state, BallId ball, Vec2 wanted) {
  if (!place_fault(state, ball, wanted)) return wanted;
  constexpr int cells = 24;
  const Box box = bounds(state.table());
  std::optional<Vec2> best;
  for (int cell = 0; cell < cells * cells; ++cell) {
    const int row = cell / cells;
    const Vec2 point{std::lerp(box.low.x, box.high.x, (cell % cells + 0.5) / cells),
                     std::lerp(box.low.y, box.high.y, (row + 0.5) / cells)};
    if ((!best || length(point - wanted) < length(*best - wanted)) && !place_fault(state, ball, point)) best = point;
  }
  return best;
}

FreePractice::FreePractice(const Game& game, const Table& table, std::uint64_t seed)
    : Match(MatchKind::practice, empty_table(game, table), {}, 0), random_(seed) {
  rack();
}

void FreePractice::rack() {
  MatchState next{state().setup, {Places(state().now.balls.size()), {}}};
  Situation& now = next.now;
  if (!next.game().table_fault(next.table())) {
    next.game().rack(next.table(), now, random_);
  } else {
    // The game does not suit this table, which can still be tried with a few balls.
    for (BallId ball = 1; ball < std::min<std::size_t>(now.balls.size(), 4); ++ball) {
      const Vec2 wanted{0.15 * static_cast<double>(ball), 0.1 * (static_cast<double>(ball) - 2)};
      if (const auto place = free_place(next, ball, wanted)) now.balls[ball] = place_at(*place);
    }
  }
  set_out(now.balls);
}

void FreePractice::set_out(const Places& balls) {
  record({0, act::Rack{}}, {unrefereed_position(state().setup, balls)});
}

void FreePractice::remove(BallId ball) {
  Places balls = state().now.balls;
  balls[ball].reset();
  record({0, act::PlaceBall{state().game().ball_names()[ball]}}, {unrefereed_position(state().setup, balls)});
}

void FreePractice::proceed() {
  if (needs_rack()) rack();
}

bool FreePractice::needs_rack() const {
  const auto any_up = [](const MatchState& when) { return on_table(when.now.balls).reset(cue_ball).any(); };
  const PlayedAction& last = *history_.back();
  return last.action.is<act::Shoot>() && any_up(last.before) && !any_up(last.step.state);
}

void FreePractice::undo() {
  if (!can_undo()) return;
  history_.pop_back();
  // The shot that cleared the table goes with the rack that followed it.
  if (needs_rack()) history_.pop_back();
}

std::optional<std::string> FreePractice::act(const Action& action, std::optional<StrokeTrace> trace) {
  if (const auto* placing = std::get_if<act::PlaceBall>(&action.body)) {
    const std::optional<BallId> ball = find_ball(state().game(), placing->ball);
    if (!ball) return "There is no such ball.";
    if (auto fault = place_fault(state(), *ball, metres(placing->place))) return fault;
    Places balls = state().now.balls;
    balls[*ball] = placing->place;
    record(action, {unrefereed_position(state().setup, balls)});
    return std::nullopt;
  }
  const auto* shot = std::get_if<act::Shoot>(&action.body);
  if (shot == nullptr) return "With no referee, there is only placing and shooting.";
  auto played = unrefereed_shot(state(), *shot);
  if (!played) return played.error();
  record(action, (*std::move(played)).step, true, std::move(trace));
  return std::nullopt;
}

}  // namespace cuelock::vrclient
