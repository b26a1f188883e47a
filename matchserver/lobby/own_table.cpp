#include "matchserver/lobby/own_table.hpp"

#include <array>
#include <optional>

#include "sim/formats/table_file.hpp"
#include "sim/match/apply.hpp"
#include "sim/math/elementary.hpp"
#include "sim/physics/event_engine.hpp"
#include "sim/rules/placement.hpp"

namespace cuelock::matchserver {
namespace {

constexpr const char* no_room_for_balls = "the balls cannot be set out on that table";
constexpr RunOptions trial_limits{.until = 60, .work_limit = 20'000};

ActionBody step_towards_break(const MatchState& state) {
  const RulesState& rules = state.now.rules;
  const Game& game = state.game();
  if (rules.phase == Phase::choose) return act::Choose{*rules.choices.begin()};
  if (rules.phase != Phase::place) return act::Rack{};
  return act::PlaceBall{game.ball_names()[game.own_ball(state.now)], default_place(game, state.table(), state.now)};
}

/// The balls as they stand for the first shot after any lag. Empty if they cannot be set out.
std::optional<MatchState> set_out_for_trial(MatchState state) {
  constexpr int most_steps = 4;
  state.now.rules.stage = Stage::opening;
  for (int steps = 0; steps < most_steps; ++steps) {
    const auto step = apply(state, {state.now.rules.turn, step_towards_break(state)});
    if (!step) break;
    state = step->state;
    if (state.now.rules.phase == Phase::shoot) return state;
  }
  return std::nullopt;
}

std::optional<std::string> trial_fault(const MatchState& state) {
  const BallsInPlay play = balls_in_play(state);
  const std::size_t struck = play.index_of(state.game().own_ball(state.now));
  if (struck == play.balls.size() || play.balls.size() < 2) return no_room_for_balls;
  std::vector<std::string> names;
  names.reserve(play.ids.size());
  for (const BallId ball : play.ids) names.push_back(state.game().ball_names()[ball]);
  const Vec3 target = play.balls[struck == 0 ? 1 : 0].motion.position;
  const double towards_deg = angle_deg(plan(target - play.balls[struck].motion.position));
  const std::array strikes{Strike{towards_deg, max_speed}, Strike{towards_deg + 7, max_speed, 0.45},
                           Strike{towards_deg + 125, max_speed / 2, 0, 0.3}};
  std::size_t work = 0;
  for (const Strike& strike : strikes) {
    const ShotStart start{play.balls, strike, struck};
    if (auto fault = start_fault(state.table(), start, names)) return fault;
    const Timeline shot =
        simulate(state.table(), start, {.until = trial_limits.until, .work_limit = trial_limits.work_limit - work});
    if (shot.ending() == Ending::stopped) return "a hard shot on that table takes more than a minute to stop";
    work += shot.work();
    if (shot.ending() == Ending::cut_short || work >= trial_limits.work_limit)
      return "a hard shot on that table is too much work for the server";
  }
  return std::nullopt;
}

}  // namespace

Result<MatchState, std::string> match_on_own_table(const Game& game, const netcode::OwnTable& table,
                                                   const MatchOptions& options) {
  if (const auto fault = table.style ? table_name_fault(table.style->name) : std::nullopt)
    return "the table's name: " + *fault;
  const auto spec = table_spec(table.values);
  if (!spec) return spec.error();
  const auto built = Table::build(*spec);
  if (!built) return built.error();
  auto start = start_match(game, *built, options);
  if (!start) return start;
  const auto set_out = set_out_for_trial(*start);
  if (!set_out) return std::string(no_room_for_balls);
  if (auto fault = trial_fault(*set_out)) return *fault;
  return start;
}

}  // namespace cuelock::matchserver
