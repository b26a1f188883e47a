#include "analysis/lab/lab_shot.hpp"

#include <algorithm>
#include <numeric>

#include "sim/physics/stepped/stepped_engine.hpp"

namespace cuelock::analysis {
namespace {

Timeline play(const Table& table, const ShotStart& start, LabEngine engine) {
  if (engine == LabEngine::events) return simulate(table, start);
  if (engine == LabEngine::stepped_2khz) return simulate_stepped(table, start);
  return simulate_stepped(table, start, {.steps_per_second = 480, .contact_passes = 4});
}

Ball resized(Ball ball, const Table& from, const Table& to) {
  ball.motion.position.z = to.radius(ball.role) + (ball.motion.position.z - from.radius(ball.role));
  return ball;
}

}  // namespace

std::size_t LabShot::part_at(double time) const {
  return std::ranges::upper_bound(parts.begin() + 1, parts.end(), time, {}, &LabPart::start) - parts.begin() - 1;
}

Fate LabPart::fate(std::size_t ball, double time) const {
  const Fate end = timeline.ends()[ball].fate;
  if (end == Fate::on_bed) return end;
  const bool left = std::ranges::any_of(timeline.events(), [&](const Event& event) {
    return event.ball == ball && start + event.time <= time &&
           (event.kind == EventKind::pocket || event.kind == EventKind::off_table);
  });
  return left ? end : Fate::on_bed;
}

Layout moved_layout(Layout layout, const Table& from, const Table& to) {
  for (Ball& ball : layout.balls) ball = resized(ball, from, to);
  return layout;
}

Result<LabShot, std::string> play_lab_shot(const Table& table, const Layout& layout, LabEngine engine) {
  if (const auto fault = start_fault(table, layout.start(), layout.names)) return *fault;
  std::vector<std::size_t> balls(layout.balls.size());
  std::iota(balls.begin(), balls.end(), 0);
  LabShot shot{layout, engine};
  shot.parts.push_back({0, table, play(table, layout.start(), engine), std::move(balls)});
  return shot;
}

Result<LabShot, std::string> change_table(const LabShot& shot, double time, const Table& table) {
  time = std::min(time, shot.duration());
  if (!(time > 0)) return play_lab_shot(table, moved_layout(shot.layout, shot.parts[0].table, table), shot.engine);

  // A second change at the same moment replaces the first.
  const auto later = std::ranges::lower_bound(shot.parts, time, {}, &LabPart::start);
  const LabPart& last = *std::prev(later);
  std::vector<Ball> balls;
  std::vector<std::size_t> indices;
  std::vector<std::string> names;
  for (std::size_t ball = 0; ball < last.balls.size(); ++ball) {
    if (last.fate(ball, time) != Fate::on_bed) continue;
    const std::size_t index = last.balls[ball];
    const Ball moving{last.timeline.sample(ball, time - last.start), shot.layout.balls[index].role};
    balls.push_back(resized(moving, last.table, table));
    indices.push_back(index);
    names.push_back(shot.layout.names[index]);
  }
  if (const auto fault = start_fault(table, {.balls = balls}, names)) return *fault;
  LabShot changed{shot.layout, shot.engine, {shot.parts.begin(), later}};
  changed.parts.push_back({time, table, play(table, {.balls = balls}, shot.engine), std::move(indices)});
  return changed;
}

Result<LabShot, std::string> on_engine(const LabShot& shot, LabEngine engine) {
  if (shot.parts[0].table.has_fixtures()) {
    return std::string("a table with holes or skittles has no second engine to check it with");
  }
  auto other = play_lab_shot(shot.parts[0].table, shot.layout, engine);
  for (std::size_t part = 1; other && part < shot.parts.size(); ++part) {
    other = change_table(*other, shot.parts[part].start, shot.parts[part].table);
  }
  return other;
}

}  // namespace cuelock::analysis
