#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/league/plan.hpp"

namespace cuelock::cli {

/// What `create` and `edit` were told of the plan. Whatever is left out stays as it is.
struct PlanFlags {
  std::optional<std::string> name;
  std::optional<std::string> game;
  std::optional<Format> format;
  std::optional<int> groups;
  std::optional<int> legs;
  std::optional<int> knockout_of;
  std::optional<int> rounds;  ///< Zero for the default, as with the final's race.
  std::optional<bool> third_place;

  std::optional<bool> league;
  std::optional<int> divisions;
  std::optional<int> round_days;
  std::optional<int> promoted;
  std::optional<int> team_size;

  std::vector<int> races;
  std::optional<int> final_race;
  std::optional<int> shot_clock_s;
  std::optional<bool> lag;
  std::vector<std::string> options;        ///< Each is KEY=VALUE.
  std::vector<std::string> round_options;  ///< Each is ROUND:KEY=VALUE, or ROUND:default.
  std::optional<std::string> table;
  std::optional<bool> rated;
  std::optional<bool> handicaps_in_points;

  std::optional<bool> sign_up;
  std::optional<int> capacity;
  std::optional<Seeding> seeding;
  std::optional<int> grace_s;
  std::optional<std::string> starts;
  std::optional<std::string> zone;
  std::optional<int> repeat_days;
};

/// Throws InputError if no tournament can follow the plan that results.
TournamentPlan with_flags(const TournamentPlan& before, const PlanFlags& flags);

}  // namespace cuelock::cli
