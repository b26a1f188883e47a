#include "sim/bot/routes.hpp"

#include <algorithm>
#include <numbers>

#include "sim/math/elementary.hpp"

namespace cuelock {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;
constexpr double least_chance = 0.01;
/// A cushion takes speed, which costs as much as this many times the distance.
constexpr double cushion_toll = 2.2;

/// Where a ball's centre meets a straight cushion on its way between two points, if the cushion were a mirror.
std::optional<Vec2> bounce(const Table& table, const Piece& piece, Vec2 from, Vec2 to) {
  if (piece.kind != PieceKind::nose || piece.radius != 0) return std::nullopt;
  const double span = length(piece.to - piece.from);
  const Vec2 along = (piece.to - piece.from) / span;
  const Vec2 origin = piece.from + table.cushion_reach(BallRole::object) * perpendicular(along);
  const double before = cross(along, from - origin);
  const double after = cross(along, to - origin);
  if (before < 0.01 || after < 0.01) return std::nullopt;
  const double run = (after * dot(from - origin, along) + before * dot(to - origin, along)) / (before + after);
  return run > 0 && run < span ? std::optional(origin + run * along) : std::nullopt;
}

/// The routes from one setup.
class RouteCollector {
 public:
  RouteCollector(const ShotSetup& setup, const PocketWindows& windows, double deviation, std::vector<Route>& routes)
      : setup_(setup),
        table_(setup.state.table()),
        windows_(windows),
        deviation_(deviation),
        routes_(routes),
        layout_(table_, setup.state.now.balls),
        diameter_(table_.spec().balls.diameter),
        pockets_(static_cast<int>(table_.pockets().size())) {
    layout_.remove(setup.ball);
    on_ = indices(setup.state.game().balls_on(setup.state.now).reset(setup.ball));
  }

  void add_pots() {
    for (const PotLine& line : open_lines(on_)) {
      if (std::optional<Route> route = sending(line, 1)) {
        route->pot = line.pot;
        add(*route);
      }
    }
  }

  void add_in_offs() {
    for (const BallId ball : on_) {
      for (int pocket = 0; pocket < pockets_; ++pocket) {
        const Vec2 mouth = table_.pockets()[static_cast<std::size_t>(pocket)].mouth_centre;
        const std::optional<Vec2> contact = half_ball_contact(ball, mouth);
        if (!contact) continue;
        if (const auto line = line_to_pocket(table_, windows_, *contact, {setup_.ball, pocket})) {
          add_glance(RouteKind::in_off, ball, ball, *line);
        }
      }
    }
  }

  void add_cannons() {
    for (const BallId first : on_) {
      for (const BallId second : on_.without(IndexSet(first))) {
        add_glance_at(RouteKind::cannon, first, {second, no_pocket}, layout_[second], diameter_);
      }
    }
  }

  void add_banks() {
    for (const BallId ball : on_) {
      for (const Piece& piece : table_.boundary()) {
        for (int pocket = 0; piece.kind == PieceKind::nose && pocket < pockets_; ++pocket)
          add_bank(piece, {ball, pocket});
      }
    }
  }

  /// To pot a ball that lies near a pocket, or just to hit one.
  void add_kicks() {
    for (const PotLine& line : open_lines(on_)) {
      const double leeway = line.leeway * diameter_ / line.distance;
      add_kicks_at(ghost_ball(table_, line.ball, line.travel), leeway, line.pot, line.travel);
    }
    for (const BallId ball : on_) {
      if (!layout_.clear(setup_.at, layout_[ball], ball, ball))
        add_kicks_at(layout_[ball], 0.005, {ball, no_pocket}, {});
    }
  }

  /// The second ball need not be on: the ruling says whether potting it was any good.
  void add_combinations() {
    for (const PotLine& line : open_lines(layout_.up())) {
      const Vec2 ghost = ghost_ball(table_, line.ball, line.travel);
      for (const BallId first : on_.without(IndexSet(line.pot.ball))) {
        add_glance_at(RouteKind::carom, first, line.pot, ghost, line.leeway * diameter_ / line.distance);
        const std::optional<PotApproach> way = approach(table_, layout_[first], line);
        if (!way || way->cut < 0.5 || !layout_.clear(layout_[first], way->ghost, first, line.pot.ball)) continue;
        const double reach = std::max(way->reach, 1e-3);
        const Vec2 travel = way->reach > 0.005 ? (way->ghost - layout_[first]) / reach : line.travel;
        const double leeway = std::min(line.leeway * diameter_ * way->cut / line.distance, 0.3 * reach);
        std::optional<Route> route = sending({{first, 0}, layout_[first], travel, reach, leeway}, 0.8);
        if (!route) continue;
        route->least_speed += speed_to_roll(line.distance) / way->cut;
        finish(*route, RouteKind::combination, line);
      }
    }
  }

 private:
  std::vector<PotLine> open_lines(IndexSet balls) const {
    std::vector<PotLine> lines;
    for (const BallId ball : balls) add_open_lines(layout_, windows_, ball, lines);
    return lines;
  }

  /// A ball that starts with no spin keeps five sevenths of its speed.
  double speed_to_roll(double distance) const {
    return 1.4 * std::sqrt(2 * table_.spec().cloth.rolling_resistance * table_.spec().gravity * distance);
  }

  void add(const Route& route) {
    if (route.chance >= least_chance) routes_.push_back(route);
  }

  /// For a route that ends with a ball running along `last`.
  void finish(Route route, RouteKind kind, const PotLine& last) {
    route.kind = kind;
    route.mover = last.pot.ball;
    route.target = last.target();
    route.leeway = last.leeway;
    route.pot = last.pot;
    route.slope = 0;
    add(route);
  }

  /// The route that sends a ball along a line, if the struck ball can get to it.
  std::optional<Route> sending(const PotLine& line, double odds) const {
    const BallId ball = line.pot.ball;
    const std::optional<PotApproach> way = approach(table_, setup_.at, line);
    if (!way || !layout_.clear(setup_.at, way->ghost, ball, ball)) return std::nullopt;
    return Route{.setup = &setup_,
                 .first = ball,
                 .mover = ball,
                 .target = line.target(),
                 .leeway = line.leeway,
                 .direction_deg = angle_deg(way->ghost - setup_.at),
                 .slope = way->reach > diameter_ ? way->leverage * radians_per_degree : 0,
                 .least_speed = speed_to_roll((line.distance + 0.1) / (way->cut * way->cut) + way->reach),
                 .chance = odds * chance_within(line.leeway, deviation_ * (way->leverage + line.distance))};
  }

  void add_bank(const Piece& piece, Pot pot) {
    const Vec2 from = layout_[pot.ball];
    const std::optional<Vec2> turn =
        bounce(table_, piece, from,
               table_.pockets()[static_cast<std::size_t>(pot.pocket)].mouth_centre -
                   diameter_ * table_.pockets()[static_cast<std::size_t>(pot.pocket)].axis);
    if (!turn || dot(*turn - from, from - setup_.at) <= 0) return;
    const std::optional<PotLine> last = line_to_pocket(table_, windows_, *turn, pot);
    if (!last) return;
    const double distance = length(*turn - from) + last->distance;
    std::optional<Route> route = sending({pot, from, unit(*turn - from), distance, last->leeway}, 0.7);
    if (!route || !layout_.clear(from, *turn, pot.ball, pot.ball) ||
        !layout_.clear(*turn, last->target(), pot.ball, pot.ball)) {
      return;
    }
    route->least_speed *= std::sqrt(cushion_toll);
    finish(*route, RouteKind::bank, *last);
  }

  /// `travel` is the line that the ball must take, or zero for any.
  void add_kicks_at(Vec2 target, double leeway, Pot pot, Vec2 travel) {
    for (const Piece& piece : table_.boundary()) {
      const std::optional<Vec2> turn = bounce(table_, piece, setup_.at, target);
      if (!turn || (travel != Vec2{} && dot(unit(target - *turn), travel) < 0.5)) continue;
      if (!layout_.clear(setup_.at, *turn, setup_.ball, setup_.ball) ||
          !layout_.clear(*turn, target, pot.ball, pot.ball))
        continue;
      const double distance = length(*turn - setup_.at) + length(target - *turn);
      add({.setup = &setup_,
           .kind = RouteKind::kick,
           .first = pot.ball,
           .mover = setup_.ball,
           .target = target,
           .leeway = leeway,
           .pot = pot,
           .direction_deg = angle_deg(*turn - setup_.at),
           .least_speed = speed_to_roll(cushion_toll * distance),
           .chance = 0.6 * chance_within(leeway, (deviation_ + 0.002) * distance)});
    }
  }

  /// Where the struck ball is when it hits half of a ball, on the side that leads on to `towards`. Nothing if it would
  /// have to come back by much.
  std::optional<Vec2> half_ball_contact(BallId ball, Vec2 towards) const {
    const Vec2 way = layout_[ball] - setup_.at;
    const Vec2 onward = towards - layout_[ball];
    if (dot(way, onward) < -0.3 * length(way) * length(onward)) return std::nullopt;
    const Vec2 ahead = diameter_ * unit(way);
    const Vec2 contact = layout_[ball] - 0.866 * ahead + (cross(way, onward) > 0 ? 0.5 : -0.5) * perpendicular(ahead);
    return layout_.clear(setup_.at, contact, ball, ball) ? std::optional(contact) : std::nullopt;
  }

  void add_glance_at(RouteKind kind, BallId first, Pot pot, Vec2 target, double leeway) {
    const std::optional<Vec2> contact = half_ball_contact(first, target);
    if (!contact) return;
    const double distance = std::max(length(target - *contact), 1e-3);
    add_glance(kind, first, pot.ball, {pot, *contact, (target - *contact) / distance, distance, leeway});
  }

  /// The struck ball goes off `first` and along the line, at the end of which it may meet `second`.
  void add_glance(RouteKind kind, BallId first, BallId second, const PotLine& line) {
    if (!layout_.clear(line.ball, line.target(), first, second)) return;
    const double reach = std::max(length(line.ball - setup_.at), 1e-3);
    // A rolling ball that hits half a ball turns by about 34°, and then a small error of aim hardly shows.
    const double unnatural = std::abs(dot(line.ball - setup_.at, line.travel) / reach - 0.83);
    const double spread = line.distance * (0.01 + deviation_ * (0.25 + 2 * unnatural) * (1 + reach / diameter_));
    add({.setup = &setup_,
         .kind = kind,
         .first = first,
         .mover = setup_.ball,
         .target = line.target(),
         .leeway = line.leeway,
         .pot = kind == RouteKind::carom ? std::optional(line.pot) : std::nullopt,
         .direction_deg = angle_deg(line.ball - setup_.at),
         .least_speed = speed_to_roll(reach + 2 * line.distance),
         .chance = (kind == RouteKind::carom ? 0.5 : 0.9) * chance_within(line.leeway, spread)});
  }

  const ShotSetup& setup_;
  const Table& table_;
  const PocketWindows& windows_;
  double deviation_;
  std::vector<Route>& routes_;
  BallLayout layout_;  ///< Without the struck ball.
  double diameter_;
  int pockets_;
  IndexSet on_;
};

}  // namespace

void RouteFinder::add_direct(const ShotSetup& setup, std::vector<Route>& routes) const {
  const Scoring& scoring = setup.state.game().scoring();
  RouteCollector collector(setup, windows_, deviation_, routes);
  if (scoring.pots) collector.add_pots();
  if (scoring.in_offs) collector.add_in_offs();
  if (scoring.cannons && scoring.cushions == 0) collector.add_cannons();
}

void RouteFinder::add_indirect(const ShotSetup& setup, std::vector<Route>& routes) const {
  if (!setup.state.game().scoring().pots) return;
  RouteCollector collector(setup, windows_, deviation_, routes);
  collector.add_banks();
  collector.add_kicks();
  collector.add_combinations();
}

}  // namespace cuelock
