#include "sim/ball_return/potted_balls.hpp"

#include <algorithm>
#include <utility>

#include "sim/ball_return/descent.hpp"
#include "sim/ball_return/pile.hpp"
#include "sim/ball_return/potted_ball_name.hpp"
#include "sim/match/apply.hpp"
#include "sim/rules/games/bar_billiards.hpp"

namespace cuelock {
namespace {

/// Between shots, a net's balls beyond these are moved to the emptiest one, as a referee would move them.
constexpr std::ptrdiff_t net_capacity = 6;
constexpr double longest_settling = 8;  // s

bool in_net(const PottedBall& ball, std::size_t pocket) {
  return ball.holder == Holder::net && ball.pocket == pocket;
}

std::ptrdiff_t count_in_net(const PottedBalls& below, std::size_t pocket) {
  return std::ranges::count_if(below.balls, [&](const PottedBall& ball) { return in_net(ball, pocket); });
}

void settle_net(const Table& table, PottedBalls& below, std::size_t pocket) {
  Pile pile(vessel_of(net_of(table, pocket)), table.spec().gravity);
  for (const PottedBall& ball : below.balls) {
    if (in_net(ball, pocket)) pile.add({.position = ball.position}, ball.attitude, body(table, ball.role));
  }
  pile.wake();
  for (double time = 0; !pile.asleep() && time < longest_settling;) time += pile.step();
  std::size_t index = 0;
  for (PottedBall& ball : below.balls) {
    if (!in_net(ball, pocket)) continue;
    ball.position = pile.balls()[index].motion.position;
    ball.attitude = pile.balls()[index++].attitude;
  }
}

void tidy_nets(const Table& table, const PottedBalls& before, PottedBalls& below) {
  const std::size_t pockets = table.pockets().size();
  for (std::size_t pocket = 0; pocket < pockets; ++pocket) {
    if (count_in_net(below, pocket) != count_in_net(before, pocket)) settle_net(table, below, pocket);
  }
  // The newest are on top.
  for (std::size_t index = below.balls.size(); index-- > 0;) {
    PottedBall& ball = below.balls[index];
    if (ball.holder == Holder::net && count_in_net(below, ball.pocket) <= net_capacity) continue;
    std::size_t emptiest = 0;
    for (std::size_t pocket = 1; pocket < pockets; ++pocket) {
      if (count_in_net(below, pocket) < count_in_net(below, emptiest)) emptiest = pocket;
    }
    if (count_in_net(below, emptiest) >= net_capacity) return;
    const std::size_t from = ball.pocket;
    const double radius = table.radius(ball.role);
    const Vec2 aside = 0.3 * radius * Vec2{1, static_cast<double>(index % 3) - 1};
    ball.holder = Holder::net;
    ball.pocket = emptiest;
    ball.position = at_height(plan(net_of(table, emptiest).centre) + aside, 0);
    settle_net(table, below, from);
    settle_net(table, below, emptiest);
  }
}

/// Closes up the queue. Balls that are held behind the bar stay there.
void tidy_tray(const Table& table, PottedBalls& below) {
  const Tray tray = tray_of(table);
  const auto place_in_queue = [&](const PottedBall& ball) {
    return ball.holder == Holder::tray ? dot(ball.position - tray.stop, tray.uphill) : never;
  };
  std::ranges::stable_sort(below.balls, {}, place_in_queue);
  double queue = 0;
  for (PottedBall& ball : below.balls) {
    if (ball.holder == Holder::hidden && below.bar_down) continue;
    const double radius = table.radius(ball.role);
    ball.holder = queue + 2 * radius <= tray.length ? Holder::tray : Holder::hidden;
    ball.position = place_in_tray(tray, queue + radius, radius);
    queue += 2 * radius;
  }
}

/// In bar billiards the referee fills the tray too: at the start, and with balls that are taken off the table.
template <class InUse>
void stock_tray(const MatchState& state, PottedBalls& below, InUse in_use) {
  const Tray tray = tray_of(state.table());
  below.bar_down = bar_is_down(state.now.rules);
  for (BallId ball = 0; ball < state.now.balls.size(); ++ball) {
    if (in_use(ball)) continue;
    const std::string& name = state.game().ball_names()[ball];
    const auto found = std::ranges::find(below.balls, name, own_name);
    PottedBall& stowed =
        found != below.balls.end() ? *found : below.balls.emplace_back(PottedBall{name, role_of(ball), Holder::hidden});
    const Holder holder = behind_bar(state.now.rules)[ball] ? Holder::hidden : Holder::tray;
    if (std::exchange(stowed.holder, holder) != holder) stowed.position = place_in_tray(tray, tray.length, 0);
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
  PottedBalls after = Descent(table, before, pots).after();
  for (std::size_t index = 0; index < pots.size(); ++index) {
    after.balls[before.balls.size() + index].name = names[pots[index].ball];
  }
  return after;
}

PottedBalls tidied(const PottedBalls& before, const MatchState& state) {
  const Table& table = state.table();
  PottedBalls below = before;
  const auto in_use = [&](BallId ball) {
    return state.now.balls[ball] || (ball == state.game().own_ball(state.now) && state.now.rules.hand != Hand::none);
  };
  std::erase_if(below.balls, [&](const PottedBall& stowed) {
    const std::optional<BallId> ball = find_ball(state.game(), own_name(stowed));
    return !ball || in_use(*ball);
  });
  if (!table.holes().empty()) stock_tray(state, below, in_use);
  if (!has_return(table)) {
    tidy_nets(table, before, below);
  } else if (below != before) {
    tidy_tray(table, below);
  }
  for (PottedBall& ball : below.balls) paint(ball, state.game());
  return below;
}

PottedBalls potted_balls_after(const PottedBalls& before, const MatchState& state, const Step& step) {
  if (!step.timeline) return tidied(before, step.state);
  const BallsInPlay play = balls_in_play(state);
  std::vector<std::string> names;
  names.reserve(play.ids.size());
  for (const BallId ball : play.ids) names.push_back(state.game().ball_names()[ball]);
  return tidied(after_shot(state.table(), before, *step.timeline, play.balls, names), step.state);
}

}  // namespace cuelock
