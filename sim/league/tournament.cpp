#include "sim/league/tournament.hpp"

#include <algorithm>
#include <bit>

namespace cuelock {

std::optional<std::string> plan_fault(const TournamentPlan& plan) {
  constexpr int max_rounds = 15;
  constexpr int max_grace_s = 86'400;
  const auto bad_race = [](int race) { return race < 1 || race > max_race; };
  if (plan.races.empty() || plan.races.size() > 32) return "Give from 1 to 32 race lengths.";
  if (std::ranges::any_of(plan.races, bad_race) || bad_race(plan.final_race.value_or(1))) {
    return "A race must be to between 1 and " + std::to_string(max_race) + ".";
  }
  if (plan.final_race && !is_knockout(plan.format)) return "Only an elimination has a final.";
  if (plan.rounds && plan.format != Format::swiss) return "Only a Swiss has a chosen number of rounds.";
  if (const int rounds = plan.rounds.value_or(1); rounds < 1 || rounds > max_rounds) {
    return "A Swiss has from 1 to " + std::to_string(max_rounds) + " rounds.";
  }
  if (plan.grace_s < 1 || plan.grace_s > max_grace_s) return "The grace period must be from a second to a day.";
  return std::nullopt;
}

std::optional<int> Tournament::entrant_of(const AccountId& account) const {
  const auto found = std::ranges::find(entrants, account, [](const Entrant& one) { return one.player.account; });
  return found == entrants.end() ? std::nullopt : std::optional(static_cast<int>(found - entrants.begin()));
}

bool is_sound(const Tournament& tournament) {
  const auto below = [](std::optional<int> index, std::ptrdiff_t size) {
    return !index || (index >= 0 && index < size);
  };
  return std::ranges::all_of(tournament.fixtures, [&](const Fixture& fixture) {
    const std::ptrdiff_t entered = std::ssize(tournament.entrants);
    return below(fixture.entrants[0], entered) && below(fixture.entrants[1], entered) && below(fixture.winner, 2);
  });
}

std::string round_title(const Tournament& tournament, const Fixture& fixture, const Catalogue& catalogue) {
  const auto title = [&](std::string_view source) {
    return fill_template(catalogue.text(source), {{"number", fixture.round}});
  };
  if (fixture.section == Section::losers) return title("Losers' round {number}");
  if (fixture.section == Section::final) return title(fixture.round == 1 ? "Final" : "Second final");
  const Format format = tournament.head.plan.format;
  if (format == Format::double_elimination) return title("Winners' round {number}");
  constexpr std::array<std::string_view, 3> last{"Final", "Semi-finals", "Quarter-finals"};
  const int to_go = static_cast<int>(std::bit_width(tournament.entrants.size() - 1)) - fixture.round;
  return title(is_knockout(format) && to_go >= 0 && to_go < 3 ? last[to_go] : "Round {number}");
}

}  // namespace cuelock
