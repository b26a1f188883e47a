#include "sim/physics/table_forecast.hpp"

#include <optional>

#include "sim/physics/hollow_contact.hpp"

namespace cuelock {
namespace {

/// A path that leaves a chain for a shorter distance than this may go unnoticed, m.
constexpr double least_stride = 0.5e-3;

/// The first time in [from, to] at which a path is outside a chain, or else inside it; or `never`. This is slow, and
/// only for balls on or above the rail.
double crossing_time(std::span<const Piece> chain, bool outwards, const Path& path, double from, double to) {
  const auto depth = [&](double time) {
    const double inside = signed_distance(chain, plan(advanced(path, time).position));
    return outwards ? inside : -inside;
  };
  const double fastest =
      std::max(length(plan(advanced(path, from).velocity)), length(plan(advanced(path, to).velocity)));
  double before = from;
  double after = from;
  for (double clear = depth(after); clear >= 0; clear = depth(after)) {
    if (after == to || fastest == 0) return never;
    before = after;
    after = std::min(to, after + std::max(clear, least_stride) / fastest);
  }
  while ((after - before) * fastest > contact_tolerance) {
    const double middle = (before + after) / 2;
    (depth(middle) < 0 ? after : before) = middle;
  }
  return after;
}

/// Narrows down one leg's next event. Times count from the start of the leg.
class Search {
 public:
  Search(const Table& table, const RunOptions& options, const Leg& leg, double radius)
      : table_(table),
        options_(options),
        path_{leg.motion.position, leg.motion.velocity, leg.acceleration},
        radius_(radius),
        next_{.time = std::min(leg.end - leg.start, longest_shot)} {}

  Forecast on_bed() {
    const double drop = table_.above_cushion(radius_);
    const double reach = radius_ - contact_skin;
    const double clear_until = options_.cushions ? leave_open_bed(std::sqrt(reach * reach - drop * drop), true) : 0;
    find_pocket(table_.open_bed().holds_pockets ? 0 : clear_until, next_.time);
    if (options_.cushions) find_cushion(clear_until);
    return next_;
  }

  Forecast on_rail() {
    offer(crossing_time(table_.frame(), true, path_, 0, next_.time), ForecastKind::off_table);
    offer(crossing_time(table_.boundary(), false, path_, 0, next_.time), ForecastKind::rail_edge);
    return next_;
  }

  Forecast in_flight() {
    const double gravity = -path_.acceleration.z;
    const double apex_time = path_.velocity.z / gravity;
    const double apex = path_.position.z + 0.5 * path_.velocity.z * apex_time;
    const auto time_from_apex = [&](double z) { return std::sqrt(2 * std::max(0.0, apex - z) / gravity); };
    next_ = {std::max(0.0, apex_time + time_from_apex(radius_)), ForecastKind::bed};
    if (options_.cushions) find_cushion(leave_open_bed(radius_, false));

    const double clear_height = table_.rail_height() + radius_ - rail_top_sink;
    if (apex < clear_height || (apex_time < 0 && path_.position.z < clear_height)) {
      find_pocket(0, next_.time);
      return next_;
    }
    const double rises = std::max(0.0, apex_time - time_from_apex(clear_height));
    const double falls = std::max(0.0, apex_time + time_from_apex(clear_height));
    if (rises > 0) find_pocket(0, rises);
    above_rail(rises, falls);
    // The hole runs on under the rail, where it cannot take a ball that lands above it.
    if (next_.kind != ForecastKind::rail_top) find_pocket(falls, next_.time);
    return next_;
  }

 private:
  void offer(double time, ForecastKind kind, std::size_t index = 0) {
    if (time < next_.time || (time == next_.time && kind < next_.kind)) {
      next_ = {time, kind, static_cast<std::uint8_t>(index)};
    }
  }

  /// Returns the time until which the ball is clear of all cushions; or `never`, if it has found the first contact or
  /// there is none. `exact` says that a ball touches a nose when it is `reach` from it in plan.
  double leave_open_bed(double reach, bool exact) {
    const OpenBed& open = table_.open_bed();
    const Box room = grown(open.box, -reach);
    const Box swept = sweep(path_, next_.time);
    const auto& [p, v, a] = path_;
    if (!contains(grown(room, 10 * contact_tolerance), plan(p))) return 0;

    double first = never;
    std::size_t first_side = 0;
    const auto approach = [&](std::size_t side, double gap, double rate, double acceleration) {
      const bool touching = gap < contact_tolerance && rate <= -least_closing_speed;
      const double time = touching ? 0 : closing_time(greater(gap, least_gap), rate, acceleration);
      if (time < first) {
        first = time;
        first_side = side;
      }
    };
    if (swept.low.x < room.low.x) approach(0, p.x - room.low.x, v.x, a.x);
    if (swept.high.x > room.high.x) approach(1, room.high.x - p.x, -v.x, -a.x);
    if (swept.low.y < room.low.y) approach(2, p.y - room.low.y, v.y, a.y);
    if (swept.high.y > room.high.y) approach(3, room.high.y - p.y, -v.y, -a.y);
    if (!exact || first > next_.time) return first;

    const Vec3 centre = advanced(path_, first).position;
    for (const std::uint8_t index : open.noses[first_side]) {
      const Box& nose = table_.boundary()[index].box;
      if (first_side < 2 ? nose.low.y <= centre.y && centre.y <= nose.high.y
                         : nose.low.x <= centre.x && centre.x <= nose.high.x) {
        offer(first, ForecastKind::cushion, index);
        return never;
      }
    }
    return first;
  }

  void find_cushion(double from) {
    if (from > next_.time) return;
    const Path path = advanced(path_, from);
    Box swept = grown(sweep(path, next_.time - from), radius_);
    const std::span<const Piece> boundary = table_.boundary();
    for (std::size_t index = 0; index < boundary.size(); ++index) {
      const Piece& piece = boundary[index];
      if (!overlap(swept, piece.box)) continue;
      const auto offset_of = [&](Vec3 centre) {
        return at_height(offset_from_convex(piece, plan(centre)), table_.above_cushion(centre.z));
      };
      const double reach = radius_ - contact_skin;
      const double time = piece.hollow() ? hollow_touch_time(table_, piece, path, reach, next_.time - from)
                                         : touch_time(path, reach, next_.time - from, offset_of);
      if (time == never) continue;
      offer(from + time, ForecastKind::cushion, index);
      swept = grown(sweep(path, time), radius_);
    }
  }

  void find_pocket(double from, double to) {
    to = std::min(to, next_.time);
    if (!options_.pockets || from > to) return;
    const Path path = advanced(path_, from);
    const Box swept = sweep(path, to - from);
    const std::span<const Pocket> pockets = table_.pockets();
    for (std::size_t index = 0; index < pockets.size(); ++index) {
      const ClothEdge& edge = pockets[index].edge;
      if (!overlap(swept, edge.box)) continue;
      const double time = touch_time(path, edge.radius, to - from,
                                     [&](Vec3 centre) { return at_height(offset_from(edge, plan(centre)), 0); });
      offer(from + time, ForecastKind::pocket, index);
    }
  }

  /// From `rises` until `falls` the whole ball is higher than the rail.
  void above_rail(double rises, double falls) {
    if (rises > next_.time) return;
    if (options_.cushions) {
      offer(crossing_time(table_.frame(), true, path_, rises, std::min(falls, next_.time)), ForecastKind::off_table);
    }
    if (falls > next_.time) return;
    const Vec2 below = plan(advanced(path_, falls).position);
    if (options_.cushions && !encloses(table_.boundary(), below)) {
      offer(falls, ForecastKind::rail_top);
    } else if (options_.pockets && table_.holes().empty()) {
      if (const std::optional<std::size_t> pocket = table_.pocket_under(below, 0))
        offer(falls, ForecastKind::pocket, *pocket);
    }
  }

  const Table& table_;
  const RunOptions& options_;
  Path path_;
  double radius_;
  Forecast next_;
};

}  // namespace

Forecast forecast_alone(const Table& table, const RunOptions& options, const Leg& leg, double radius, bool on_rail) {
  if (leg.phase <= LegPhase::still) return {};
  // With no friction a phase has no end, but the ball must not pass for one at rest.
  const double end = lesser(leg.end, 2 * longest_shot);
  if (!leg.travels()) return {.time = end};
  Search search(table, options, leg, radius);
  Forecast next = leg.phase == LegPhase::flying ? search.in_flight() : on_rail ? search.on_rail() : search.on_bed();
  next.time = next.kind == ForecastKind::phase_end ? end : leg.start + next.time;
  return next;
}

}  // namespace cuelock
