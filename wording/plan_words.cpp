#include <array>

#include "wording/game_words.hpp"
#include "wording/language.hpp"
#include "wording/option_words.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::wording {
namespace {

std::string first_stage_words(const TournamentPlan& plan) {
  const TextSlots groups{{"count", plan.groups}};
  if (plan.season) {
    const std::string league = say(plan.team_size() > 0 ? "league of teams" : "league");
    return plan.groups > 1 ? say("{league} in {count} divisions", {{"league", league}, {"count", plan.groups}})
                           : league;
  }
  return plan.groups > 1 ? say("{count} groups", groups) : format_title(plan.format);
}

void add_season_facts(std::vector<Fact>& facts, const Season& season) {
  facts.push_back({say("Each round"), say_counted("One day, at a time that the players agree",
                                                  "{count} days, at a time that the players agree", season.round_days,
                                                  {{"count", season.round_days}})});
  if (season.team_size > 0) facts.push_back({say("Teams"), player_count(season.team_size)});
  if (season.promoted > 0)
    facts.push_back({say("Promotion"), say("{count} up and {count} down", {{"count", season.promoted}})});
}

std::string race_words(const TournamentPlan& plan) {
  std::string races;
  for (const int race : plan.races) races += (races.empty() ? "" : ", ") + std::to_string(race);
  return say(plan.final_race ? "To {races}; the final to {final}" : "To {races}",
             {{"races", races}, {"final", plan.final_race.value_or(0)}});
}

}  // namespace

std::string format_title(Format format) {
  constexpr std::array titles{"single elimination", "double elimination", "round robin", "Swiss"};
  static_assert(titles.size() == format_names.size(), "every format needs its title");
  return say(titles[static_cast<std::size_t>(format)]);
}

std::string format_words(const TournamentPlan& plan) {
  if (plan.knockout_of == 0) return first_stage_words(plan);
  return say("{stage}, then a knockout of {count}", {{"stage", first_stage_words(plan)}, {"count", plan.knockout_of}});
}

std::string option_round_words(int round) {
  constexpr std::array last{"Final", "Semi-finals", "Quarter-finals"};
  constexpr int earliest = -8;
  if (round >= 0 || round < earliest) return say("Round {number}", {{"number", round}});
  return -round <= std::ssize(last) ? say(last[-round - 1]) : say("Last {number}", {{"number", 1 << -round}});
}

std::vector<Fact> plan_facts(const TournamentPlan& plan) {
  const Game* game = find_game(plan.game);
  std::vector<Fact> facts{{say("Game"), game_title(plan.game)}, {say("Format"), capital(format_words(plan))}};
  const auto add = [&](bool applies, std::string_view label, const std::string& value) {
    if (applies) facts.push_back({say(label), value});
  };
  add(plan.rounds.has_value(), "Rounds", std::to_string(plan.rounds.value_or(0)));
  add(plan.legs > 1, "Legs", say("Each pair meets twice"));
  if (plan.season) add_season_facts(facts, *plan.season);
  add(plan.third_place, "Third place", say("The semi-finals' losers play for it"));
  facts.push_back({say("Races in {frames}, by round", {{"frames", frames_word(game)}}), race_words(plan)});
  add(true, "First break", say(plan.lag ? "By the lag, where the game has one" : "The first player of each pair"));
  add(true, "Matches", capital(plan_options_words(plan)));
  for (const RoundOptions& round : plan.round_options) {
    facts.push_back({option_round_words(round.round),
                     capital(options_words(game, round.options, {say("the lower seed"), say("the higher seed")}))});
  }
  add(true, "Ratings", say(plan.rated ? "Matches with no head start are rated" : "Unrated"));
  add(plan.handicaps_in_points, "Players' handicaps", say("In points"));
  constexpr std::array seedings{"By rating", "By lot", "In the order of entry"};
  add(true, "Seeding", say(seedings[static_cast<std::size_t>(plan.seeding)]));
  add(true, "Grace before a walkover", say("{seconds} s", {{"seconds", plan.grace_s}}));
  add(true, "Table", plan.table_style ? plan.table_style->name : say("The server's own"));
  add(true, "Entry", say(plan.sign_up ? "Players may sign up" : "By the organiser, or by the sign-up link"));
  add(plan.capacity > 0, "Places", say("{count}, and then a waiting list", {{"count", plan.capacity}}));
  add(plan.repeat_days > 0, "Repeats",
      say_counted("Every day", "Every {count} days", plan.repeat_days, {{"count", plan.repeat_days}}));
  return facts;
}

}  // namespace cuelock::wording
