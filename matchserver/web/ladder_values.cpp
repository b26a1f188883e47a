#include "matchserver/web/ladder_values.hpp"

#include "matchserver/web/shared_values.hpp"
#include "wording/game_words.hpp"

namespace cuelock::matchserver::web {

Values rating_rows(std::span<const LadderEntry> rungs) {
  return table_of(rungs, [](const LadderEntry& rung) {
    return Values{{"rank", rung.rank ? Values(*rung.rank) : Values()},
                  {"player", player_values(rung.player)},
                  {"game", rung.game},
                  {"game_title", wording::game_title(rung.game)},
                  {"rating", rounded(rung.rating.rating)},
                  {"provisional", rung.provisional},
                  {"deviation", rounded(rung.rating.deviation)},
                  {"played", rung.matches}};
  });
}

std::vector<Ladder> ladders_in_use(const PageRequest& request) {
  std::vector<Ladder> ladders;
  for (const bool bots : {false, true}) {
    for (const Game* game : games()) {
      const msg::Look look{.topic = netcode::Topic::ladder, .game = std::string(game->name()), .bots = bots};
      if (Ladder ladder = request.public_view<msg::LadderPage>(look).ladder; ladder.players > 0)
        ladders.push_back(std::move(ladder));
    }
  }
  return ladders;
}

Values ladder_cards(std::span<const Ladder> ladders, std::size_t players) {
  return table_of(ladders, [&](const Ladder& ladder) {
    return Values{{"game", ladder.game},
                  {"bots", ladder.bots},
                  {"game_title", wording::game_title(ladder.game)},
                  {"ratings", rating_rows(first_of(ladder.rungs, players))}};
  });
}

}  // namespace cuelock::matchserver::web
