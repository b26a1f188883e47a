#include "sim/league/tournament.hpp"

#include <algorithm>

namespace cuelock {

bool TournamentHead::is_organised_by(const PublicKey& key) const {
  return key == organiser || std::ranges::count(co_organisers, key, &Official::key) > 0;
}

std::optional<int> Tournament::entrant_of(const AccountId& account) const {
  const auto found = std::ranges::find(entrants, account, [](const Entrant& one) { return one.player.account; });
  return found == entrants.end() ? std::nullopt : std::optional(static_cast<int>(found - entrants.begin()));
}

bool is_sound(const Tournament& tournament) {
  constexpr int most = 512;
  const auto below = [](std::optional<int> index, std::ptrdiff_t size) {
    return !index || (index >= 0 && index < size);
  };
  const auto sound_fixture = [&](const Fixture& fixture) {
    const std::ptrdiff_t entered = std::ssize(tournament.entrants);
    return below(fixture.entrants[0], entered) && below(fixture.entrants[1], entered) && below(fixture.winner, 2) &&
           below(fixture.appointment.offered_by, 2) && below(fixture.group, most) && below(fixture.round - 1, most) &&
           below(fixture.score[0], most) && below(fixture.score[1], most);
  };
  const auto sound_entrant = [&](const Entrant& entrant) {
    return below(entrant.group, most) && below(entrant.line, most);
  };
  const TournamentPlan& plan = tournament.head.plan;
  return !plan.races.empty() && below(plan.knockout_of, most) && below(plan.team_size(), most) &&
         below(plan.rounds, most) && std::ranges::all_of(tournament.fixtures, sound_fixture) &&
         std::ranges::all_of(tournament.set_aside, sound_fixture, &SetAside::fixture) &&
         std::ranges::all_of(tournament.entrants, sound_entrant);
}

}  // namespace cuelock
