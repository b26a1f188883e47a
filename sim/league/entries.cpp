#include "sim/league/entries.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "sim/league/draw.hpp"
#include "sim/league/results.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/tally.hpp"

namespace cuelock {
namespace {

constexpr std::size_t longest_waiting_list = 256;

bool is_open(const Tournament& tournament) {
  return tournament.head.status == TournamentStatus::open;
}

bool has_room(const Tournament& tournament) {
  const TournamentPlan& plan = tournament.head.plan;
  return std::ssize(tournament.entrants) < (plan.capacity > 0 ? plan.capacity : max_entrants(plan));
}

void leave_waiting_list(Tournament& tournament, const AccountId& account) {
  std::erase_if(tournament.waiting_list, [&](const Entrant& one) { return one.player.account == account; });
}

std::string not_entered(const PlayerTag& player) {
  return player.name + " has not entered.";
}

std::optional<std::string> details_fault(const TournamentPlan& plan, const EntryDetails& details) {
  const int most_handicap = plan.handicaps_in_points ? 1000 : max_race - 1;
  const int group = details.group.value_or(0);
  if (details.seed.value_or(0) < 0) return "A seed is a number from 1.";
  if (group < 0 || group > plan.groups) {
    return plan.groups == 1 ? "The tournament has no groups or divisions."
                            : "The groups are numbered from 1 to " + std::to_string(plan.groups) + ".";
  }
  if (details.team && !details.team->empty() && plan.team_size() == 0) return "Only a league of teams has teams.";
  if (const int handicap = details.handicap.value_or(0); handicap < -most_handicap || handicap > most_handicap)
    return "A handicap is from -" + std::to_string(most_handicap) + " to " + std::to_string(most_handicap) + ".";
  return std::nullopt;
}

/// For a late entrant: a league's lowest division, or else the smallest group that is still playing.
int group_with_room(const Tournament& tournament) {
  std::map<int, int> sizes;
  for (const Entrant& entrant : tournament.entrants) ++sizes[entrant.group];
  if (tournament.head.plan.season) return sizes.rbegin()->first;
  const auto merit = [&](const auto& group) {
    return std::tuple(is_group_complete(tournament, group.first), group.second, -group.first);
  };
  return std::ranges::min_element(sizes, {}, merit)->first;
}

bool takes_no_result_away(const Tournament& before, Tournament after) {
  redraw(after);
  std::set<std::optional<Meeting>> kept;
  for (const Fixture& fixture : after.fixtures) kept.insert(meeting_of(after.head.plan, fixture));
  return std::ranges::all_of(before.fixtures, [&](const Fixture& fixture) {
    return !has_begun(fixture) || kept.contains(meeting_of(before.head.plan, fixture));
  });
}

/// Gives the last entrant the place opposite the lowest seed who has a bye and has not begun. If there is none, a
/// bracket of twice the size gives everyone a bye.
bool find_line(const Tournament& before, Tournament& after) {
  constexpr int most_trials = 16;
  constexpr int largest_bracket = 256;
  std::vector<bool> begun(before.entrants.size());
  for (const Fixture& fixture : before.fixtures) {
    for (const std::optional<int> side : fixture.entrants) {
      if (side && has_begun(fixture)) begun[*side] = true;
    }
  }
  std::map<int, int> holders;
  for (int seed = 0; seed < std::ssize(before.entrants); ++seed)
    holders[before.entrants[seed].line.value_or(seed)] = seed;
  const int size = bracket_size(before);
  for (int line = 0, trials = 0; line < std::min(2 * size, largest_bracket) && trials < most_trials; ++line) {
    const auto opposite = holders.find((line < size ? size : 2 * size) - 1 - line);
    if (holders.contains(line) || (opposite != holders.end() && begun[opposite->second])) continue;
    after.entrants.back().line = line;
    if (takes_no_result_away(before, after)) return true;
    ++trials;
  }
  return false;
}

/// In a Swiss, the latecomer plays whoever has this round's bye.
void take_swiss_bye(Tournament& tournament) {
  const auto is_swiss = [](const Fixture& fixture) { return fixture.section == Section::main; };
  const auto last = std::find_if(tournament.fixtures.rbegin(), tournament.fixtures.rend(), is_swiss);
  const bool under_way =
      std::ranges::any_of(tournament.fixtures, [&](const Fixture& one) { return is_swiss(one) && !one.settled(); });
  if (!under_way || last->state != FixtureState::bye) return;
  last->entrants[1] = static_cast<int>(tournament.entrants.size()) - 1;
  reset_fixture(*last);
}

std::optional<std::string> enter_late(Tournament& tournament, Entrant player, const EntryDetails& details) {
  const TournamentPlan& plan = tournament.head.plan;
  const Tournament before = tournament;
  player.checked_in = true;
  player.group = group_with_room(tournament);
  leave_waiting_list(tournament, player.player.account);
  tournament.entrants.push_back(player);
  EntryDetails given = details;
  if (!given.team) given.team = player.team;
  if (auto fault = set_details(tournament, player.player.account, given)) return fault;
  if (plan.format == Format::swiss) take_swiss_bye(tournament);
  if (is_knockout(plan.format) ? find_line(before, tournament) : takes_no_result_away(before, tournament))
    return std::nullopt;
  return "The draw has no place for " + player.player.name +
         " that leaves every match that has begun as it is. They can still be a substitute.";
}

}  // namespace

std::vector<Side> sides_of(const Tournament& tournament) {
  const bool teams = tournament.head.plan.team_size() > 0;
  std::vector<Side> sides;
  std::map<std::string, std::size_t> known;
  for (int seed = 0; const Entrant& entrant : tournament.entrants) {
    const std::size_t side = teams ? known.emplace(entrant.team, sides.size()).first->second : sides.size();
    (side == sides.size() ? sides.emplace_back() : sides[side]).push_back(seed++);
  }
  return sides;
}

Entrant* find_entry(Tournament& tournament, const AccountId& account) {
  for (std::vector<Entrant>* list : {&tournament.entrants, &tournament.waiting_list}) {
    const auto found = std::ranges::find(*list, account, [](const Entrant& one) { return one.player.account; });
    if (found != list->end()) return &*found;
  }
  return nullptr;
}

std::optional<std::string> enter_player(Tournament& tournament, Entrant player, const EntryDetails& details) {
  const TournamentPlan& plan = tournament.head.plan;
  const AccountId account = player.player.account;
  if (player.banned) return player.player.name + " cannot play here.";
  Entrant* entry = find_entry(tournament, account);
  if (entry != nullptr && (is_open(tournament) || tournament.entrant_of(account))) {
    entry->withdrawn = entry->keeps_place = false;
    return set_details(tournament, account, details);
  }
  const bool waits = is_open(tournament) && plan.capacity > 0 && !has_room(tournament);
  if (waits && tournament.waiting_list.size() >= longest_waiting_list) return "The waiting list is full.";
  if (!waits && std::ssize(tournament.entrants) >= max_entrants(plan))
    return "This format has " + std::to_string(max_entrants(plan)) + " players at most.";
  if (!is_open(tournament)) return enter_late(tournament, entry != nullptr ? *entry : player, details);
  (waits ? tournament.waiting_list : tournament.entrants).push_back(std::move(player));
  return set_details(tournament, account, details);
}

std::optional<std::string> set_details(Tournament& tournament, const AccountId& account, const EntryDetails& details) {
  const TournamentPlan& plan = tournament.head.plan;
  if (auto fault = details_fault(plan, details)) return fault;
  Entrant& entrant = *find_entry(tournament, account);
  const bool drawn = !is_open(tournament) && tournament.entrant_of(account);
  if (details.seed) entrant.seed = details.seed > 0 ? details.seed : std::nullopt;
  entrant.handicap = details.handicap.value_or(entrant.handicap);
  entrant.team = details.team.value_or(entrant.team);
  const bool moves = details.group && plan.groups > 1 && !(drawn && details.group == 0);
  if (moves) entrant.group = details.group.value_or(0);
  if (plan.team_size() == 0) return std::nullopt;
  if (entrant.team.empty()) return drawn ? std::optional(entrant.player.name + " needs a team.") : std::nullopt;

  // A team's players are all in one division.
  int members = 1;
  for (std::vector<Entrant>* list : {&tournament.entrants, &tournament.waiting_list}) {
    for (Entrant& other : *list) {
      if (&other == &entrant || other.team != entrant.team || (drawn && list != &tournament.entrants)) continue;
      entrant.group = other.group = moves ? entrant.group : other.group;
      ++members;
    }
  }
  if (members <= plan.team_size()) return std::nullopt;
  return entrant.team + " has its " + std::to_string(plan.team_size()) + " players already.";
}

std::optional<std::string> withdraw_player(Tournament& tournament, const PlayerTag& player) {
  if (find_entry(tournament, player.account) == nullptr) return not_entered(player);
  leave_waiting_list(tournament, player.account);
  const std::optional<int> seed = tournament.entrant_of(player.account);
  if (!seed) return std::nullopt;
  if (is_open(tournament)) {
    std::vector<Entrant> staying = tournament.entrants;
    staying.erase(staying.begin() + *seed);
    set_entrants(tournament, std::move(staying));
  } else if (Entrant& entrant = tournament.entrants[*seed]; !entrant.withdrawn) {
    entrant.keeps_place = tournament.head.plan.knockout_of > 0 && is_group_complete(tournament, entrant.group);
    entrant.withdrawn = true;
  }
  return std::nullopt;
}

std::optional<std::string> substitute_player(Tournament& tournament, const PlayerTag& leaving, const Entrant& coming) {
  const std::optional<int> seed = tournament.entrant_of(leaving.account);
  if (!seed) return not_entered(leaving);
  if (tournament.entrant_of(coming.player.account)) return coming.player.name + " has a place already.";
  if (coming.banned) return coming.player.name + " cannot play here.";
  const auto is_playing = [&](const Fixture& fixture) {
    return fixture.state == FixtureState::live && std::ranges::count(fixture.entrants, seed) > 0;
  };
  if (std::ranges::any_of(tournament.fixtures, is_playing)) return leaving.name + " is playing a match now.";
  leave_waiting_list(tournament, coming.player.account);
  Entrant& place = tournament.entrants[*seed];
  if (place.replaces && place.replaces->account == coming.player.account) {
    place.replaces.reset();
  } else if (!is_open(tournament) && !place.replaces) {
    place.replaces = place.player;
  }
  place.player = coming.player;
  place.rating = coming.rating;
  place.withdrawn = place.keeps_place = place.banned = false;
  return std::nullopt;
}

void fill_vacancies(Tournament& tournament) {
  std::erase_if(tournament.waiting_list, [](const Entrant& one) { return one.banned; });
  std::vector<Entrant> staying = tournament.entrants;
  if (std::erase_if(staying, [](const Entrant& one) { return one.banned || one.withdrawn; }) > 0)
    set_entrants(tournament, std::move(staying));
  while (!tournament.waiting_list.empty() && has_room(tournament)) {
    tournament.entrants.push_back(tournament.waiting_list.front());
    tournament.waiting_list.erase(tournament.waiting_list.begin());
  }
}

}  // namespace cuelock
