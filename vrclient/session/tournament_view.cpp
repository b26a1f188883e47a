#include "vrclient/session/tournament_view.hpp"

#include <algorithm>
#include <utility>

#include "sim/league/rounds.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::vrclient {

const Entrant* TournamentView::my_opponent(const Fixture& fixture) const {
  const std::optional<int> other = fixture.entrants[opponent(my_seat(fixture))];
  return other ? &tournament.entrants[*other] : nullptr;
}

TournamentView view_of(Tournament tournament, const AccountId& player, const TournamentView* earlier) {
  TournamentView view{.standings = standings(tournament),
                      .tables = group_tables(tournament),
                      .rounds = tournament.fixtures.empty() ? std::vector<RoundId>() : rounds_of(tournament),
                      .outcome = wording::outcome_words(tournament),
                      .me = tournament.entrant_of(player)};
  for (int place = 1; const Entrant& waiting : tournament.waiting_list) {
    if (waiting.player.account == player) view.my_waiting_place = place;
    ++place;
  }
  for (int index = 0; const Fixture& fixture : tournament.fixtures) {
    if (view.me && std::ranges::count(fixture.entrants, view.me) > 0) view.my_fixtures.push_back(index);
    ++index;
  }
  std::ranges::stable_partition(view.my_fixtures, [&](int index) { return !tournament.fixtures[index].settled(); });
  if (earlier != nullptr) view.trail = earlier->trail;
  // A server that has gone back to a backup has fewer steps.
  view.trail.erase(view.trail.upper_bound(tournament.head.steps), view.trail.end());
  for (const TrailStep& step : tournament.trail) view.trail[step.number] = step;
  view.tournament = std::move(tournament);
  return view;
}

}  // namespace cuelock::vrclient
