#include <algorithm>
#include <climits>

#include "sim/league/entries.hpp"
#include "sim/league/results.hpp"
#include "sim/math/random.hpp"

namespace cuelock {
namespace {

/// The group with the fewest sides, going to and fro along the groups, so that they are equally strong.
int next_in_snake(const std::vector<int>& sizes) {
  const int fewest = std::ranges::min(sizes);
  const auto first = std::ranges::find(sizes, fewest) - sizes.begin();
  const auto last = sizes.rend() - std::find(sizes.rbegin(), sizes.rend(), fewest) - 1;
  return static_cast<int>(fewest % 2 == 0 ? first : last);
}

/// The highest division that has less than its share.
int next_division(const std::vector<int>& sizes, int sides) {
  const int count = static_cast<int>(sizes.size());
  for (int division = 0; division < count; ++division) {
    if (sizes[division] < (sides + count - 1 - division) / count) return division;
  }
  return count - 1;
}

/// Those who have been given a group keep it. Groups that would have a single side stay empty.
void fill_groups(Tournament& tournament) {
  const TournamentPlan& plan = tournament.head.plan;
  const std::vector<Side> sides = sides_of(tournament);
  const int count = static_cast<int>(sides.size());
  std::vector<int> sizes(std::clamp(count / 2, 1, plan.groups));
  std::vector<int> groups;
  for (const Side& side : sides) {
    int given = 0;
    for (const int member : side) given = std::max(given, std::min(tournament.entrants[member].group, plan.groups));
    if (given > 0 && given <= std::ssize(sizes)) ++sizes[given - 1];
    groups.push_back(given);
  }
  for (int side = 0; side < count; ++side) {
    if (groups[side] == 0) {
      groups[side] = 1 + (plan.season ? next_division(sizes, count) : next_in_snake(sizes));
      ++sizes[groups[side] - 1];
    }
    for (const int member : sides[side]) tournament.entrants[member].group = plan.groups > 1 ? groups[side] : 0;
  }
}

}  // namespace

void seed_entrants(Tournament& tournament, std::uint64_t lot) {
  std::vector<Entrant> entrants = tournament.entrants;
  const Seeding seeding = tournament.head.plan.seeding;
  if (seeding == Seeding::lot) Random(lot).shuffle(std::span(entrants));
  std::ranges::stable_sort(entrants, {}, [&](const Entrant& entrant) {
    return std::pair(entrant.seed.value_or(INT_MAX), seeding == Seeding::rating ? -entrant.rating : 0.0);
  });
  for (Entrant& entrant : entrants) entrant.line.reset();
  set_entrants(tournament, std::move(entrants));
  fill_groups(tournament);
}

std::optional<std::string> close_entries(Tournament& tournament, std::uint64_t lot) {
  const TournamentPlan& plan = tournament.head.plan;
  const int room = plan.capacity > 0 ? plan.capacity : max_entrants(plan);
  std::vector<Entrant> everyone = tournament.entrants;
  everyone.insert(everyone.end(), tournament.waiting_list.begin(), tournament.waiting_list.end());
  std::vector<Entrant> drawn;
  tournament.waiting_list.clear();
  for (Entrant& entrant : everyone) {
    const bool present = plan.season ? plan.team_size() == 0 || !entrant.team.empty() : entrant.checked_in;
    if (!present || std::ssize(drawn) == room) {
      tournament.waiting_list.push_back(entrant);
      continue;
    }
    entrant.checked_in = true;
    drawn.push_back(entrant);
  }
  set_entrants(tournament, std::move(drawn));
  if (sides_of(tournament).size() < 2) {
    if (plan.team_size() > 0) return "Two teams or more must have entered.";
    return plan.season ? "Two players or more must have entered." : "Two players or more must have checked in.";
  }
  seed_entrants(tournament, lot);
  return std::nullopt;
}

}  // namespace cuelock
