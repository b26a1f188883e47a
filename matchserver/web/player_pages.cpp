#include <algorithm>
#include <map>

#include "database/public_matches.hpp"
#include "database/queries.hpp"
#include "database/ratings.hpp"
#include "database/tournaments.hpp"
#include "matchserver/web/ladder_values.hpp"
#include "matchserver/web/match_values.hpp"
#include "matchserver/web/pages.hpp"
#include "matchserver/web/player_search.hpp"
#include "matchserver/web/rating_graph.hpp"
#include "matchserver/web/shared_values.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/math/hex.hpp"
#include "wording/game_words.hpp"

// The search for a player, a player's profile, and two players' record against each other.
namespace cuelock::matchserver::web {
namespace {

/// A record covers this many of the latest matches, which bounds what its page costs.
constexpr int matches_in_a_record = 1000;

struct WinsAndLosses {
  int won = 0;
  int lost = 0;

  void add(const database::OpponentRecord& record) {
    won += record.won;
    lost += record.lost;
  }
  int played() const { return won + lost; }
  /// For record_bar.html.
  Values values() const { return {{"won", won}, {"lost", lost}, {"played", played()}}; }
};

Values opponent_rows(std::span<const database::OpponentRecord> records) {
  std::map<AccountId, std::pair<PlayerTag, WinsAndLosses>> by_account;
  for (const database::OpponentRecord& record : records) {
    if (record.closed) continue;
    auto& [player, results] = by_account[record.opponent.account];
    player = record.opponent;
    results.add(record);
  }
  std::vector<std::pair<PlayerTag, WinsAndLosses>> opponents;
  opponents.reserve(by_account.size());
  for (const auto& [account, one] : by_account) opponents.push_back(one);
  std::ranges::stable_sort(opponents, std::greater(), [](const auto& one) { return one.second.played(); });
  return table_of(first_of(opponents, 8), [](const auto& one) {
    return Values{{"opponent", player_values(one.first)}, {"record", one.second.values()}};
  });
}

PageContent player_content(const PageRequest& request, const msg::PlayerPage& page) {
  const PlayerCard& card = page.card;
  if (card.status == AccountStatus::anonymised) return {"closed_account.html", card.player.name, Values::object()};
  const AccountId& account = card.player.account;
  const auto records = database::records_of(request.database, account, std::nullopt, matches_in_a_record);
  WinsAndLosses all;
  for (const database::OpponentRecord& record : records) all.add(record);
  const auto playing = std::ranges::find(card.matches, MatchStatus::live, &Summary::status);
  Values values{{"player", player_values(card.player)},
                {"banned", card.status == AccountStatus::banned},
                {"since", time_values(card.created_ms)},
                {"playing", playing == card.matches.end() ? Values() : Values(playing->id)},
                {"ratings", rating_rows(card.ratings)},
                {"overall", all.played() > 0 ? all.values() : Values()},
                {"opponents", opponent_rows(records)},
                {"tournaments", tournament_rows(database::tournaments_of(request.database, account, 5))},
                {"limit", matches_in_a_record},
                {"cut", database::matches_of(request.database, account, true, 0, matches_in_a_record + 1).size() >
                            matches_in_a_record},
                {"matches", match_rows(card.matches, account)}};
  if (card.older) values["older"] = *card.older;

  std::string description;
  const auto asked = std::ranges::find(card.ratings, request.text("game"), &LadderEntry::game);
  if (const auto shown = asked == card.ratings.end() ? card.ratings.begin() : asked; shown != card.ratings.end()) {
    values["ratings"]["rows"][shown - card.ratings.begin()]["shown"] = true;
    values["graphed"] = {
        {"game", shown->game}, {"game_title", wording::game_title(shown->game)}, {"bots", card.player.bot}};
    values["graph"] = rating_graph(database::rating_history(request.database, account, shown->game));
    description = "Rated " + rounded(shown->rating.rating) + " at " + wording::game_title(shown->game) + ".";
  }
  return {.template_file = "player.html",
          .title = card.player.name,
          .values = values,
          .live = playing != card.matches.end(),
          .description = description};
}

WebPage rating_history_json(const PageRequest& request, const PlayerTag& player, const std::string& game) {
  if (find_game(game) == nullptr) return request.failure(404, "There is no such game.");
  Values changes = Values::array();
  for (const record::RatingChange& change : database::rating_history(request.database, player.account, game)) {
    changes.push_back({{"match", change.match},
                       {"time_ms", change.time_ms},
                       {"rating", change.after.rating},
                       {"deviation", change.after.deviation}});
  }
  return PageRequest::json(Values{{"player", player_values(player)}, {"game", game}, {"changes", changes}});
}

WebPage head_to_head(const PageRequest& request, const PlayerTag& player, const PlayerTag& opponent) {
  WinsAndLosses all;
  Values by_game = Values::array();
  for (const auto& record :
       database::records_of(request.database, player.account, opponent.account, matches_in_a_record)) {
    all.add(record);
    Values row{{"game", record.game}};
    row.update(WinsAndLosses{record.won, record.lost}.values());
    if (!request.api) row["game_title"] = wording::game_title(record.game);
    by_game.push_back(std::move(row));
  }
  Values values{{"player", player_values(player)}, {"opponent", player_values(opponent)}, {"games", by_game}};
  values.update(all.values());
  if (request.api) return PageRequest::json(values);
  const std::vector<MatchId> latest =
      database::ended_matches(request.database, {player.account, opponent.account}, 0, history_page);
  values["met"] = all.played() > 0;
  values["cut"] = all.played() >= matches_in_a_record;
  values["matches"] = match_rows(summaries_of(request.database, latest));
  return request.html(
      {.template_file = "head_to_head.html",
       .title = player.name + " v " + opponent.name,
       .values = values,
       .description = "Head to head: " + std::to_string(all.won) + "–" + std::to_string(all.lost) + "."});
}

/// It moves on to each match that the player starts.
WebPage players_overlay(const PageRequest& request, const PlayerTag& player) {
  const std::vector<MatchId> latest = database::matches_of(request.database, player.account, true, 0, 1);
  PageContent content = overlay_content(request, latest.empty() ? std::nullopt : public_match(request, latest.front()));
  content.title = player.name;
  content.values["channel"] = {{"matches", latest}};
  content.live = true;
  return request.html(content);
}

}  // namespace

WebPage serve_player(const PageRequest& request) {
  const std::vector<std::string>& arguments = request.arguments;
  if (arguments.size() == 1) {
    msg::Look look{.topic = netcode::Topic::player, .from = request.number("from").value_or(0)};
    if (AccountId account{}; read_hex(arguments[0], account)) look.account = account;
    return request.show(look, player_content);
  }
  if (arguments.empty() || arguments.size() > 3) return request.no_such_page();
  const std::optional<PlayerTag> player = open_account(request.database, arguments[0]);
  if (!player) return request.failure(404, "There is no such player.");
  if (arguments.size() == 2)
    return arguments[1] == "overlay" && !request.api ? players_overlay(request, *player) : request.no_such_page();
  if (arguments[1] == "ratings" && request.api) return rating_history_json(request, *player, arguments[2]);
  if (arguments[1] == "statistics") return serve_player_statistics(request, *player, arguments[2]);
  if (arguments[1] != "v") return request.no_such_page();
  const std::optional<PlayerTag> opponent = open_account(request.database, arguments[2]);
  return opponent ? head_to_head(request, *player, *opponent) : request.failure(404, "There is no such opponent.");
}

WebPage serve_player_search(const PageRequest& request) {
  constexpr std::size_t most_found = 50;
  const std::string text = request.text("q");
  if (const auto fault = text.empty() ? std::nullopt : name_fault(text))
    return request.failure(400, "That cannot be a player's name: " + *fault + ".");
  const FoundPlayers found = find_players(request.database, text, most_found);
  Values players = Values::array();
  for (const PlayerTag& player : found.players) players.push_back(player_values(player));
  if (request.api) return PageRequest::json(Values{{"players", players}, {"more", found.more}});

  Values values{{"text", text},
                {"searched", !text.empty()},
                {"any", !players.empty()},
                {"more", found.more},
                {"guessed", found.guessed}};
  for (std::size_t index = 0; index < players.size(); ++index) {
    for (const std::string& game : database::games_of(request.database, found.players[index].account))
      players[index]["games"].push_back(wording::game_title(game));
  }
  values["players"] = std::move(players);
  if (text.empty()) values["ladders"] = ladder_cards(ladders_in_use(request), 5);
  return request.html({"players.html", "Players", values});
}

}  // namespace cuelock::matchserver::web
