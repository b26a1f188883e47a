#include "sim/physics/rigid/fixture_stepper.hpp"

#include <algorithm>

namespace cuelock::rigid {
namespace {

/// No ball goes further over a hole in a step, because the rim is hollow in plan, m.
constexpr double longest_stride = 1e-3;
/// A ball that creeps on the top of a lip has no energy to hop with, so it sinks by one step's fall, and must be raised
/// by as much if it leaves. This keeps that to a micrometre, s.
constexpr double creeping_step = 0.5e-3;
/// A ball that another has just struck goes this far on its new course before the next step, m.
constexpr double blind_stride = 10e-6;
/// No ball and skittle close by more in a step, m.
constexpr double lookout = 0.05;
/// A slower ball does not disturb a skittle that leans on it, m/s.
constexpr double disturbing_speed = 3e-3;

/// The rolling resistance of a hole's padded edge, where it is upright. It falls to nothing where the edge is level, so
/// it never holds a ball on the lip.
constexpr double rim_resistance = 0.25;

std::uint32_t key_of(std::size_t ball, std::size_t other) {
  return static_cast<std::uint32_t>((max_skittles + ball) << 16U | other << 8U);
}

Event event_of(double time, EventKind kind, std::size_t ball, std::size_t other, bool repeat = false) {
  return {time, kind, static_cast<std::uint8_t>(ball), static_cast<std::uint8_t>(other), repeat};
}

/// Raises a ball that has sunk a few micrometres into the cloth, at the cost of its own speed.
Motion raised_to_bed(Motion ball, Body body, double gravity) {
  const double cost = body.mass * gravity * (body.radius - ball.position.z);
  if (cost <= 0) return ball;
  const double energy = cuelock::kinetic_energy(ball, body);
  const double scale = energy > cost ? std::sqrt(1 - cost / energy) : 0;
  return {at_height(plan(ball.position), body.radius), scale * ball.velocity, scale * ball.spin};
}

}  // namespace

FixtureStepper::FixtureStepper(const Table& table, const RunOptions& options, std::span<const Ball> balls,
                               std::span<const Leg> legs)
    : table_(table), options_(options), legs_(legs), skittles_(table), solver_(table.spec().gravity) {
  balls_.reserve(balls.size());
  for (const Ball& ball : balls) balls_.push_back({.body = body(table, ball.role)});
}

FixtureStepper::Entry FixtureStepper::find_entry(const BallState& state, double now) const {
  Entry entry;
  if (!state.leg.travels()) return entry;
  const Path path = path_at(state.leg, now);
  const double window = lesser(state.until - now, longest_shot);
  const Box swept = sweep(path, window);
  const auto offer = [&](double time, bool hole, std::size_t index) {
    if (now + time < entry.time) entry = {now + time, hole, index};
  };
  const double radius = state.body.radius;
  const bool on_bed = state.leg.phase != LegPhase::flying && path.position.z == radius;
  for (std::size_t index = 0; index < table_.holes().size() && options_.pockets; ++index) {
    const Hole& hole = table_.holes()[index];
    if (!contains(grown(swept, hole.opening), hole.centre)) continue;
    const auto offset_of = [&](Vec3 centre) { return at_height(plan(centre) - hole.centre, 0); };
    if (on_bed) offer(touch_time(path, hole.opening, window, offset_of), true, index);
    // A ball in the air is clear of the rim until it would land.
    if (state.lands && length(offset_of(path_at(state.leg, state.until).position)) < hole.opening) {
      if (state.until < entry.time) entry = {state.until, true, index};
    }
  }
  const SkittleShape& shape = skittles_.shape();
  for (const std::size_t index : options_.cushions ? skittles_.asleep() : IndexSet()) {
    const Solid& skittle = skittles_.solids()[index];
    if (!contains(grown(swept, radius + shape.reach() + touching_gap), plan(skittle.motion.position))) continue;
    for (std::size_t part = 0; part < 2; ++part) {
      const double reach = radius + shape.parts_near(skittle, {})[part].radius + touching_gap / 2;
      const auto offset_of = [&](Vec3 centre) { return centre - shape.parts_near(skittle, centre)[part].centre; };
      offer(touch_time(path, reach, window, offset_of), false, index);
    }
  }
  return entry;
}

void FixtureStepper::wake_leaning_skittles(BallState& state, double now) const {
  const Motion motion = motion_at(state.leg, now);
  for (const std::size_t index : skittles_.asleep()) {
    if (skittles_.upright(index) || !state.leg.travels()) continue;
    const Vec3 last = path_at(state.leg, lesser(state.until, longest_shot)).velocity;
    if (greater(length(motion.velocity), length(last)) < disturbing_speed) continue;
    for (const Sphere& part : skittles_.shape().parts_near(skittles_.solids()[index], motion.position)) {
      const double gap = length(motion.position - part.centre) - part.radius - state.body.radius;
      if (gap < touching_gap) state.entry = {now, false, index};
    }
  }
}

void FixtureStepper::set_leg(std::size_t ball, double now, double until, bool lands) {
  BallState& state = balls_[ball];
  if (next_step_ != never && !updated_.contains(ball)) {
    const double change = length(path_at(legs_[ball], now).velocity - path_at(state.leg, now).velocity);
    if (change > 0) next_step_ = lesser(next_step_, now + greater(blind_stride / change, shortest_step));
  }
  updated_.erase(ball);
  state.leg = legs_[ball];
  state.until = until;
  state.lands = lands;
  if (state.leg.phase == LegPhase::gone) over_hole_.erase(ball);
  state.entry = find_entry(state, now);
  wake_leaning_skittles(state, now);
}

double FixtureStepper::due() const {
  double time = next_step_;
  for (const BallState& state : balls_) time = lesser(time, state.entry.time);
  return time;
}

void FixtureStepper::arrive(std::size_t ball, double now) {
  BallState& state = balls_[ball];
  if (state.entry.hole) {
    over_hole_.insert(ball);
    state.hole = state.entry.index;
    state.entered_hole = now;
  } else if (skittles_.asleep().contains(state.entry.index)) {
    skittles_.wake(state.entry.index);
  }
}

bool FixtureStepper::stays_over_hole(std::size_t ball, const Motion& motion, double now) {
  const BallState& state = balls_[ball];
  const Hole& hole = table_.holes()[state.hole];
  if (motion.position.z < 0 || now - state.entered_hole > longest_time_in_hole) {
    updates_.push_back({ball, motion, true, event_of(now, EventKind::pocket, ball, state.hole)});
  } else if (now > state.entered_hole && length(plan(motion.position) - hole.centre) > hole.opening) {
    updates_.push_back({ball, raised_to_bed(motion, state.body, table_.spec().gravity), true});
  } else {
    return true;
  }
  over_hole_.erase(ball);
  return false;
}

void FixtureStepper::touch_rim(std::size_t ball, const Motion& motion) {
  const BallState& state = balls_[ball];
  const Hole& hole = table_.holes()[state.hole];
  const double radius = state.body.radius;
  const double lip = hole.opening - hole.radius;
  const Vec3 offset = offset_from_lip(hole, motion.position);
  const Vec3 normal = unit(offset);
  touches_.push_back({.first = solids_.size(),
                      .key = key_of(ball, fixed),
                      .point = motion.position - radius * normal,
                      .normal = normal,
                      .gap = length(offset) - lip - radius,
                      .material = {table_.spec().holes.restitution, table_.spec().cloth.sliding_friction,
                                   rim_resistance * radius * length(plan(normal))}});
}

void FixtureStepper::gather(std::size_t ball, double now) {
  const Leg& leg = legs_[ball];
  if (leg.phase == LegPhase::gone) return;
  const BallState& state = balls_[ball];
  const Vec3 centre = path_at(leg, now).position;
  const std::size_t known = touches_.size();
  if (over_hole(ball)) {
    if (!stays_over_hole(ball, motion_at(leg, now), now)) return;
    touch_rim(ball, motion_at(leg, now));
  }
  const double reach = state.body.radius + skittles_.shape().reach() + lookout;
  for (const std::size_t index : skittles_.awake()) {
    const Solid& skittle = skittles_.solids()[index];
    const Vec3 apart = centre - skittle.motion.position;
    if (dot(apart, apart) > reach * reach) continue;
    skittles_.shape().touch_ball({centre, state.body.radius}, skittle,
                                 {.first = solids_.size(), .second = index, .key = key_of(ball, index)}, touches_);
  }
  if (touches_.size() == known) return;
  members_.push_back(ball);
  solids_.push_back(sphere(motion_at(leg, now), state.body));
  solids_.back().supported = !over_hole(ball) && leg.phase != LegPhase::flying;
}

void FixtureStepper::record_update(std::size_t ball, std::size_t solid, double now) {
  const BallState& state = balls_[ball];
  BallUpdate update{ball, solids_[solid].motion, over_hole(ball)};
  bool pushed = false;
  for (const Touch& touch : touches_) {
    if (touch.first != solid || !touch.pushed) continue;
    pushed = true;
    const bool is_impact = touch.closing > least_impact_speed;
    if (touch.second != fixed && (is_impact || touch.fresh)) {
      update.event = event_of(now, EventKind::skittle, ball, touch.second, !is_impact);
    } else if (is_impact) {
      update.event = event_of(now, EventKind::rim, ball, state.hole, true);
    }
  }
  if (over_hole(ball) && state.entered_hole == now) update.event = event_of(now, EventKind::rim, ball, state.hole);
  if (pushed || over_hole(ball)) updates_.push_back(update);
}

double FixtureStepper::steady_step() const {
  double fastest = longest_stride / longest_step;
  double step = skittles_.steady_step();
  for (std::size_t member = 0; member < members_.size(); ++member) {
    const Solid& solid = solids_[table_.skittles().size() + member];
    // Low in a hole, a ball runs round a tighter circle.
    const double tightness = solid.motion.position.z < balls_[members_[member]].body.radius / 2 ? 2 : 1;
    if (!over_hole(members_[member])) continue;
    const double speed = length(solid.motion.velocity);
    fastest = greater(fastest, tightness * speed);
    if (solid.motion.position.z > balls_[members_[member]].body.radius - touching_gap) {
      step = lesser(step, greater(creeping_step, speed / table_.spec().gravity));
    }
  }
  return lesser(longest_stride / fastest, step);
}

std::span<const BallUpdate> FixtureStepper::step(double now) {
  updates_.clear();
  members_.clear();
  touches_.clear();
  const IndexSet slept = skittles_.asleep();
  skittles_.advance(now);
  for (std::size_t ball = 0; ball < balls_.size(); ++ball) {
    if (balls_[ball].entry.time <= now) arrive(ball, now);
  }
  const double planned = skittles_.steady_step();
  skittles_.find_touches(touches_, planned);
  solids_.assign(skittles_.solids().begin(), skittles_.solids().end());
  for (std::size_t ball = 0; ball < balls_.size(); ++ball) gather(ball, now);

  const double free = solver_.apply_impulses(solids_, touches_, steady_step());
  skittles_.take(solids_, touches_);
  // A ball that has left a hole was not among the solids, so the next step must not be long in coming.
  const double step = updates_.empty() ? lesser(free, steady_step()) : shortest_step;
  for (std::size_t member = 0; member < members_.size(); ++member) {
    record_update(members_[member], table_.skittles().size() + member, now);
  }
  next_step_ = over_hole_.empty() && skittles_.awake().empty() ? never : now + step;

  for (const BallUpdate& update : updates_) updated_.insert(update.ball);
  for (std::size_t ball = 0; ball < balls_.size(); ++ball) {
    BallState& state = balls_[ball];
    if (updated_.contains(ball)) continue;
    if (skittles_.asleep() != slept || state.entry.time <= now) state.entry = find_entry(state, now);
  }
  return updates_;
}

}  // namespace cuelock::rigid
