#include "sim/league/undo.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "sim/league/results.hpp"

namespace cuelock {
namespace {

/// Gives `now` its value from before the step in each member that the step changed.
template <class Whole, class... Members>
void revert(Whole& now, const Whole& before, const Whole& after, Members... members) {
  const auto revert_one = [&](auto member) {
    if (before.*member != after.*member) now.*member = before.*member;
  };
  (revert_one(members), ...);
}

struct ListedEntrant : Entrant {
  bool waiting = false;
};

template <class Lists>
std::vector<ListedEntrant> everyone_in(const Lists& lists) {
  std::vector<ListedEntrant> all;
  all.reserve(lists.entrants.size() + lists.waiting_list.size());
  for (const Entrant& entrant : lists.entrants) all.push_back({entrant, false});
  for (const Entrant& entrant : lists.waiting_list) all.push_back({entrant, true});
  return all;
}

std::map<AccountId, ListedEntrant> by_account(const std::vector<ListedEntrant>& list) {
  std::map<AccountId, ListedEntrant> found;
  for (const ListedEntrant& entrant : list) found.emplace(entrant.player.account, entrant);
  return found;
}

void revert_entries(Tournament& tournament, const UndoRecord& record) {
  const std::map<AccountId, ListedEntrant> after = by_account(everyone_in(record.after));
  std::map<AccountId, ListedEntrant> now = by_account(everyone_in(tournament));
  std::vector<ListedEntrant> merged;
  for (const ListedEntrant& was : everyone_in(record.before)) {
    const auto then = after.find(was.player.account);
    const auto current = now.extract(was.player.account);
    if (then == after.end()) {
      merged.push_back(was);
    } else if (current) {
      revert(merged.emplace_back(current.mapped()), was, then->second, &ListedEntrant::waiting, &Entrant::rating,
             &Entrant::checked_in, &Entrant::withdrawn, &Entrant::seed, &Entrant::group, &Entrant::team,
             &Entrant::handicap, &Entrant::line, &Entrant::keeps_place, &Entrant::replaces);
    }
  }
  for (const ListedEntrant& since : everyone_in(tournament)) {
    if (now.contains(since.player.account) && !after.contains(since.player.account)) merged.push_back(since);
  }

  const std::size_t room = tournament.head.status == TournamentStatus::open ? tournament.head.plan.capacity : 0;
  std::vector<Entrant> entrants;
  tournament.waiting_list.clear();
  for (const ListedEntrant& one : merged) {
    const bool waits = one.waiting || (room > 0 && entrants.size() == room);
    (waits ? tournament.waiting_list : entrants).push_back(static_cast<const Entrant&>(one));
  }
  set_entrants(tournament, std::move(entrants), record.substitution);
}

/// Without the results, and with only the Swiss's own rounds.
std::vector<Fixture> pairings_of(const Tournament& tournament) {
  std::vector<Fixture> pairings;
  for (const Fixture& fixture : tournament.fixtures) {
    if (tournament.head.plan.format == Format::swiss && fixture.section == Section::main)
      pairings.push_back({.round = fixture.round, .entrants = fixture.entrants});
  }
  return pairings;
}

/// Whether the step paired a round, or paired one otherwise. Other seeds, a substitute and a latecomer who takes a bye
/// do not count.
bool changes_pairings(const Tournament& before, const Tournament& after) {
  const auto by_old_seeds = [&](const Tournament& tournament) {
    std::set<std::pair<int, std::set<int>>> pairs;
    for (const Fixture& fixture : pairings_of(tournament)) {
      std::set<int> players;
      for (const std::optional<int> side : fixture.entrants) {
        if (!side) continue;
        const int seed = before.entrant_of(tournament.entrants[*side].player.account).value_or(*side);
        if (seed < std::ssize(before.entrants)) players.insert(seed);
      }
      pairs.emplace(fixture.round, players);
    }
    return pairs;
  };
  return by_old_seeds(before) != by_old_seeds(after);
}

void restore_pairings(Tournament& tournament, const std::vector<Fixture>& pairings) {
  const TournamentPlan& plan = tournament.head.plan;
  std::map<Meeting, Fixture> held;
  std::vector<Fixture> knockout;
  for (const Fixture& fixture : tournament.fixtures) {
    const std::optional<Meeting> meeting = meeting_of(plan, fixture);
    if (fixture.section != Section::main) {
      knockout.push_back(fixture);
    } else if (meeting) {
      held.emplace(*meeting, fixture);
    }
  }
  tournament.fixtures.clear();
  for (const Fixture& pairing : pairings) {
    const auto found = held.extract(meeting_of(plan, pairing).value_or(Meeting{.other = -1}));
    tournament.fixtures.push_back(found ? found.mapped() : pairing);
  }
  tournament.fixtures.insert(tournament.fixtures.end(), knockout.begin(), knockout.end());
  for (const auto& [meeting, fixture] : held) set_aside(tournament, fixture, false);
}

void revert_result(Tournament& tournament, Fixture before, const Fixture& after) {
  const auto result_of = [](const Fixture& one) { return std::tie(one.winner, one.match, one.score, one.decided_by); };
  const Fixture* now = find_result(tournament, after);
  if (now != nullptr && has_begun(after) && result_of(*now) != result_of(after)) return;  // A ruling has overtaken it.
  if (now != nullptr && has_begun(*now) && !has_begun(before) && !has_begun(after))
    return;  // It has been played since.
  if (now != nullptr && now->match == before.match) before.disputed = now->disputed;
  if (!has_begun(before) || before.state == FixtureState::live) {
    // A match that was stopped cannot go on, and a grace period starts again.
    const Appointment appointment = before.match ? Appointment() : before.appointment;
    reset_fixture(before);
    before.appointment = appointment;
  }
  put_result(tournament, before);
}

std::vector<Entrant> nameless(std::vector<Entrant> entrants) {
  for (Entrant& entrant : entrants) {
    entrant.player.name.clear();
    if (entrant.replaces) entrant.replaces->name.clear();
  }
  return entrants;
}

}  // namespace

UndoRecord undo_record(const Tournament& before, const Tournament& after,
                       const std::vector<std::array<Fixture, 2>>& results) {
  UndoRecord record;
  const bool entries_changed = before.entrants != after.entrants || before.waiting_list != after.waiting_list;
  for (const auto& [side, from] : {std::pair(&record.before, &before), std::pair(&record.after, &after)}) {
    side->head = from->head;
    side->head.co_organisers.clear();
    if (before.head.plan == after.head.plan) side->head.plan = {};
    if (!entries_changed) continue;
    side->entrants = nameless(from->entrants);
    side->waiting_list = nameless(from->waiting_list);
  }
  for (const auto& [was, is] : results) {
    record.before.results.push_back(was);
    record.after.results.push_back(is);
  }
  if (changes_pairings(before, after)) record.pairings = pairings_of(before);
  return record;
}

void undo(Tournament& tournament, const UndoRecord& record, std::int64_t now_ms) {
  TournamentHead& head = tournament.head;
  const TournamentHead& before = record.before.head;
  revert(head, before, record.after.head, &TournamentHead::plan, &TournamentHead::held, &TournamentHead::started_ms,
         &TournamentHead::physics_revision, &TournamentHead::rules_revision);
  if (before.status != record.after.head.status) {
    head.status = before.status;
    head.since_ms = before.since_ms;
  }
  if (head.status == TournamentStatus::open) {
    drop_fixtures(tournament, 0);
    // It would otherwise start again at once.
    if (head.plan.starts_ms <= now_ms) head.plan.starts_ms.reset();
  }
  if (!record.before.entrants.empty() || !record.after.entrants.empty()) revert_entries(tournament, record);
  if (record.pairings) restore_pairings(tournament, *record.pairings);
  for (std::size_t index = record.before.results.size(); index-- > 0;)
    revert_result(tournament, record.before.results[index], record.after.results.at(index));
}

}  // namespace cuelock
