#include "database/public_matches.hpp"
#include "matchserver/web/ladder_values.hpp"
#include "matchserver/web/match_values.hpp"
#include "matchserver/web/pages.hpp"
#include "matchserver/web/share_pictures.hpp"
#include "matchserver/web/shared_values.hpp"
#include "sim/math/hex.hpp"
#include "wording/game_words.hpp"

// The pages that a newcomer meets first.
namespace cuelock::matchserver::web {

WebPage serve_home(const PageRequest& request) {
  const std::vector<Ladder> ladders = ladders_in_use(request);
  if (request.api) {
    Values site{{"name", request.site.name()},
                {"server_key", hex(request.database.server_key())},
                {"ladders", Values::array()},
                {"bot_ladders", Values::array()}};
    for (const Ladder& ladder : ladders) site[ladder.bots ? "bot_ladders" : "ladders"].push_back(ladder.game);
    return PageRequest::json(site);
  }
  const auto live = request.public_view<msg::LiveMatches>({netcode::Topic::live});
  const auto listed = request.public_view<msg::TournamentList>({netcode::Topic::tournaments});
  const std::vector<Summary> ended =
      summaries_of(request.database, database::ended_matches(request.database, {}, 0, 5));
  return request.html({"home.html",
                       "Home",
                       {{"site_name", request.site.name()},
                        {"ladders", ladder_cards(ladders, 10)},
                        {"tables", table_cards(request, first_of(live.matches, 3))},
                        {"more_live", live.matches.size() > 3},
                        {"matches", match_rows(ended)},
                        {"tournaments", tournament_rows(first_of(listed.tournaments, 10))}},
                       !live.matches.empty()});
}

WebPage serve_site_picture(const PageRequest& request) {
  if (request.api || !request.may_draw) return request.no_such_page();
  return {.content_type = "image/jpeg", .body = request.site.pictures().of_site(), .cache_control = "max-age=86400"};
}

WebPage serve_how_to_play(const PageRequest& request) {
  if (request.api) return request.no_such_page();
  Values families;
  for (const Game* game : games()) {
    const auto family = static_cast<std::size_t>(game->info().family);
    families[family]["title"] = family_titles[family];
    Values& list = families[family]["games"];
    list = (list.is_null() ? "" : list.get<std::string>() + ", ") + wording::game_title(*game);
  }
  return request.html({"play.html",
                       "How to play",
                       {{"site_name", request.site.name()},
                        {"contact", request.site.contact().empty() ? Values() : Values(request.site.contact())},
                        {"server", server_address(request)},
                        {"address", for_a_shell("wss://" + server_address(request))},
                        {"families", families},
                        {"in_browser", request.site.assets().has_game()},
                        {"section", "play"}}});
}

}  // namespace cuelock::matchserver::web
