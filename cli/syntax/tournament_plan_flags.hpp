#pragma once

#include <array>

#include "cli/syntax/options.hpp"
#include "cli/tournament/plan_flags.hpp"

namespace cuelock::cli {

/// A pair of flags. With neither, the value stays empty.
inline void add_switch(CLI::App& command, std::optional<bool>& value, const char* on, const char* on_help,
                       const char* off, const char* off_help) {
  CLI::Option* first = command.add_flag_callback(on, [&value] { value = true; }, on_help);
  command.add_flag_callback(off, [&value] { value = false; }, off_help)->excludes(first);
}

inline void add_zone(CLI::App& command, std::optional<std::string>& zone) {
  command.add_option("--zone", zone, "Read the time by these clocks: local, or a name such as Europe/London");
}

inline void add_start_flags(CLI::App& command, PlanFlags& plan) {
  command.add_option("--starts", plan.starts,
                     "Start by itself then: 2027-01-31T18:30, in UTC unless it has an offset or there is a --zone");
  add_zone(command, plan.zone);
}

inline void add_format_flags(CLI::App& command, PlanFlags& plan) {
  command.option_defaults()->group("Format");
  add_choice<Format>(command, "--format", plan.format, format_names, "By default, a single elimination");
  CLI::Option* groups =
      command.add_option("--groups", plan.groups, "Play round robins in so many groups, and then a knockout");
  command.add_option("--knockout", plan.knockout_of,
                     "So many go on to a single elimination; by default two from each group");
  command.add_option("--legs", plan.legs, "How often each pair of a round robin meets: 1 or 2");
  command.add_option("--rounds", plan.rounds, "Of a Swiss; by default enough to leave one player unbeaten");
  add_switch(command, plan.third_place, "--third-place", "The semi-finals' losers play for third place",
             "--no-third-place", "They share it, as is the default");
  command.option_defaults()->group("League");
  add_switch(command, plan.league, "--league", "A season, whose players agree when to play", "--no-league",
             "Make a league a plain round robin");
  command.add_option("--divisions", plan.divisions, "By default 1")->excludes(groups);
  command.add_option("--promote", plan.promoted, "So many go up from each division, and as many go down");
  command.add_option("--round-days", plan.round_days, "The days in which each round is played; by default 7");
  command.add_option("--team-size", plan.team_size, "The players in a team; by default 0, for no teams");
}

inline void add_match_flags(CLI::App& command, PlanFlags& plan) {
  static constexpr std::array<std::string_view, 2> handicap_units{"frames", "points"};
  command.option_defaults()->group("Matches");
  command
      .add_option("--races", plan.races,
                  "The racks that win a match, by round, as 2,2,3. The last serves for the rest; by default 2")
      ->delimiter(',')
      ->allow_extra_args(false);
  command.add_option("--final", plan.final_race, "The race of an elimination's final");
  command.add_option("--shot-clock", plan.shot_clock_s, "In seconds; by default 60");
  add_match_options(command, plan.options);
  command
      .add_option("--round-option", plan.round_options,
                  "ROUND:KEY=VALUE, such as semi-finals:race_to=5; may be repeated")
      ->allow_extra_args(false);
  command.add_option("--table", plan.table, std::string(table_help) + "; by default the server's");
  add_switch(command, plan.lag, "--lag", "The lag decides who breaks, as is the default", "--no-lag",
             "The first player of each pair breaks");
  add_switch(command, plan.rated, "--rated", "Matches count for ratings, as is the default", "--unrated",
             "No match is rated");
  add_choice<bool>(command, "--handicaps", plan.handicaps_in_points, handicap_units,
                   "What the players' own handicaps are in; by default frames");
}

inline void add_plan_flags(CLI::App& command, PlanFlags& plan, bool is_new) {
  command.add_option("--name", plan.name, "What players see")->required(is_new);
  command.add_option("--game", plan.game, "Such as 9-ball")->required(is_new);
  add_format_flags(command, plan);
  add_match_flags(command, plan);
  command.option_defaults()->group("Entries and times");
  add_switch(command, plan.sign_up, "--sign-up", "Any player may enter, as is the default", "--no-sign-up",
             "Players enter only through you or the sign-up link");
  command.add_option("--capacity", plan.capacity, "After so many entries, players join the waiting list");
  add_choice<Seeding>(command, "--seeding", plan.seeding, seeding_names, "Of those with no seed; by default by rating");
  command.add_option("--grace", plan.grace_s, "Seconds before a no-show becomes a walkover; by default 300");
  add_start_flags(command, plan);
  command.add_option("--repeat", plan.repeat_days, "Open the next one by itself, to start so many days after this one");
}

}  // namespace cuelock::cli
