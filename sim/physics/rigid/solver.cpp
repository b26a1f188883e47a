#include "sim/physics/rigid/solver.hpp"

#include <algorithm>

#include "sim/physics/path.hpp"

namespace cuelock::rigid {
namespace {

constexpr int most_passes = 24;
/// A skittle that is squeezed between two balls hands on only a tenth of a push in each pass.
constexpr int most_passes_in_a_jam = 200;
/// Passes end when none changes a speed by more, m/s.
constexpr double settled_change = 2e-5;

/// A solid that starts from rest has no energy to hop with, so it falls for one step before a contact can bear it. An
/// overlap of little more than that fall is left alone. This is in seconds squared, to be multiplied by gravity.
constexpr double slop = 0.6 * longest_step * longest_step;
/// A deeper overlap is undone by this share in each step, at up to this speed.
constexpr double recovery = 0.5;
constexpr double fastest_recovery = 0.3;  // m/s

Vec3 within(Vec3 vector, double limit) {
  const double square = dot(vector, vector);
  return square > limit * limit ? (limit / std::sqrt(square)) * vector : vector;
}

Vec3 square_to(Vec3 normal, Vec3 vector) {
  return vector - dot(vector, normal) * normal;
}

Vec3 velocity_at(std::span<const Solid> solids, std::size_t index, Vec3 point) {
  if (index == fixed) return {};
  const Motion& motion = solids[index].motion;
  return motion.velocity + cross(motion.spin, point - motion.position);
}

Vec3 parting_velocity(std::span<const Solid> solids, const Touch& touch) {
  return velocity_at(solids, touch.first, touch.point) - velocity_at(solids, touch.second, touch.point);
}

}  // namespace

/// The speed along `second` that a point gains from a unit impulse along `first`.
double Solver::SolverBody::response(Vec3 arm, Vec3 first, Vec3 second) const {
  return dot(moved_by(first), second) + dot(turned_by(cross(arm, first)), cross(arm, second));
}

void Solver::SolverBody::take(Vec3 impulse, Vec3 twist) {
  velocity += moved_by(impulse);
  spin += turned_by(twist);
}

Vec3 Solver::Row::parting() const {
  const Vec3 own = first->velocity + cross(first->spin, first_arm);
  return second == nullptr ? own : own - second->velocity - cross(second->spin, second_arm);
}

void Solver::Row::give(Vec3 impulse) const {
  first->take(impulse, cross(first_arm, impulse));
  if (second != nullptr) second->take(-impulse, cross(impulse, second_arm));
}

void Solver::Row::twist(Vec3 amount) const {
  first->spin += first->turned_by(amount);
  if (second != nullptr) second->spin -= second->turned_by(amount);
}

double Solver::Row::relax() {
  const Vec3 normal = touch->normal;
  const Material& material = touch->material;
  const double pushed = greater(0, push + normal_mass * (least_parting - dot(parting(), normal)));
  const double more = pushed - push;
  if (pushed == 0 && push == 0) return 0;
  push = pushed;
  give(more * normal);

  const Vec3 gripped = within(friction - slip_mass * square_to(normal, parting()), material.friction * push);
  const Vec3 grip = gripped - friction;
  friction = gripped;
  give(grip);

  if (material.rolling_arm > 0) {
    const Vec3 rolling = second == nullptr ? first->spin : first->spin - second->spin;
    const Vec3 dragged = within(drag - roll_inertia * rolling, material.rolling_arm * push);
    twist(dragged - drag);
    drag = dragged;
  }
  return greater(more * more / (normal_mass * normal_mass), dot(grip, grip) / (slip_mass * slip_mass));
}

Solver::Row Solver::make_row(std::span<const Solid> solids, Touch& touch, double step) {
  Row row{.touch = &touch, .key = touch.key, .first = &bodies_[touch.first]};
  row.first_arm = touch.point - solids[touch.first].motion.position;
  row.first->touched = true;
  double turn = row.first->inverse_inertia + greater(0, row.first->extra_axial_inverse_inertia);
  if (touch.second != fixed) {
    row.second = &bodies_[touch.second];
    row.second_arm = touch.point - solids[touch.second].motion.position;
    row.second->touched = true;
    turn += row.second->inverse_inertia + greater(0, row.second->extra_axial_inverse_inertia);
  }
  const auto response = [&](Vec3 one, Vec3 two) {
    const double own = row.first->response(row.first_arm, one, two);
    return row.second == nullptr ? own : own + row.second->response(row.second_arm, one, two);
  };
  const Vec3 normal = touch.normal;
  const Vec3 side = unit(cross(normal, std::abs(normal.z) < 0.7 ? Vec3{0, 0, 1} : Vec3{1, 0, 0}));
  const Vec3 other = cross(normal, side);
  // One mass for every direction of slip, the least, so that friction ends up exactly against the slip.
  const double one = response(side, side);
  const double two = response(other, other);
  row.slip_mass = 1 / ((one + two) / 2 + length(Vec2{(one - two) / 2, response(side, other)}));
  row.normal_mass = 1 / response(normal, normal);
  row.roll_inertia = 1 / turn;

  touch.closing = -dot(parting_velocity(solids, touch), normal);
  row.least_parting = touch.gap >= 0
                          ? -touch.gap / step
                          : std::clamp(-recovery * (touch.gap + slop * gravity_) / step, 0.0, fastest_recovery);
  row.is_impact = touch.closing > least_impact_speed;
  if (row.is_impact) row.least_parting = greater(row.least_parting, touch.material.restitution * touch.closing);
  return row;
}

void Solver::warm_start(Row& row, double step) const {
  const auto last = std::ranges::find(last_rows_, row.key, &Row::key);
  row.touch->fresh = last == last_rows_.end();
  // An impact says nothing of the next step's load.
  if (row.touch->fresh || last->is_impact) return;
  const double scale = step / last_step_;
  row.push = scale * last->push;
  row.friction = scale * square_to(row.touch->normal, last->friction);
  row.drag = scale * last->drag;
  row.give(row.push * row.touch->normal + row.friction);
  row.twist(row.drag);
}

void Solver::write_back(std::span<Solid> solids, double step) const {
  double before = 0;
  double after = 0;
  for (std::size_t index = 0; index < solids.size(); ++index) {
    if (!bodies_[index].touched) continue;
    Solid& solid = solids[index];
    before += kinetic_energy(solid);
    solid.motion.velocity = bodies_[index].velocity + Vec3{0, 0, solid.supported ? 0 : 0.5 * gravity_ * step};
    solid.motion.spin = bodies_[index].spin;
    after += kinetic_energy(solid);
  }
  // Undoing an overlap has a cost, and so can restitution with friction off centre. The solids pay it.
  if (after <= before) return;
  const double scale = std::sqrt(before / after);
  for (std::size_t index = 0; index < solids.size(); ++index) {
    Motion& motion = solids[index].motion;
    if (bodies_[index].touched) motion = {motion.position, scale * motion.velocity, scale * motion.spin};
  }
}

double Solver::free_time(std::span<const Solid> solids, std::span<const Touch> touches, double step) const {
  const auto fall = [&](std::size_t index) { return index == fixed || solids[index].supported ? 0 : gravity_; };
  for (const Touch& touch : touches) {
    // A jam that the passes have left unsolved is taken up again before it goes deep.
    const double room = touch.gap < touching_gap ? 2 * touching_gap : touch.gap - touching_gap / 2;
    double acceleration = touch.normal.z * (fall(touch.second) - fall(touch.first));
    if (touch.second != fixed) {
      // A stem that turns while something slides along it sweeps into that thing.
      const Solid& stem = solids[touch.second];
      const Vec3 sliding = solids[touch.first].motion.velocity - velocity_at(solids, touch.second, touch.point);
      acceleration -=
          2 * std::abs(dot(cross(square_to(own_axis(stem.attitude), stem.motion.spin), touch.normal), sliding));
    }
    step = lesser(step, closing_time(room, dot(parting_velocity(solids, touch), touch.normal), acceleration));
  }
  return greater(step, shortest_step);
}

double Solver::apply_impulses(std::span<Solid> solids, std::span<Touch> touches, double step) {
  bodies_.clear();
  for (const Solid& solid : solids) {
    bodies_.push_back({.velocity = solid.motion.velocity - Vec3{0, 0, solid.supported ? 0 : 0.5 * gravity_ * step},
                       .spin = solid.motion.spin,
                       .axis = own_axis(solid.attitude),
                       .inverse_mass = 1 / solid.mass,
                       .vertical_inverse_mass = solid.supported ? 0 : 1 / solid.mass,
                       .inverse_inertia = 1 / solid.across,
                       .extra_axial_inverse_inertia = 1 / solid.along - 1 / solid.across});
  }
  rows_.clear();
  for (Touch& touch : touches) {
    if (touch.gap < touching_gap) rows_.push_back(make_row(solids, touch, step));
  }
  for (Row& row : rows_) warm_start(row, step);
  const bool jammed = std::ranges::any_of(rows_, [](const Row& row) { return row.touch->gap < -2 * touching_gap; });
  for (int pass = 0; pass < (jammed ? most_passes_in_a_jam : most_passes); ++pass) {
    double change = 0;
    for (Row& row : rows_) change = greater(change, row.relax());
    if (change < settled_change * settled_change) break;
  }
  write_back(solids, step);

  last_rows_.clear();
  for (const Row& row : rows_) {
    row.touch->pushed = row.push > 0;
    row.touch->fresh = row.touch->fresh && row.touch->pushed;
    if (row.touch->pushed) last_rows_.push_back(row);
  }
  last_step_ = step;
  return free_time(solids, touches, step);
}

}  // namespace cuelock::rigid
