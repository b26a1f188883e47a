#include "sim/ball_return/potted_balls.hpp"

#include <algorithm>
#include <utility>

#include "sim/ball_return/ball_return.hpp"
#include "sim/ball_return/pile.hpp"
#include "sim/ball_return/potted_ball_name.hpp"
#include "sim/match/apply.hpp"

namespace cuelock {
namespace {

/// Between shots, a net's balls beyond these are moved to the emptiest one, as a referee would move them.
constexpr std::ptrdiff_t net_capacity = 6;
constexpr double longest_resettling = 8;  // s

bool in_net(const PottedBall& ball, std::size_t pocket) {
  return ball.holder == Holder::net && ball.pocket == pocket;
}

std::ptrdiff_t count_in_net(const PottedBalls& potted_balls, std::size_t pocket) {
  return std::ranges::count_if(potted_balls.balls, [&](const PottedBall& ball) { return in_net(ball, pocket); });
}

void settle_net(const Table& table, PottedBalls& potted_balls, std::size_t pocket) {
  Pile pile(container_of(net_of(table, pocket)), table.spec().gravity);
  for (const PottedBall& ball : potted_balls.balls) {
    if (in_net(ball, pocket)) pile.add({.position = ball.position}, ball.attitude, body(table, ball.role));
  }
  pile.wake();
  for (double time = 0; !pile.asleep() && time < longest_resettling;) time += pile.step();
  std::size_t index = 0;
  for (PottedBall& ball : potted_balls.balls) {
    if (!in_net(ball, pocket)) continue;
    ball.position = pile.balls()[index].motion.position;
    ball.attitude = pile.balls()[index++].attitude;
  }
}

void rebalance_nets(const Table& table, const PottedBalls& before, PottedBalls& potted_balls) {
  const std::size_t pockets = table.pockets().size();
  for (std::size_t pocket = 0; pocket < pockets; ++pocket) {
    if (count_in_net(potted_balls, pocket) != count_in_net(before, pocket)) settle_net(table, potted_balls, pocket);
  }
  // The newest are on top.
  for (std::size_t index = potted_balls.balls.size(); index-- > 0;) {
    PottedBall& ball = potted_balls.balls[index];
    if (ball.holder == Holder::net && count_in_net(potted_balls, ball.pocket) <= net_capacity) continue;
    std::size_t emptiest = 0;
    for (std::size_t pocket = 1; pocket < pockets; ++pocket) {
      if (count_in_net(potted_balls, pocket) < count_in_net(potted_balls, emptiest)) emptiest = pocket;
    }
    if (count_in_net(potted_balls, emptiest) >= net_capacity) return;
    const std::size_t from = ball.pocket;
    const double radius = table.radius(ball.role);
    const Vec2 aside = 0.3 * radius * Vec2{1, static_cast<double>(index % 3) - 1};
    ball.holder = Holder::net;
    ball.pocket = emptiest;
    ball.position = at_height(plan(net_of(table, emptiest).centre) + aside, 0);
    settle_net(table, potted_balls, from);
    settle_net(table, potted_balls, emptiest);
  }
}

/// Closes up the queue. Balls that are held behind the bar stay there.
void close_up_tray(const Table& table, PottedBalls& potted_balls) {
  const Tray tray = tray_of(table);
  const auto place_in_queue = [&](const PottedBall& ball) {
    return ball.holder == Holder::tray ? dot(ball.position - tray.stop, tray.uphill) : never;
  };
  std::ranges::stable_sort(potted_balls.balls, {}, place_in_queue);
  double queue = 0;
  for (PottedBall& ball : potted_balls.balls) {
    if (ball.holder == Holder::hidden && potted_balls.bar_down) continue;
    const double radius = table.radius(ball.role);
    ball.holder = queue + 2 * radius <= tray.length ? Holder::tray : Holder::hidden;
    ball.position = place_in_tray(tray, queue + radius, radius);
    queue += 2 * radius;
  }
}

/// In bar billiards the referee fills the tray too: at the start, and with balls that are taken off the table.
template <class InUse>
void fill_tray_from_state(const MatchState& state, PottedBalls& potted_balls, InUse in_use) {
  const Tray tray = tray_of(state.table());
  const std::optional<BallSet> held = state.game().held_by_bar(state.now.rules);
  potted_balls.bar_down = held.has_value();
  for (BallId ball = 0; ball < state.now.balls.size(); ++ball) {
    if (in_use(ball)) continue;
    const std::string& name = state.game().ball_names()[ball];
    const auto found = std::ranges::find(potted_balls.balls, name, own_name);
    PottedBall& potted_ball = found != potted_balls.balls.end()
                                  ? *found
                                  : potted_balls.balls.emplace_back(PottedBall{name, role_of(ball), Holder::hidden});
    const Holder holder = held && (*held)[ball] ? Holder::hidden : Holder::tray;
    if (std::exchange(potted_ball.holder, holder) != holder) potted_ball.position = place_in_tray(tray, tray.length, 0);
  }
}

}  // namespace

PottedBalls after_shot(const Table& table, const PottedBalls& before, const Timeline& shot, std::span<const Ball> balls,
                       std::span<const std::string> names) {
  std::vector<BallRole> roles;
  roles.reserve(balls.size());
  for (const Ball& ball : balls) roles.push_back(ball.role);
  const std::vector<Potting> pots = pottings(shot, roles);
  if (pots.empty()) return before;
  PottedBalls after = BallReturn(table, before, pots).after();
  for (std::size_t index = 0; index < pots.size(); ++index) {
    after.balls[before.balls.size() + index].name = names[pots[index].ball];
  }
  return after;
}

PottedBalls matched_to_state(const PottedBalls& before, const MatchState& state) {
  const Table& table = state.table();
  PottedBalls potted_balls = before;
  const auto in_use = [&](BallId ball) {
    return state.now.balls[ball] || (ball == state.game().own_ball(state.now) && state.now.rules.hand != Hand::none);
  };
  std::erase_if(potted_balls.balls, [&](const PottedBall& potted_ball) {
    const std::optional<BallId> ball = find_ball(state.game(), own_name(potted_ball));
    return !ball || in_use(*ball);
  });
  if (!table.holes().empty()) fill_tray_from_state(state, potted_balls, in_use);
  if (!has_return(table)) {
    rebalance_nets(table, before, potted_balls);
  } else if (potted_balls != before) {
    close_up_tray(table, potted_balls);
  }
  for (PottedBall& ball : potted_balls.balls) name_for_game(ball, state.game());
  return potted_balls;
}

PottedBalls potted_balls_after(const PottedBalls& before, const MatchState& state, const Step& step) {
  if (!step.timeline) return matched_to_state(before, step.state);
  const BallsInPlay play = balls_in_play(state);
  std::vector<std::string> names;
  names.reserve(play.ids.size());
  for (const BallId ball : play.ids) names.push_back(state.game().ball_names()[ball]);
  return matched_to_state(after_shot(state.table(), before, *step.timeline, play.balls, names), step.state);
}

}  // namespace cuelock
