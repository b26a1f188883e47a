#include "cli/tournament/plan_flags.hpp"

#include <algorithm>
#include <map>

#include "cli/arguments.hpp"
#include "cli/tournament/round_names.hpp"
#include "cli/tournament/times.hpp"
#include "sim/formats/option_text.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/spelling.hpp"
#include "sim/formats/table_file.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::cli {
namespace {

template <class Value>
void take_flag(Value& member, const std::optional<Value>& flag) {
  if (flag) member = *flag;
}

/// Zero takes the value away.
void take_flag(std::optional<int>& member, std::optional<int> flag) {
  if (flag) member = flag == 0 ? std::nullopt : flag;
}

/// Drops what only another format has, so that an edit need not take it away flag by flag.
void change_format(TournamentPlan& plan, Format format) {
  if (std::exchange(plan.format, format) == format) return;
  plan.groups = plan.legs = 1;
  plan.knockout_of = 0;
  plan.season.reset();
  plan.rounds.reset();
}

void set_stages(TournamentPlan& plan, const PlanFlags& flags) {
  const bool league = flags.league.value_or(flags.divisions || flags.round_days || flags.promoted || flags.team_size);
  change_format(
      plan, flags.format.value_or(league || flags.groups > 1 || flags.legs > 1 ? Format::round_robin : plan.format));
  if (league && !plan.season) {
    plan.season.emplace();
    plan.knockout_of = 0;
  } else if (flags.league == false && plan.season) {
    plan.season.reset();
    plan.groups = 1;
  }
  take_flag(plan.groups, flags.divisions ? flags.divisions : flags.groups);
  if (plan.season) {
    if (plan.groups == 1) plan.season->promoted = 0;
    take_flag(plan.season->round_days, flags.round_days);
    take_flag(plan.season->promoted, flags.promoted);
    take_flag(plan.season->team_size, flags.team_size);
  } else if (flags.divisions || flags.round_days || flags.promoted || flags.team_size) {
    throw InputError("--no-league: only a league has divisions, round days, promotion or teams");
  } else if (plan.groups > 1 && plan.knockout_of == 0) {
    plan.knockout_of = 2 * std::min(plan.groups, 64);
  }
  take_flag(plan.knockout_of, flags.knockout_of);
  take_flag(plan.legs, flags.legs);
  take_flag(plan.rounds, flags.rounds);
  if (plan.format != Format::single_elimination && plan.knockout_of == 0) plan.third_place = false;
  if (!ends_in_knockout(plan)) {
    plan.final_race.reset();
    std::erase_if(plan.round_options, [](const RoundOptions& own) { return own.round < 0; });
  }
  take_flag(plan.third_place, flags.third_place);
}

bool sets_race(const std::vector<std::string>& assignments) {
  return std::ranges::any_of(
      assignments, [](const std::string& text) { return read_option_assignment(text).option->key == "race_to"; });
}

void set_matches(TournamentPlan& plan, const PlanFlags& flags) {
  if (!flags.races.empty()) plan.races = flags.races;
  take_flag(plan.final_race, flags.final_race);
  take_flag(plan.shot_clock_s, flags.shot_clock_s);
  take_flag(plan.lag, flags.lag);
  take_flag(plan.rated, flags.rated);
  take_flag(plan.handicaps_in_points, flags.handicaps_in_points);
  if (sets_race(flags.options)) throw InputError("race_to: a tournament's races are given with --races");
  if (!flags.options.empty()) set_match_options(plan, with_option_texts(match_options_in(plan), flags.options));
  if (flags.table == "default") {
    plan.table.reset();
    plan.table_style.reset();
  } else if (flags.table) {
    const auto [table, design] = load_table_and_design(*flags.table);
    plan.table = table_values(table.spec());
    plan.table_style = {design.name, design.look};
  }
}

/// The race of a round with no options of its own. Empty if that depends on how many players there are.
std::optional<int> usual_race(const TournamentPlan& plan, int round) {
  const auto races = std::ssize(plan.races);
  if (round > 0) return plan.races[std::min<std::ptrdiff_t>(round, races) - 1];
  if (round == -1 && plan.final_race) return plan.final_race;
  const auto knockout = plan.races.begin() + (plan.knockout_of > 0 && races > 1 ? 1 : 0);
  const bool alike = std::all_of(knockout, plan.races.end(), [&](int race) { return race == plan.races.back(); });
  return alike ? std::optional(plan.races.back()) : std::nullopt;
}

/// A round stores all its options. Those in which it did not differ from the plan follow the plan's changes.
void follow_plan(RoundOptions& own, const TournamentPlan& before, const TournamentPlan& after) {
  const std::optional<int> old_race = usual_race(before, own.round);
  const int race = own.options.race_to;
  const MatchOptions was = match_options_in(before, race);
  const MatchOptions now =
      match_options_in(after, old_race == race ? usual_race(after, own.round).value_or(race) : race);
  for (const MatchOption& option : match_options()) {
    if (option.read(own.options) == option.read(was)) option.write(own.options, option.read(now));
  }
}

void set_round_options(TournamentPlan& plan, const std::vector<std::string>& texts) {
  std::map<int, std::vector<std::string>> by_round;
  for (const std::string& text : texts) {
    const std::size_t colon = text.find(':');
    if (colon == std::string::npos)
      throw InputError("--round-option: expected ROUND:KEY=VALUE, such as semi-finals:race_to=5, not " +
                       in_quotes(text));
    const int round = planned_round_named(plan, text.substr(0, colon));
    if (folded(text.substr(colon + 1)) == "default") {
      std::erase_if(plan.round_options, [&](const RoundOptions& own) { return own.round == round; });
    } else {
      by_round[round].push_back(text.substr(colon + 1));
    }
  }
  for (const auto& [round, assignments] : by_round) {
    auto own = std::ranges::find(plan.round_options, round, &RoundOptions::round);
    if (own == plan.round_options.end()) {
      const std::optional<int> race =
          sets_race(assignments) ? with_option_texts({}, assignments).race_to : usual_race(plan, round);
      if (!race) {
        throw InputError("--round-option: give race_to too for " + in_quotes(wording::option_round_words(round)) +
                         ", because which of --races it has depends on the number of players");
      }
      own = plan.round_options.insert(own, {round, match_options_in(plan, *race)});
    }
    own->options = with_option_texts(own->options, assignments);
  }
}

void set_entries_and_times(TournamentPlan& plan, const PlanFlags& flags) {
  take_flag(plan.sign_up, flags.sign_up);
  take_flag(plan.capacity, flags.capacity);
  take_flag(plan.seeding, flags.seeding);
  take_flag(plan.grace_s, flags.grace_s);
  take_flag(plan.repeat_days, flags.repeat_days);
  const std::string zone = zone_argument(flags.zone.value_or("local"));
  if (flags.zone ? plan.repeat_days > 0 : flags.repeat_days > 0 && plan.time_zone.empty()) plan.time_zone = zone;
  if (flags.starts == "none") {
    plan.starts_ms.reset();
  } else if (flags.starts) {
    plan.starts_ms = time_argument("--starts", *flags.starts, flags.zone);
  }
}

}  // namespace

TournamentPlan with_flags(const TournamentPlan& before, const PlanFlags& flags) {
  TournamentPlan plan = before;
  if (flags.game) plan.game = game_named(*flags.game).name();
  if (auto fault = flags.name ? reason_fault(*flags.name) : std::nullopt) throw InputError("--name: " + *fault);
  take_flag(plan.name, flags.name);
  set_stages(plan, flags);
  set_matches(plan, flags);
  for (RoundOptions& own : plan.round_options) follow_plan(own, before, plan);
  set_round_options(plan, flags.round_options);
  set_entries_and_times(plan, flags);
  if (auto fault = plan_fault(plan)) throw InputError(*fault);
  return plan;
}

}  // namespace cuelock::cli
