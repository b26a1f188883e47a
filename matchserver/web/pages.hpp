#pragma once

#include <array>
#include <string_view>

#include "matchserver/web/page_request.hpp"

// The site's pages. To add one, write its template in web/templates/ and its function, and list the function here.
namespace cuelock::matchserver::web {

WebPage serve_home(const PageRequest& request);
WebPage serve_ladder(const PageRequest& request);
WebPage serve_player(const PageRequest& request);
WebPage serve_live_matches(const PageRequest& request);
WebPage serve_match(const PageRequest& request);
WebPage serve_tournament_list(const PageRequest& request);
WebPage serve_tournament(const PageRequest& request);
WebPage serve_invitation(const PageRequest& request);
WebPage serve_time_script(const PageRequest& request);

struct Route {
  std::string_view name;  ///< The path's first segment.
  WebPage (*serve)(const PageRequest&);
};

inline constexpr std::array routes{
    Route{"", serve_home},
    Route{"ladder", serve_ladder},
    Route{"player", serve_player},
    Route{"live", serve_live_matches},
    Route{"match", serve_match},
    Route{"tournaments", serve_tournament_list},
    Route{"tournament", serve_tournament},
    Route{"join", serve_invitation},
    Route{"times.js", serve_time_script},
};

}  // namespace cuelock::matchserver::web
