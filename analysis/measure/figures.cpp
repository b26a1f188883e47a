#include "analysis/measure/figures.hpp"

#include "analysis/measure/delivery.hpp"
#include "analysis/measure/pocket_map.hpp"
#include "sim/math/elementary.hpp"
#include "sim/physics/cloth.hpp"
#include "sim/physics/cushion.hpp"

namespace cuelock::analysis {
namespace {

constexpr double angle_step_deg = 5;

std::vector<double> multiples(double step, int first, int last) {
  std::vector<double> values;
  for (int multiple = first; multiple <= last; ++multiple) values.push_back(multiple * step);
  return values;
}

/// Along +x turned by an angle.
Motion delivered(const Table& table, double direction_deg, const Delivery& delivery) {
  return moving_ball(table, {}, direction_deg, delivery, BallRole::object).motion;
}

Leg first_leg(const Table& table, const Delivery& delivery) {
  return cloth_leg(delivered(table, 0, delivery), 0, table.radius(BallRole::object), table.spec());
}

double leg_length(const Leg& leg) {
  return length(motion_at(leg, leg.end).position - leg.motion.position);
}

/// From nose to nose along x, whatever the bed's shape.
double bed_length(const Table& table) {
  Box noses;
  for (const Piece& piece : table.boundary()) {
    if (piece.kind == PieceKind::nose) noses = including(including(noses, piece.box.low), piece.box.high);
  }
  return noses.high.x - noses.low.x;
}

}  // namespace

ReboundFigures measure_rebound(const Table& table) {
  const Sweep blank{multiples(0.25, 1, 28), multiples(angle_step_deg, 0, 16)};
  ReboundFigures figures{blank, blank};
  const double radius = table.radius(BallRole::object);
  const Vec3 contact = unit(Vec3{table.cushion_reach(BallRole::object), 0, -table.above_cushion(radius)});
  for (const double speed : blank.speeds) {
    for (const double angle : blank.angles_deg) {
      const Motion out = cushion_impact(delivered(table, angle, {speed, 1}), radius, contact, true, table.spec());
      const Vec2 rolling = plan(out.velocity) - (2.0 / 7) * cloth_slip(out, radius);
      figures.speed_ratio.values.push_back(length(plan(out.velocity)) / speed);
      figures.rolling_deg.values.push_back(angle_deg({-rolling.x, rolling.y}));
    }
  }
  return figures;
}

ClothFigures measure_cloth(const Table& table) {
  // Distance goes with the square of the time, so any one roll gives the lag.
  const Leg roll = first_leg(table, {1, 1});
  ClothFigures figures{.lag_time = roll.end * std::sqrt(bed_length(table) / leg_length(roll)),
                       .speeds = multiples(0.1, 1, 15)};
  for (const double speed : figures.speeds) {
    figures.roll_distances.push_back(leg_length(first_leg(table, {speed, 1})));
    figures.slide_distances.push_back(leg_length(first_leg(table, {speed, 0})));
  }
  return figures;
}

std::optional<TableFigures> measure_table(const Table& table, const os::Job& job) {
  TableFigures figures{.rebound = measure_rebound(table), .cloth = measure_cloth(table)};
  struct Trial {
    std::size_t pocket = 0;
    double speed = 0;
    double angle_deg = 0;
  };
  std::vector<Trial> trials;
  for (std::size_t pocket = 0; pocket < table.pockets().size(); ++pocket) {
    // A line along the rail itself would start inside the cushion.
    const int steps = static_cast<int>((widest_approach_deg(table, pocket) - 1) / angle_step_deg);
    const Sweep& sweep =
        figures.pocket_widths.emplace_back(Sweep{{0.5, 2, 4}, multiples(angle_step_deg, -steps, steps)});
    for (const double speed : sweep.speeds) {
      for (const double angle : sweep.angles_deg) trials.push_back({pocket, speed, angle});
    }
  }
  const auto measure = [&](std::size_t trial) {
    const auto& [pocket, speed, angle] = trials[trial];
    return std::pair(pocket, pocket_width(table, pocket, speed, angle));
  };
  const auto add = [&](std::pair<std::size_t, double> width) {
    figures.pocket_widths[width.first].values.push_back(width.second);
  };
  if (!os::for_each_index(trials.size(), job, measure, add)) return std::nullopt;
  return figures;
}

}  // namespace cuelock::analysis
