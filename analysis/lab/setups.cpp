#include "analysis/lab/setups.hpp"

#include <fmt/core.h>

#include "analysis/lab/readings.hpp"
#include "sim/match/apply.hpp"
#include "sim/math/elementary.hpp"
#include "sim/rules/placement.hpp"
#include "sim/table/markings.hpp"

namespace cuelock::analysis {
namespace {

Layout cue_ball_alone(const Table& table) {
  const Vec2 place{head_string(table) - table.radius(BallRole::cue), foot_spot(table).y};
  return {.names = {"cue"}, .balls = {resting_ball(table, place, BallRole::cue)}};
}

void insert_by_name(Layout& layout, const std::string& name, const Ball& ball) {
  const auto later =
      std::ranges::find_if(layout.names, [&](const std::string& other) { return ball_name_precedes(name, other); });
  layout.balls.insert(layout.balls.begin() + (later - layout.names.begin()), ball);
  layout.names.insert(later, name);
}

}  // namespace

Layout two_balls(const Table& table) {
  Layout layout = cue_ball_alone(table);
  add_ball(layout, table);
  const Vec2 line =
      foot_spot(table) - plan(layout.balls.front().motion.position) + Vec2{0, table.radius(BallRole::object)};
  layout.strike = Strike{.direction_deg = angle_deg(line),
                         .speed = 2.5,
                         .vertical = 0.2,
                         .elevation_deg = 3,
                         .squirt_deg = usual_squirt_deg};
  return layout;
}

Result<Layout, std::string> racked(const Table& table, std::string_view game) {
  const Game* rules = find_game(game);
  if (rules == nullptr) return "the games are " + game_names();
  const auto start = start_match(*rules, table, {});
  if (!start) return start.error();
  const auto step = apply(*start, {0, act::Rack{}});
  if (!step) return step.error().reason;
  Layout layout = cue_ball_alone(table);
  const Situation& now = step->state.now;
  const Place start_place = now.balls[cue_ball].value_or(default_place(*rules, table, now));
  layout.balls.front() = resting_ball(table, metres(start_place), BallRole::cue);
  const BallsInPlay rack = balls_in_play(step->state);
  for (std::size_t index = 0; index < rack.ids.size(); ++index) {
    if (rack.ids[index] == cue_ball) continue;
    insert_by_name(layout, rules->ball_names()[rack.ids[index]], rack.balls[index]);
  }
  const auto line_to = [&](BallId ball) { return metres(now.balls[ball].value_or(start_place)) - metres(start_place); };
  const std::vector<BallId> on = each_of(rules->balls_on(now) & on_table(now.balls) & ~only(cue_ball));
  const auto nearest = std::ranges::min_element(on, {}, [&](BallId ball) { return length(line_to(ball)); });
  layout.strike = Strike{.direction_deg = 0.1 + (nearest == on.end() ? 0 : angle_deg(line_to(*nearest))),
                         .speed = rules->scoring().power_break ? 9 : 2.5,
                         .elevation_deg = 3,
                         .squirt_deg = usual_squirt_deg};
  return layout;
}

bool add_ball(Layout& layout, const Table& table) {
  int number = 1;
  while (std::ranges::count(layout.names, std::to_string(number)) > 0) ++number;
  for (int step = 0; step < 400; ++step) {
    const Vec2 place = foot_spot(table) + 2 * table.radius(BallRole::object) * std::sqrt(step) * heading(137.5 * step);
    Layout more = layout;
    insert_by_name(more, std::to_string(number), resting_ball(table, place, BallRole::object));
    if (start_fault(table, {more.balls}, more.names)) continue;
    layout = std::move(more);
    return true;
  }
  return false;
}

std::string difference_words(const LabShot& first, const LabShot& second) {
  double widest = 0;
  int other_fates = 0;
  for (std::size_t ball = 0; ball < first.layout.balls.size(); ++ball) {
    const BallReading one = read_ball(first, ball, first.duration());
    const BallReading other = read_ball(second, ball, second.duration());
    if (one.in_play() && other.in_play())
      widest = std::max(widest, length(one.motion.position - other.motion.position));
    other_fates += one.in_play() != other.in_play() ? 1 : 0;
  }
  return fmt::format("The two shots end up to {:.3f} mm apart{}.", 1000 * widest,
                     other_fates > 0 ? fmt::format(", and {} of the balls leave play in only one", other_fates) : "");
}

}  // namespace cuelock::analysis
