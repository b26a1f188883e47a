#include "sim/league/plan_changes.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "sim/league/results.hpp"

namespace cuelock {
namespace {

std::optional<std::string> entries_fault(const Tournament& tournament, const TournamentPlan& plan) {
  const bool open = tournament.head.status == TournamentStatus::open;
  const int entered = static_cast<int>(tournament.entrants.size());
  if (entered > (open && plan.capacity > 0 ? plan.capacity : max_entrants(plan)))
    return "That leaves no room for the " + std::to_string(entered) + " players who have entered.";
  std::map<std::string, int> teams;
  for (const std::vector<Entrant>* list : {&tournament.entrants, &tournament.waiting_list}) {
    for (const Entrant& entrant : *list) {
      if (open && plan.team_size() > 0 && !entrant.team.empty() && ++teams[entrant.team] > plan.team_size())
        return entrant.team + " has more players than that.";
    }
  }
  return std::nullopt;
}

std::string value_text(int value) {
  return std::to_string(value);
}
std::string value_text(bool value) {
  return value ? "on" : "off";
}
std::string value_text(std::optional<int> value) {
  return value ? value_text(*value) : "the default";
}
std::string value_text(const std::vector<int>& values) {
  std::string text;
  for (const int value : values) text += (text.empty() ? "" : "/") + value_text(value);
  return text;
}
std::string value_text(Format format) {
  return std::string(format_names[static_cast<std::size_t>(format)]);
}
std::string value_text(Seeding seeding) {
  return std::string(seeding_names[static_cast<std::size_t>(seeding)]);
}

}  // namespace

std::optional<std::string> plan_change_fault(const Tournament& tournament, const TournamentPlan& plan) {
  const TournamentPlan& old = tournament.head.plan;
  if (auto fault = plan_fault(plan)) return fault;
  if (auto fault = entries_fault(tournament, plan)) return fault;
  if (plan.game != old.game && !tournament.set_aside.empty()) return "The game cannot change once it has been played.";
  if (tournament.head.status == TournamentStatus::open) return std::nullopt;
  const auto shape = [](const TournamentPlan& of) {
    return std::tuple(of.game, of.format, of.groups, of.season.has_value(), of.team_size());
  };
  if (shape(plan) != shape(old))
    return "The game, the format, the groups and the teams are fixed at the start. Undo the start first.";
  const auto is_a_final = [](const Fixture& one) { return one.section == Section::final && has_begun(one); };
  const bool finals_begun = std::ranges::any_of(tournament.fixtures, is_a_final) ||
                            std::ranges::any_of(tournament.set_aside, is_a_final, &SetAside::fixture);
  if (old.format == Format::double_elimination && (old.knockout_of == 0) != (plan.knockout_of == 0) && finals_begun)
    return "The finals have begun, so the way that it ends cannot change.";
  return std::nullopt;
}

std::string plan_changes(const TournamentPlan& before, const TournamentPlan& after) {
  std::string changes;
  const auto compare = [&](const char* what, auto member) {
    if (before.*member == after.*member) return;
    changes.append(changes.empty() ? "" : ", ").append(what);
    if constexpr (requires { value_text(before.*member); })
      changes += " from " + value_text(before.*member) + " to " + value_text(after.*member);
  };
  using Plan = TournamentPlan;
  compare("the name", &Plan::name);
  compare("the game", &Plan::game);
  compare("the format", &Plan::format);
  compare("the races", &Plan::races);
  compare("the final's race", &Plan::final_race);
  compare("the rounds", &Plan::rounds);
  compare("the shot clock", &Plan::shot_clock_s);
  compare("the grace period", &Plan::grace_s);
  compare("signing up", &Plan::sign_up);
  compare("the lag", &Plan::lag);
  if (before.starts_ms != after.starts_ms) changes.append(changes.empty() ? "" : ", ").append("the starting time");
  compare("the table", &Plan::table);
  compare("the table's look", &Plan::table_style);
  compare("the match options", &Plan::options);
  compare("the groups", &Plan::groups);
  compare("the legs", &Plan::legs);
  compare("the knockout's players", &Plan::knockout_of);
  compare("the third-place match", &Plan::third_place);
  compare("the season", &Plan::season);
  compare("the rounds' own options", &Plan::round_options);
  compare("rating", &Plan::rated);
  compare("handicaps in points", &Plan::handicaps_in_points);
  compare("the seeding", &Plan::seeding);
  compare("the capacity", &Plan::capacity);
  compare("the days between repeats", &Plan::repeat_days);
  compare("the time zone", &Plan::time_zone);
  return changes;
}

}  // namespace cuelock
