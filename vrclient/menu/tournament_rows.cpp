#include "vrclient/menu/tournament_rows.hpp"

#include <fmt/core.h>

#include "sim/league/rounds.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::vrclient::pages {

const TournamentView* shown_tournament(Menu& menu) {
  return menu.session.server.tournaments().find(menu.top().look.value_or(msg::Look()).tournament);
}

std::function<void()> opener(Menu& menu, PageMaker part, std::optional<int> item) {
  return [&menu, target = OpenPage{.maker = part, .look = menu.top().look, .item = item}] { menu.go(target); };
}

Row part_row(std::string label, Menu& menu, PageMaker part) {
  return button(std::move(label), opener(menu, part), "›");
}

Row item_row(std::string label, Menu& menu, std::string value, int item, std::size_t count) {
  return stepper(std::move(label), std::move(value), [&menu, item, choices = static_cast<int>(count)](int step) {
    menu.top().item = (item + choices + step) % choices;
    menu.top().list_page = 0;
  });
}

Row fixture_row(Menu& menu, const Tournament& tournament, const Fixture& fixture) {
  std::string state = wording::fixture_words(tournament, fixture);
  const bool won = fixture.winner && !fixture.disputed && fixture.state != FixtureState::bye;
  if (won)
    state += ", won by " + tournament.entrants[fixture.entrants[fixture.winner.value_or(0)].value_or(0)].player.name;
  const std::optional<std::int64_t>& at_ms = fixture.appointment.at_ms;
  if (at_ms && fixture.state == FixtureState::waiting) state += ": " + time_words(*at_ms);
  const auto [first, second] = fixture.entrants;
  const bool tie = first && second && tournament.head.plan.team_size() > 0;
  Row row{.label = first || second ? side_words(tournament, fixture, 0) + " v " + side_words(tournament, fixture, 1)
                                   : "Both players to be decided",
          .detail = dotted({wording::round_words(tournament, fixture),
                            tie ? tournament.entrants[*first].team + " v " + tournament.entrants[*second].team : "",
                            fixture.settled() ? "" : fmt::format("race to {}", fixture.race_to), state}),
          .id = fmt::format("fixture {}", fixture.number)};
  if (has_score(fixture)) row.value = fmt::format("{} – {}", fixture.score[0], fixture.score[1]);
  if (const std::optional<MatchId>& match = fixture.match) row.press = [&menu, id = *match] { watch(menu, id); };
  return row;
}

std::string entry_words(const Entrant& entrant) {
  return name_words({.name = wording::entrant_words(entrant), .bot = entrant.player.bot});
}

std::string side_words(const Tournament& tournament, const Fixture& fixture, Seat side) {
  if (const std::optional<int>& entrant = fixture.entrants[side]) return entry_words(tournament.entrants[*entrant]);
  return fixture.settled() ? "nobody" : "someone to be decided";
}

std::string dotted(const std::vector<std::string>& parts) {
  std::string words;
  for (const std::string& part : parts) words += words.empty() || part.empty() ? part : " · " + part;
  return words;
}

}  // namespace cuelock::vrclient::pages
