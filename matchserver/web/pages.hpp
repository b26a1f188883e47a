#pragma once

#include <array>
#include <string_view>

#include "matchserver/web/page_request.hpp"

// The site's pages. To add one, write its template in web/templates/ and its function, and list the function here.
namespace cuelock::matchserver::web {

WebPage serve_home(const PageRequest& request);
WebPage serve_site_picture(const PageRequest& request);
WebPage serve_how_to_play(const PageRequest& request);
WebPage serve_game(const PageRequest& request);
WebPage serve_app_manifest(const PageRequest& request);
WebPage serve_service_worker(const PageRequest& request);
WebPage serve_ladder(const PageRequest& request);
WebPage serve_player_search(const PageRequest& request);
WebPage serve_player(const PageRequest& request);
WebPage serve_player_statistics(const PageRequest& request, const PlayerTag& player, const std::string& game);
WebPage serve_puzzle(const PageRequest& request);
WebPage serve_live_matches(const PageRequest& request);
WebPage serve_ended_matches(const PageRequest& request);
WebPage serve_match(const PageRequest& request);
WebPage serve_replay_checker(const PageRequest& request);
WebPage serve_tournament_list(const PageRequest& request);
WebPage serve_tournament(const PageRequest& request);
WebPage serve_invitation(const PageRequest& request);

struct Route {
  std::string_view name;  ///< The path's first segment.
  WebPage (*serve)(const PageRequest&);
  bool takes_arguments = false;  ///< More segments may follow.
};

inline constexpr std::array routes{
    Route{"", serve_home},
    Route{"picture.jpg", serve_site_picture},
    Route{"play", serve_game},
    Route{"app.json", serve_app_manifest},
    Route{"service-worker.js", serve_service_worker},
    Route{"how-to-play", serve_how_to_play},
    Route{"ladder", serve_ladder, true},
    Route{"players", serve_player_search},
    Route{"player", serve_player, true},
    Route{"puzzle", serve_puzzle, true},
    Route{"live", serve_live_matches},
    Route{"matches", serve_ended_matches},
    Route{"match", serve_match, true},
    Route{"verify", serve_replay_checker},
    Route{"tournaments", serve_tournament_list},
    Route{"leagues", serve_tournament_list},
    Route{"tournament", serve_tournament, true},
    Route{"join", serve_invitation, true},
};

}  // namespace cuelock::matchserver::web
