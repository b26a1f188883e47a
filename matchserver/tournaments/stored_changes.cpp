#include "matchserver/tournaments/stored_changes.hpp"

namespace cuelock::matchserver {
namespace {

/// Null beyond the last. The waiting list's rows follow the entrants'.
const Entrant* entrant_row(const Tournament& tournament, std::size_t row) {
  if (row < tournament.entrants.size()) return &tournament.entrants[row];
  row -= tournament.entrants.size();
  return row < tournament.waiting_list.size() ? &tournament.waiting_list[row] : nullptr;
}

}  // namespace

database::TournamentChange changes_between(const Tournament& before, const Tournament& after) {
  database::TournamentChange change{.head = after.head, .waiting = static_cast<int>(after.waiting_list.size())};
  for (Official& official : change.head.co_organisers) official.name.clear();
  for (int row = 0; const Entrant* entrant = entrant_row(after, row); ++row) {
    const Entrant* stored = entrant_row(before, row);
    if (stored == nullptr || *stored != *entrant) change.entrants.emplace(row, *entrant);
  }
  for (std::size_t index = 0; index < after.fixtures.size(); ++index) {
    if (index < before.fixtures.size() && before.fixtures[index] == after.fixtures[index]) continue;
    change.fixtures.push_back(after.fixtures[index]);
  }
  if (after.fixtures.size() < before.fixtures.size()) change.fixture_count = static_cast<int>(after.fixtures.size());
  if (after.set_aside != before.set_aside) change.set_aside = after.set_aside;
  return change;
}

}  // namespace cuelock::matchserver
