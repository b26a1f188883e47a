#include "sim/physics/rigid/skittle_set.hpp"

#include <utility>

#include "sim/table/plan.hpp"

namespace cuelock::rigid {
namespace {

// Sines of the lean.
constexpr double fallen_lean = 0.7071067811865476;
constexpr double propped_lean = 0.0175;
/// Rocking by less than this, a skittle is stood up straight.
constexpr double settled_lean = 0.0035;

/// Skittles sleep when none has moved this far in this time.
constexpr double stirring_distance = 0.2e-3;  // m
constexpr double calm_before_sleep = 0.1;     // s

constexpr double widest_turn = 0.08;  // In a step, radians.

bool leans_less(const Solid& skittle, double sine) {
  const Vec3 axis = own_axis(skittle.attitude);
  return axis.z > 0 && dot(plan(axis), plan(axis)) < sine * sine;
}

}  // namespace

SkittleSet::SkittleSet(const Table& table)
    : shape_(table.spec()),
      frame_(bounds(table)),
      gravity_(table.spec().gravity),
      sleep_states_(table.skittles().size()) {
  for (const Skittle& skittle : table.skittles()) {
    present_.insert(solids_.size());
    solids_.push_back(shape_.standing(skittle.spot));
    tracks_.push_back({.keys = {{0, {at_height(skittle.spot, 0)}}}});
  }
}

bool SkittleSet::upright(std::size_t skittle) const {
  return leans_less(solids_[skittle], settled_lean);
}

void SkittleSet::wake(std::size_t skittle) {
  if (awake_.contains(skittle)) return;
  awake_.insert(skittle);
  std::vector<SkittleTrack::Key>& keys = tracks_[skittle].keys;
  keys.push_back({now_, keys.back().pose});
  sleep_states_[skittle] = {keys.back().pose.foot, solids_[skittle].motion.position, now_};
}

void SkittleSet::set(std::size_t skittle, const Solid& solid) {
  solids_[skittle] = solid;
  note_pose(skittle);
  wake(skittle);
}

void SkittleSet::note_pose(std::size_t skittle) {
  const Solid& solid = solids_[skittle];
  const SkittlePose pose = shape_.pose(solid);
  SkittleTrack& track = tracks_[skittle];
  const bool left = !contains(frame_, plan(solid.motion.position));
  if (track.fell == never && (left || !leans_less(solid, fallen_lean))) track.fell = now_;
  track.keys.push_back({now_, pose});
  if (left) {
    track.left_table = now_;
    present_.erase(skittle);
    awake_.erase(skittle);
  }
  SleepState& sleep_state = sleep_states_[skittle];
  if (length(pose.foot - sleep_state.foot) + length(solid.motion.position - sleep_state.centre) > stirring_distance) {
    sleep_state.foot = pose.foot;
    sleep_state.centre = solid.motion.position;
    sleep_state.last_moved = now_;
  }
}

/// It has too little energy to rock beyond `settled_lean`.
bool SkittleSet::stands_still(std::size_t skittle) const {
  Solid solid = solids_[skittle];
  const SleepState& sleep_state = sleep_states_[skittle];
  if (!sleep_state.on_cloth || sleep_state.propped || !upright(skittle) || solid.motion.velocity.z > 0) return false;
  solid.motion.velocity.z = 0;
  return kinetic_energy(solid) < solid.mass * gravity_ * shape_.foot_radius() * settled_lean;
}

void SkittleSet::advance(double now) {
  const double elapsed = now - std::exchange(now_, now);
  bool calm = true;
  for (const std::size_t skittle : awake_) {
    Solid& solid = solids_[skittle];
    fly(solid, elapsed, gravity_);
    if (stands_still(skittle)) {
      solid = shape_.standing(plan(shape_.pose(solid).foot));
      awake_.erase(skittle);
    }
    note_pose(skittle);
    // One that is balanced on the rim of its foot is slow, but not at rest.
    const SleepState& sleep_state = sleep_states_[skittle];
    if (awake_.contains(skittle))
      calm = calm && sleep_state.propped && now - sleep_state.last_moved >= calm_before_sleep;
  }
  if (calm) {
    for (const std::size_t skittle : std::exchange(awake_, {})) {
      solids_[skittle].motion = {.position = solids_[skittle].motion.position};
    }
  }
}

void SkittleSet::find_touches(std::vector<Touch>& touches, double step) {
  const auto between = [](std::size_t first, std::size_t second) {
    return Touch{.first = first, .second = second, .key = static_cast<std::uint32_t>(first << 16U | second << 8U)};
  };
  for (const std::size_t first : present_) {
    for (const std::size_t second : present_) {
      if (second <= first || !(awake_.contains(first) || awake_.contains(second))) continue;
      const std::size_t known = touches.size();
      shape_.touch_skittle(solids_[first], solids_[second], between(first, second), touches);
      for (const Touch& touch : std::span(touches).subspan(known)) {
        if (touch.gap >= touching_gap) continue;
        wake(first);
        wake(second);
      }
    }
  }
  for (const std::size_t skittle : awake_) {
    if (sleep_states_[skittle].on_cloth) shape_.damp(solids_[skittle], step);
    shape_.touch_cloth(solids_[skittle], between(skittle, fixed), touches);
    shape_.touch_rails(solids_[skittle], between(skittle, fixed), touches);
  }
}

void SkittleSet::take(std::span<const Solid> solids, std::span<const Touch> touches) {
  for (const std::size_t skittle : awake_) {
    solids_[skittle] = solids[skittle];
    SleepState& sleep_state = sleep_states_[skittle];
    sleep_state.on_cloth = sleep_state.propped = false;
    double is_impact = 0;
    for (const Touch& touch : touches) {
      if ((touch.first != skittle && touch.second != skittle) || touch.gap >= touching_gap) continue;
      const bool on_cloth = touch.second == fixed && touch.normal.z == 1;
      sleep_state.on_cloth = sleep_state.on_cloth || on_cloth;
      sleep_state.propped = sleep_state.propped || !on_cloth || !leans_less(solids_[skittle], fallen_lean);
      if (touch.first == skittle && touch.pushed) is_impact = greater(is_impact, touch.closing);
    }
    if (is_impact > least_impact_speed) tracks_[skittle].knocks.push_back({now_, is_impact});
  }
}

double SkittleSet::steady_step() const {
  double fastest = widest_turn / longest_step;
  for (const std::size_t skittle : awake_) {
    fastest = greater(fastest, length(cross(solids_[skittle].motion.spin, own_axis(solids_[skittle].attitude))));
  }
  return widest_turn / fastest;
}

std::vector<SkittleTrack> SkittleSet::finish(double now) && {
  advance(now);
  for (const std::size_t skittle : asleep()) {
    SkittleTrack& track = tracks_[skittle];
    if (track.fell == never && !leans_less(solids_[skittle], propped_lean)) track.fell = track.keys.back().time;
  }
  return std::move(tracks_);
}

}  // namespace cuelock::rigid
