#include "sim/league/plan.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

#include "sim/match/option_list.hpp"

namespace cuelock {
namespace {

constexpr int most_entrants = 256;

constexpr bool outside(int value, int low, int high) {
  return value < low || value > high;
}

std::optional<std::string> stages_fault(const TournamentPlan& plan) {
  constexpr int max_rounds = 15;
  constexpr int max_groups = 64;
  if (plan.rounds && plan.format != Format::swiss) return "Only a Swiss has a chosen number of rounds.";
  if (outside(plan.rounds.value_or(1), 1, max_rounds))
    return "A Swiss has from 1 to " + std::to_string(max_rounds) + " rounds.";
  if (outside(plan.groups, 1, max_groups)) return "There may be from 1 to " + std::to_string(max_groups) + " groups.";
  if (outside(plan.legs, 1, 2)) return "Each pair meets once or twice.";
  if ((plan.groups > 1 || plan.legs > 1 || plan.season) && plan.format != Format::round_robin)
    return "Only a round robin has groups, legs or a season.";
  if (plan.groups > 1 && !plan.season && plan.knockout_of == 0)
    return "Groups lead to a knockout: say how many players go on to it.";
  if (!ends_in_knockout(plan) && plan.final_race) return "Only an elimination has a final.";
  if (plan.third_place && plan.format != Format::single_elimination && plan.knockout_of == 0)
    return "Only a single elimination has a third-place match.";
  if (plan.knockout_of == 0) return std::nullopt;
  if (plan.format == Format::single_elimination) return "A single elimination is a knockout from the start.";
  if (plan.season) return "A league ends with its table, and has no knockout.";
  if (outside(plan.knockout_of, 2, most_entrants / 2)) return "A knockout has from 2 to 128 players.";
  if (plan.format == Format::double_elimination && !std::has_single_bit(static_cast<unsigned>(plan.knockout_of)))
    return "A double elimination leads to a last 2, 4, 8, 16, 32, 64 or 128.";
  if (plan.knockout_of < plan.groups) return "The knockout needs a place for the winner of every group.";
  return std::nullopt;
}

std::optional<std::string> season_fault(const TournamentPlan& plan, const Season& season) {
  if (outside(season.round_days, 1, 92)) return "A league's round lasts from 1 to 92 days.";
  if (outside(season.promoted, 0, 8)) return "Up to 8 may go up from each division.";
  if (season.promoted > 0 && plan.groups == 1) return "Promotion needs two divisions or more.";
  if (season.team_size != 0 && outside(season.team_size, 2, 8)) return "A team has from 2 to 8 players.";
  return std::nullopt;
}

std::optional<std::string> tournament_options_fault(const MatchOptions& options) {
  if (options.handicap_frames < 0 || options.frame.handicap_points < 0)
    return "A handicap is the lower seed's head start, so it cannot be below zero.";
  if (options.aiming_guide) return "Only a friendly may have the aiming guide.";
  if (options.shot_clock_s == 0 && options.chess_clock_s == 0)
    return "A tournament needs a shot clock or a chess clock.";
  return std::nullopt;
}

std::optional<std::string> matches_fault(const TournamentPlan& plan) {
  constexpr int most_races = 32;
  const auto bad_race = [](int race) { return outside(race, 1, max_race); };
  if (plan.races.empty() || plan.races.size() > most_races) return "Give from 1 to 32 race lengths.";
  if (std::ranges::any_of(plan.races, bad_race) || bad_race(plan.final_race.value_or(1)))
    return "A race must be to between 1 and " + std::to_string(max_race) + ".";
  const MatchOptions options = match_options_in(plan);
  if (auto fault = tournament_options_fault(options)) return fault;
  if (plan.options && plan.options->handicap_frames != options.handicap_frames)
    return "A head start in frames must be shorter than the longest race.";
  std::set<int> given;
  for (const auto& [round, own] : plan.round_options) {
    if (round == 0 || outside(round, -8, 2 * most_races)) return "There is no round " + std::to_string(round) + ".";
    if (round < 0 && !ends_in_knockout(plan)) return "Only an elimination has a final, or rounds counted back from it.";
    if (!given.insert(round).second) return "A round's options are given twice.";
    if (auto fault = tournament_options_fault(own)) return fault;
  }
  return std::nullopt;
}

}  // namespace

int max_entrants(const TournamentPlan& plan) {
  if (plan.format != Format::round_robin) return most_entrants;
  // These keep the whole draw within one message.
  return plan.groups == 1 ? std::max(32, 16 * plan.team_size())
                          : std::min(16 * plan.groups * std::max(1, plan.team_size()), most_entrants / plan.legs);
}

bool ends_in_knockout(const TournamentPlan& plan) {
  return is_knockout(plan.format) || plan.knockout_of > 0;
}

MatchOptions match_options_in(const TournamentPlan& plan, int race_to) {
  MatchOptions options = plan.options.value_or(MatchOptions());
  options.race_to = race_to;
  options.shot_clock_s = plan.shot_clock_s;
  options.lag = plan.lag;
  options.handicap_frames = std::min(options.handicap_frames, race_to - 1);
  if (const Game* game = find_game(plan.game); game != nullptr && game->info().clock.shot_s > 0) {
    options.shot_clock_s = game->info().clock.shot_s;
  }
  return options;
}

MatchOptions match_options_in(const TournamentPlan& plan) {
  const int longest = plan.races.empty() ? 1 : std::ranges::max(plan.races);
  return match_options_in(plan, std::max(longest, plan.final_race.value_or(1)));
}

void set_match_options(TournamentPlan& plan, MatchOptions options) {
  const MatchOptions usual;
  options.race_to = usual.race_to;
  plan.shot_clock_s = std::exchange(options.shot_clock_s, usual.shot_clock_s);
  plan.lag = std::exchange(options.lag, usual.lag);
  plan.options = options == usual ? std::nullopt : std::optional(options);
}

std::optional<std::string> plan_fault(const TournamentPlan& plan) {
  constexpr int max_grace_s = 86'400;
  if (auto fault = stages_fault(plan)) return fault;
  if (auto fault = plan.season ? season_fault(plan, *plan.season) : std::nullopt) return fault;
  if (auto fault = matches_fault(plan)) return fault;
  if (outside(plan.grace_s, 1, max_grace_s)) return "The grace period must be from a second to a day.";
  if (plan.capacity != 0 && outside(plan.capacity, 2, max_entrants(plan)))
    return "This format has room for from 2 to " + std::to_string(max_entrants(plan)) + " players.";
  if (outside(plan.repeat_days, 0, 366)) return "A tournament may repeat after from 1 to 366 days.";
  return std::nullopt;
}

}  // namespace cuelock
