#include "sim/physics/stepped/stepped_engine.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "sim/physics/stepped/world.hpp"

namespace cuelock {
namespace stepped {
namespace {

/// Further impacts within one step are treated as lasting contacts.
constexpr int most_impacts_per_step = 256;

struct Onset {
  Touch touch;
  double time = 0;
};

/// The first touch within `time` that is not one of `lasting`.
std::optional<Onset> first_onset(const Table& table, const World& world, std::span<const Touch> touches, double time,
                                 std::span<const Touch> lasting) {
  std::optional<Onset> first;
  for (const Touch& touch : touches) {
    if (std::find(lasting.begin(), lasting.end(), touch) != lasting.end()) continue;
    const double onset = touch_onset(table, world.balls(), touch, time);
    if (!first || onset < first->time) first = {touch, onset};
  }
  return first;
}

/// Sequential impulses and position correction, until nothing closes or overlaps or the passes run out.
void relax(const Table& table, World& world, IndexSet moved, int passes) {
  for (bool busy = true; busy && passes > 0; --passes) {
    busy = false;
    for (const Touch& touch : find_touches(table, world.balls(), moved)) {
      const bool closed = world.resolve(touch) > 0;
      if (!world.separate(touch) && !closed) continue;
      busy = true;
      moved.insert(touch.ball);
      if (touch.kind == EventKind::ball) moved.insert(touch.other);
    }
  }
}

/// A step is cut at each impact. Resolving impacts at its end instead would turn a ball by up to a degree.
void step_until(const Table& table, World& world, double end, const StepOptions& options) {
  // Gravity alone can give this closing speed within a step.
  const double pressing_speed = table.spec().gravity / options.steps_per_second;
  std::vector<Touch> lasting;
  for (int impacts = 0;; ++impacts) {
    const IndexSet moving = world.moving();
    const double left = end - world.now();
    const std::vector<Touch> touches = find_touches(table, world.look_ahead(end), moving);
    const auto first = first_onset(table, world, touches, left, lasting);
    if (!first || impacts == most_impacts_per_step) {
      world.advance();
      if (!touches.empty()) relax(table, world, moving, options.contact_passes);
      return;
    }
    world.look_ahead(std::min(end, world.now() + first->time));
    world.advance();
    if (world.resolve(first->touch) < pressing_speed) lasting.push_back(first->touch);
  }
}

}  // namespace
}  // namespace stepped

Timeline simulate_stepped(const Table& table, const ShotStart& start, const StepOptions& options) {
  if (table.has_fixtures()) return simulate(table, start);
  stepped::World world(table, start, 1.0 / options.steps_per_second);
  std::size_t steps = 0;
  while (!world.moving().empty() && world.now() < longest_shot) {
    stepped::step_until(table, world, static_cast<double>(++steps) / options.steps_per_second, options);
    world.end_step();
  }
  return std::move(world).finish(steps);
}

}  // namespace cuelock
