#include "analysis/statistics/pot_attempt.hpp"

#include <algorithm>

#include "sim/bot/pot_lines.hpp"
#include "sim/math/elementary.hpp"

namespace cuelock::analysis {
namespace {

/// A ball that leaves this near to a pocket's line was meant for it.
constexpr double near_pot_line_deg = 8;
/// On a long shot a small error of aim sends the ball much further off, so this much is allowed for as well.
constexpr double near_pot_aim_deg = 0.6;
constexpr double furthest_from_pot_line_deg = 25;

double degrees_apart(Vec2 one, Vec2 other) {
  return angle_deg({dot(one, other), std::abs(cross(one, other))});
}

}  // namespace

std::optional<PotAttempt> pot_attempt(const MatchState& before, const act::Shoot& shoot, const ShotFacts& facts) {
  const Game& game = before.game();
  if (shoot.safety || !game.scoring().pots || game.scoring().banks || facts.struck != game.own_ball(before.now) ||
      facts.impacts.empty() || facts.impacts.front().cushion)
    return std::nullopt;
  const Collision& hit = facts.impacts.front();
  const Vec2 from = metres(before.now.balls[facts.struck].value_or(Place{}));
  const bool called = shoot.call && shoot.call->pocket != no_pocket;
  const std::optional<int> pocket = called ? shoot.call->pocket : game.own_pocket(before.table(), before.now);

  std::optional<PotAttempt> nearest;
  double least_deg = furthest_from_pot_line_deg;
  for (const PotLine& line : pot_lines(before)) {
    if (line.pot.ball != hit.other || pocket.value_or(line.pot.pocket) != line.pot.pocket) continue;
    if (called && shoot.call->ball != game.ball_names()[line.pot.ball]) continue;
    const Vec2 to_ghost = ghost_ball(before.table(), line.ball, line.travel) - from;
    const double off_deg = degrees_apart(hit.other_at - hit.at, line.travel);
    const bool meant =
        called || off_deg <= near_pot_line_deg || degrees_apart(hit.at - from, to_ghost) <= near_pot_aim_deg;
    if (!meant || off_deg >= least_deg) continue;
    least_deg = off_deg;
    nearest = {length(to_ghost) + line.distance, degrees_apart(to_ghost, line.travel),
               std::ranges::count(facts.pots, line.pot) > 0};
  }
  return nearest;
}

}  // namespace cuelock::analysis
