#include <algorithm>

#include "matchserver/web/ladder_values.hpp"
#include "matchserver/web/pages.hpp"
#include "matchserver/web/shared_values.hpp"
#include "wording/game_words.hpp"

namespace cuelock::matchserver::web {
namespace {

PageContent ladder_content(const PageRequest& /*request*/, const msg::LadderPage& page) {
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

}  // namespace

WebPage serve_ladder(const PageRequest& request) {
  const std::vector<std::string>& arguments = request.arguments;
  const bool bots = arguments.size() == 2 && arguments[1] == "bots";
  if (arguments.size() != 1 && !bots) return request.no_such_page();
  return request.show(
      {.topic = netcode::Topic::ladder, .game = arguments[0], .from = request.number("from").value_or(0), .bots = bots},
      ladder_content);
}

}  // namespace cuelock::matchserver::web
