#include "sim/physics/schedule.hpp"

#include <functional>

namespace cuelock {
namespace {

/// Whether a path stays more than `reach` to one side of the line through the origin along its present velocity. This
/// settles most pairs whose boxes overlap, and needs no square root.
bool passes_wide(const Path& path, double reach, double window) {
  const Vec2 velocity = plan(path.velocity);
  const double at_start = cross(velocity, plan(path.position));
  const double at_end = at_start + 0.5 * window * window * cross(velocity, plan(path.acceleration));
  const double least = greater(lesser(at_start, at_end), -greater(at_start, at_end));
  return least * std::abs(least) > reach * reach * dot(velocity, velocity);
}

}  // namespace

Schedule::Schedule(std::span<const Leg> legs, bool ball_contacts)
    : legs_(legs), entries_(legs.size()), ball_contacts_(ball_contacts) {}

void Schedule::set_leg(std::size_t ball, double radius, Forecast alone) {
  const Leg& leg = legs_[ball];
  Entry& entry = entries_[ball];
  const Vec2 start = plan(leg.motion.position);
  const Box swept = leg.travels() ? sweep({leg.motion.position, leg.motion.velocity, leg.acceleration},
                                          lesser(alone.time - leg.start, longest_shot))
                                  : Box{start, start};
  entry.swept = grown(swept, radius);
  entry.radius = radius;
  entry.alone = alone;
  entry.due = alone.time;
  entry.meets = false;
  ++entry.legs;
  in_play_.set(ball, leg.phase != LegPhase::gone);
  travelling_.set(ball, leg.travels());
  waiting_.set(ball, alone.time != never);
}

void Schedule::find_meetings(IndexSet changed, double now) {
  if (!ball_contacts_) return;
  IndexSet watched;
  for (const std::size_t ball : changed) {
    watched.insert(ball);
    if (in_play_.contains(ball)) find_meeting(ball, in_play_.without(watched), now);
  }
}

void Schedule::find_meeting(std::size_t ball, IndexSet others, double now) {
  Entry& entry = entries_[ball];
  entry.due = entry.alone.time;
  entry.meets = false;
  if (!travelling_.contains(ball)) others = others.without(in_play_.without(travelling_));
  const Path path = path_at(legs_[ball], now);
  for (const std::size_t other : overlapping(others, entry.swept)) {
    const Entry& candidate = entries_[other];
    ++comparisons_;
    const double window = lesser(lesser(entry.due, candidate.alone.time), longest_shot) - now;
    const Path relative = path - path_at(legs_[other], now);
    const double touching = entry.radius + candidate.radius;
    if (passes_wide(relative, touching, window)) continue;
    const double time = now + touch_time(relative, touching - contact_skin, window, std::identity{});
    if (time < entry.due) {
      entry.due = time;
      entry.meets = true;
      entry.other = static_cast<std::uint8_t>(other);
      entry.other_legs = candidate.legs;
    }
  }
  waiting_.set(ball, entry.due != never);
}

NextEvent Schedule::next() {
  while (!waiting_.empty()) {
    std::size_t ball = *waiting_;
    const Entry* first = &entries_[ball];
    for (const std::size_t other : waiting_) {
      const Entry& entry = entries_[other];
      if (entry.due > first->due || (entry.due == first->due && entry.rank() >= first->rank())) continue;
      first = &entry;
      ball = other;
    }
    if (!first->meets) return {ball, first->alone};
    if (entries_[first->other].legs == first->other_legs) return {ball, {.time = first->due}, first->other};
    // The other ball has changed course. No other meeting of this ball comes earlier than the one that is off.
    find_meeting(ball, in_play_.without(IndexSet(ball)), first->due);
  }
  return {};
}

IndexSet Schedule::around(Vec2 point, double reach) const {
  return overlapping(in_play_, grown({point, point}, reach));
}

IndexSet Schedule::overlapping(IndexSet balls, Box box) const {
  IndexSet found;
  for (const std::size_t ball : balls) found.insert_if(ball, overlap(box, entries_[ball].swept));
  return found;
}

}  // namespace cuelock
