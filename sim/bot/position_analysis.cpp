#include "sim/bot/position_analysis.hpp"

#include <algorithm>

namespace cuelock {
namespace {

constexpr double in_hand_reach = 0.25;  ///< m
/// Even an exact player likes a short pot better, since it leaves more to spare for position. Radians.
constexpr double comfortable_deviation = 0.003;
/// What throw and the table add to any player's error in the object ball's line. Radians.
constexpr double stray_deviation = 0.0025;
/// A pocket that takes up this angle to each side is as open as any. Radians.
constexpr double wide_open = 0.04;

/// How freely the cue ball can be sent on. A slight angle is best: a straight pot has one line, and a thin one no
/// brake.
double control(const PotApproach& way) {
  const double angle = way.cut > 0.96 ? 1 - 3 * (way.cut - 0.96) : lesser(1, 0.42 + 0.7 * way.cut);
  return angle * lesser(1, 0.8 + 1.6 * way.reach) * greater(0.7, lesser(1, 1.05 - 0.1 * way.reach));
}

bool behind_line(const Zone& zone, Vec2 ball) {
  return std::isfinite(zone.line_x) && ball.x < zone.line_x;
}

}  // namespace

double point_worth(const Scoring& scoring) {
  if (!scoring.points) return 0;
  return scoring.target > 0 ? std::clamp(1.5 / scoring.target, 0.02, 0.15) : 0.02;
}

void PositionAnalysis::set_position(const MatchState& state) {
  const Game& game = state.game();
  const Places& balls = state.now.balls;
  const BallSet strikable = game.strikable(state.now);
  state_ = &state;
  on_ = indices(game.balls_on(state.now));
  strikable_ = indices(strikable);
  own_ = game.own_ball(state.now);
  own_place_ = metres(balls[own_].value_or(Place{}));

  const BallId left_out = strikable.count() > 1 ? max_balls : own_;
  bool same = places_.size() == balls.size();
  for (BallId ball = 0; same && ball < balls.size(); ++ball) {
    same = ball == left_out ? !places_[ball] : places_[ball] == balls[ball];
  }
  if (same) return;
  if (places_.empty()) bed_ = grown(bed_box(state.table().spec().bed), -state.table().radius(BallRole::cue));
  places_ = balls;
  if (left_out < places_.size()) places_[left_out].reset();
  layout_ = BallLayout(state.table(), places_);
  lines_.clear();
  has_lines_ = {};
  has_access_ = {};
}

std::span<const PotLine> PositionAnalysis::lines_of(BallId ball) {
  auto& [first, last] = spans_[ball];
  if (!has_lines_.contains(ball)) {
    first = lines_.size();
    add_open_lines(layout_, windows_, ball, lines_);
    last = lines_.size();
    has_lines_.insert(ball);
  }
  return std::span(lines_).subspan(first, last - first);
}

double PositionAnalysis::ease(Vec2 cue, BallId struck, const PotLine& line, double deviation, double to_beat) const {
  const std::optional<PotApproach> way = approach(layout_.table(), cue, line);
  if (!way) return 0;
  const double stretch = comfortable_deviation * way->leverage / line.leeway;
  double ease = chance_within(line.leeway, deviation * way->leverage + stray_deviation * line.distance) *
                (0.72 + 0.28 / (1 + stretch * stretch)) * control(*way);
  if (ease <= to_beat || !layout_.clear(cue, way->ghost, struck, line.pot.ball)) return 0;
  // A cushion or a ball close behind the cue ball raises the cue.
  const Vec2 back = (1 / way->reach) * (cue - way->ghost);
  if (!contains(bed_, cue + 0.07 * back)) ease *= 0.82;
  if (!layout_.clear(cue, cue + 0.1 * back, struck, line.pot.ball)) ease *= 0.8;
  return ease;
}

double PositionAnalysis::ease_from_hand(const Zone& zone, const PotLine& line, double deviation) const {
  const Vec2 behind = ghost_ball(layout_.table(), line.ball, line.travel) - in_hand_reach * line.travel;
  const Vec2 aside{0, zone.radius > 0 ? 0.85 * zone.radius : 0.35 * box_size(bed_).y};
  const Vec2 angled = 0.3 * in_hand_reach * perpendicular(line.travel);
  // Most games forbid playing straight at a ball on the near side of the line.
  if (behind_line(zone, line.ball)) return 0;
  double best = 0;
  for (const Vec2 cue : {behind + angled, behind - angled, zone.usual, zone.usual + aside, zone.usual - aside}) {
    if (zone.holds(cue) && contains(bed_, cue)) best = greater(best, ease(cue, own_, line, deviation, best));
  }
  return best;
}

double PositionAnalysis::pots(double deviation) {
  const Game& game = state_->game();
  const Situation& now = state_->now;
  const bool in_hand = now.rules.phase == Phase::place;
  const Zone zone = in_hand ? game.zone(layout_.table(), now) : Zone{};
  int most_points = 0;
  for (const BallId ball : on_) most_points = std::max(most_points, game.pot_value(now, ball));

  std::array<double, 2> best{};  // Of two different balls.
  for (const BallId ball : on_) {
    const double worth = 1 - 1.3 * point_worth(game.scoring()) * (most_points - game.pot_value(now, ball));
    double own = best[1];
    for (const PotLine& line : lines_of(ball)) {
      if (in_hand) own = greater(own, worth * ease_from_hand(zone, line, deviation));
      for (const BallId struck : strikable_.without(IndexSet(ball))) {
        own = greater(own, worth * ease(struck == own_ ? own_place_ : layout_[struck], struck, line, deviation, own));
      }
    }
    best = {greater(own, best[0]), lesser(own, best[0])};
  }
  return 0.92 * best[0] + (0.08 + 0.3 * (1 - best[0])) * best[1];
}

double PositionAnalysis::access(BallId ball) {
  if (has_access_.contains(ball)) return access_[ball];
  double closed = 1;
  for (const PotLine& line : lines_of(ball)) {
    const Vec2 ghost = ghost_ball(layout_.table(), line.ball, line.travel);
    if (!contains(grown(bed_, 0.012), ghost) || !layout_.clear(line.ball, ghost - 0.03 * line.travel, ball, ball))
      continue;
    const Vec2 behind = ghost - 0.2 * line.travel;
    const double room = contains(bed_, behind) && layout_.clear(ghost, behind, ball, ball) ? 0.95 : 0.65;
    closed *= 1 - room * lesser(1, line.leeway / (wide_open * line.distance));
  }
  has_access_.insert(ball);
  return access_[ball] = 1 - closed;
}

double PositionAnalysis::openness(IndexSet balls) {
  double open = 0;
  double trouble = 0;
  for (const BallId ball : balls) {
    if (!layout_.up().contains(ball)) continue;
    const double plain = access(ball);
    open += plain;
    trouble += (1 - plain) * (1 - plain);
  }
  // Each open ball is a chance to free the others.
  return 1 - trouble / (trouble + 0.4 * open + 1);
}

double PositionAnalysis::hit_difficulty() const {
  if (state_->now.rules.phase == Phase::place) {
    const Zone zone = state_->game().zone(layout_.table(), state_->now);
    for (const BallId ball : on_) {
      if (!behind_line(zone, layout_[ball])) return 0;
    }
    return 1;
  }
  const double diameter = layout_.table().spec().balls.diameter;
  double least = 1;
  for (const BallId ball : on_.without(IndexSet(own_))) {
    const Vec2 way = layout_[ball] - own_place_;
    const double distance = length(way);
    const double far = 0.3 * lesser(1, distance / box_size(bed_).x);
    if (far >= least) continue;
    const Vec2 ahead = (diameter / distance) * way;
    const auto sees = [&](double aside, double before) {
      return layout_.clear(own_place_, layout_[ball] + aside * perpendicular(ahead) - before * ahead, own_, ball);
    };
    if (sees(0, 1)) {
      least = far;
    } else if (sees(0.8, 0.6) || sees(-0.8, 0.6)) {
      least = lesser(least, far + 0.2);
    }
  }
  return least;
}

}  // namespace cuelock
