#include "tests/support/experiments/experiments.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "sim/math/elementary.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock::test {
namespace {

/// A ball starts this far before its contact: too little for the cloth to change its delivery, m.
constexpr double run_up = 1e-7;

std::size_t first_event(const Timeline& timeline, EventKind kind) {
  const auto events = timeline.events();
  const auto found = std::find_if(events.begin(), events.end(), [&](const Event& e) { return e.kind == kind; });
  if (found == events.end()) throw std::runtime_error("the shot has no " + std::string(name(kind)) + " event");
  return found - events.begin();
}

double direction_deg(const Motion& motion) {
  return angle_deg(plan(motion.velocity));
}

/// Not by way of a far cushion.
bool pots_directly(const Table& table, const Ball& ball, std::size_t pocket) {
  const Timeline timeline = simulate(table, {.balls = {&ball, 1}});
  const BallEnd& end = timeline.ends()[0];
  if (end.fate != Fate::pocketed || end.pocket != pocket) return false;
  const Vec2 mouth = table.pockets()[pocket].mouth_centre;
  const double reach = length(plan(ball.motion.position) - mouth);
  for (std::size_t i = 0; i < timeline.events().size(); ++i) {
    if (length(plan(timeline.after(i, 0).position) - mouth) > reach) return false;
  }
  return true;
}

}  // namespace

Table open_bed(const Table& table) {
  TableSpec spec = table.spec();
  spec.bed = {.length = 6, .width = 3};
  spec.pockets.style = PocketStyle::none;
  return *Table::build(spec);
}

Motion once_rolling(const Table& table, const Timeline& timeline, std::size_t ball, double time) {
  const double lowest = std::max(table.radius(BallRole::cue), table.radius(BallRole::object));
  for (const Event& event : timeline.events()) {
    if (event.time < time) continue;
    const Motion motion = timeline.sample(ball, event.time);
    const Vec3 slip = motion.velocity - motion.position.z * cross(motion.spin, {0, 0, 1});
    if (motion.position.z <= lowest && length(slip) < 1e-9) return motion;
  }
  throw std::runtime_error("the ball never rolls");
}

CutResult cut_shot(const Table& table, double cut_deg, const analysis::Delivery& delivery) {
  const Table bed = open_bed(table);
  const double cue_radius = bed.radius(BallRole::cue);
  const double object_radius = bed.radius(BallRole::object);
  const double apart = 2 * std::sqrt(cue_radius * object_radius);
  const std::array balls{analysis::moving_ball(bed, {-run_up, 0}, 0, delivery),
                         resting_ball(bed, apart * heading(cut_deg), BallRole::object)};
  const Timeline timeline = simulate(bed, {.balls = balls});
  const std::size_t contact = first_event(timeline, EventKind::ball);
  const double object_deg = direction_deg(timeline.after(contact, 1));
  return {.throw_deg = cut_deg - object_deg,
          .separation_deg = object_deg - direction_deg(timeline.after(contact, 0)),
          .deflection_deg = -direction_deg(once_rolling(bed, timeline, 0, timeline.events()[contact].time))};
}

BankResult bank_shot(const Table& table, double incidence_deg, const analysis::Delivery& delivery) {
  const Table bed = open_bed(table);
  const Vec2 near{bed.spec().bed.length / 2 - bed.radius(BallRole::cue), 1};
  // Off a cushion on the left, anticlockwise spin drives the ball onwards.
  const Ball ball = analysis::moving_ball(bed, near + Vec2{bed.cushion_gap(near, BallRole::cue) - run_up, 0},
                                          -incidence_deg, delivery);
  const Timeline timeline = simulate(bed, {.balls = {&ball, 1}});
  const std::size_t contact = first_event(timeline, EventKind::cushion);
  const Vec3 rolling = once_rolling(bed, timeline, 0, timeline.events()[contact].time).velocity;
  const Vec2 leaving = plan(timeline.after(contact, 0).velocity);
  return {.speed_ratio = length(leaving) / delivery.speed,
          .leaving_deg = angle_deg(-leaving),
          .rolling_deg = angle_deg(-plan(rolling))};
}

double final_direction_deg(const Table& table, const Strike& strike) {
  const Table bed = open_bed(table);
  const Ball ball = resting_ball(bed, {0, 0}, BallRole::cue);
  return direction_deg(once_rolling(bed, simulate(bed, {.balls = {&ball, 1}, .strike = strike}), 0, 0));
}

double effective_pocket_width(const Table& table, double approach_deg, const analysis::Delivery& delivery) {
  constexpr std::size_t foot_corner = 3;
  constexpr double spacing = 0.25e-3;
  constexpr int lines_each_side = 800;
  if (table.pockets().empty()) throw std::runtime_error("the table has no pockets");
  const Vec2 along = heading(approach_deg);
  const Vec2 behind = table.pockets()[foot_corner].mouth_centre - along;
  int potted = 0;
  for (int line = -lines_each_side; line <= lines_each_side; ++line) {
    const Vec2 start = behind + line * spacing * perpendicular(along);
    if (table.cushion_gap(start, BallRole::cue) < 0 || table.over_pocket(start)) continue;
    if (pots_directly(table, analysis::moving_ball(table, start, approach_deg, delivery), foot_corner)) ++potted;
  }
  return potted * spacing;
}

std::vector<double> frozen_line_speeds(const Table& table, std::size_t length, double speed) {
  const Table bed = open_bed(table);
  const double radius = bed.radius(BallRole::object);
  const double apart = 2 * std::sqrt(bed.radius(BallRole::cue) * radius);
  std::vector balls{analysis::moving_ball(bed, {-apart - run_up, 0}, 0, {.speed = speed})};
  for (std::size_t i = 0; i < length; ++i) {
    balls.push_back(resting_ball(bed, {2 * radius * static_cast<double>(i), 0}, BallRole::object));
  }
  const Timeline timeline = simulate(bed, {.balls = balls});
  std::vector<double> speeds;
  speeds.reserve(balls.size());
  for (std::size_t i = 0; i < balls.size(); ++i) speeds.push_back(timeline.sample(i, 1e-3).velocity.x / speed);
  return speeds;
}

}  // namespace cuelock::test
