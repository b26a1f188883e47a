#include <algorithm>
#include <span>

#include "matchserver/web/pages.hpp"
#include "matchserver/web/shared_values.hpp"
#include "sim/math/hex.hpp"
#include "wording/game_words.hpp"

// The pages that show ratings: the home page, a game's ladder and a player's profile.
namespace cuelock::matchserver::web {
namespace {

template <class Row>
std::span<const Row> first_ten(const std::vector<Row>& rows) {
  return std::span(rows).first(std::min<std::size_t>(rows.size(), 10));
}

Values rating_rows(std::span<const LadderEntry> rungs) {
  return table_of(rungs, [](const LadderEntry& rung) {
    return Values{{"rank", rung.rank ? std::to_string(*rung.rank) : "–"},
                  {"player", player_values(rung.player)},
                  {"game", rung.game},
                  {"game_title", wording::game_title(rung.game)},
                  {"rating", rounded(rung.rating.rating)},
                  {"provisional", rung.provisional},
                  {"deviation", rounded(rung.rating.deviation)},
                  {"played", rung.matches}};
  });
}

PageContent ladder_content(const msg::LadderPage& page) {
  const Ladder& ladder = page.ladder;
  const std::string title = wording::game_title(ladder.game) + (ladder.bots ? " ladder of bots" : " ladder");
  Values values{{"title", title},
                {"game", ladder.game},
                {"bots", ladder.bots},
                {"players", ladder.players},
                {"ratings", rating_rows(ladder.rungs)}};
  if (ladder.from > 0) values["higher"] = std::max(ladder.from - ladder_page, 0);
  if (ladder.from + ladder_page < ladder.players) values["lower"] = ladder.from + ladder_page;
  return {"ladder.html", title, values};
}

PageContent player_content(const msg::PlayerPage& page) {
  const PlayerCard& card = page.card;
  if (card.status == AccountStatus::anonymised) return {"closed_account.html", card.player.name, Values::object()};
  Values values{{"player", player_values(card.player)},
                {"banned", card.status == AccountStatus::banned},
                {"since", time_values(card.created_ms)},
                {"ratings", rating_rows(card.ratings)},
                {"matches", match_rows(card.matches, card.player.account)}};
  if (card.older) values["older"] = *card.older;
  return {"player.html", card.player.name, values};
}

/// For a look that cannot be refused.
template <class Message>
Message public_view(const PageRequest& request, const msg::Look& look) {
  return std::get<Message>(*look_up(request.database, look, std::nullopt, request.unix_ms));
}

}  // namespace

WebPage serve_home(const PageRequest& request) {
  std::vector<Ladder> ladders;
  Values site{{"name", request.site_name},
              {"server_key", hex(request.database.server_key())},
              {"ladders", Values::array()},
              {"bot_ladders", Values::array()}};
  for (const bool bots : {false, true}) {
    for (const Game* game : games()) {
      const msg::Look look{.topic = netcode::Topic::ladder, .game = std::string(game->name()), .bots = bots};
      Ladder ladder = public_view<msg::LadderPage>(request, look).ladder;
      if (ladder.players == 0) continue;
      site[bots ? "bot_ladders" : "ladders"].push_back(ladder.game);
      ladders.push_back(std::move(ladder));
    }
  }
  if (request.api) {
    return {200, PageRequest::json_type, site.dump() + "\n"};
  }
  const auto ladder_values = [](const Ladder& ladder) {
    return Values{{"game", ladder.game},
                  {"bots", ladder.bots},
                  {"game_title", wording::game_title(ladder.game)},
                  {"ratings", rating_rows(first_ten(ladder.rungs))}};
  };
  const auto live = public_view<msg::LiveMatches>(request, {netcode::Topic::live});
  const auto listed = public_view<msg::TournamentList>(request, {netcode::Topic::tournaments});
  return request.html({"home.html",
                       "Ladders",
                       {{"ladders", table_of(ladders, ladder_values)},
                        {"matches", match_rows(first_ten(live.matches))},
                        {"tournaments", tournament_rows(first_ten(listed.tournaments))}}});
}

WebPage serve_ladder(const PageRequest& request) {
  const std::vector<std::string>& arguments = request.arguments;
  const bool bots = arguments.size() == 2 && arguments[1] == "bots";
  if (arguments.size() != 1 && !bots) return request.no_such_page();
  return request.show(
      {.topic = netcode::Topic::ladder, .game = arguments[0], .from = request.from.value_or(0), .bots = bots},
      ladder_content);
}

WebPage serve_player(const PageRequest& request) {
  if (request.arguments.size() != 1) return request.no_such_page();
  msg::Look look{.topic = netcode::Topic::player, .from = request.from.value_or(0)};
  if (AccountId account{}; read_hex(request.arguments[0], account)) look.account = account;
  return request.show(look, player_content);
}

}  // namespace cuelock::matchserver::web
