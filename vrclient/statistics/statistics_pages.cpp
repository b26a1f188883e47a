#include "vrclient/statistics/statistics_pages.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/statistics/statistics.hpp"
#include "wording/game_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

Row statistic_row(const analysis::StatisticLine& line) {
  return {.label = line.label, .value = line.value, .detail = line.detail};
}

Row statistics_link(std::string label, Menu& menu, std::function<Page(Menu&)> page, std::string value = "›") {
  return button(std::move(label), [&menu, page = std::move(page)] { menu.go(bound_page(page)); }, std::move(value));
}

Page potting_page(Menu& menu, const std::string& game, analysis::PotMeasure measure) {
  Statistics& statistics = *menu.session.statistics;
  Page page{wording::game_title(game)};
  page.picture = statistics.potting_picture(game, measure);
  for (const analysis::StatisticLine& line : analysis::potting_lines(statistics.totals(game), measure))
    page.rows.push_back(half(statistic_row(line)));
  return page;
}

Page rating_page(Menu& menu, const std::string& game) {
  Statistics& statistics = *menu.session.statistics;
  const msg::RatingsOverTime* ratings = statistics.ratings(game);
  Page page = waiting_page(menu.session.server, wording::game_title(game));
  if (!menu.session.server.linked()) {
    page.text = "A server keeps your rating. Connect to one to see it.";
    page.rows.push_back(strong(with_icon(Icon::online, link_row("Play online", menu, online))));
  } else if (statistics.server_refuses()) {
    page.text = "The server does not send your ratings. It may run an older release.";
  } else if (ratings != nullptr && ratings->points.empty()) {
    page.text = "You have played no rated match of this game on this server.";
  } else if (ratings != nullptr) {
    const auto [lowest, highest] = std::ranges::minmax(ratings->points, {}, &msg::RatingAt::rating);
    page.text = fmt::format("Now {:.0f} · Highest {:.0f} · Lowest {:.0f}", ratings->points.back().rating,
                            highest.rating, lowest.rating);
    page.picture = statistics.rating_picture(*ratings);
  }
  return page;
}

Page game_statistics_page(Menu& menu, const std::string& game) {
  using analysis::PotMeasure;
  static constexpr std::array<std::string_view, 3> opponent_names{"All", "Online", "Offline, against bots"};
  Statistics& statistics = *menu.session.statistics;
  const analysis::GameStatistics totals = statistics.totals(game);
  Page page{wording::game_title(game), "", {choice_row("Matches", statistics.opponents, opponent_names)}};
  if (totals.matches.tried == 0) {
    page.rows.push_back({"You have finished none on this device."});
  } else {
    for (const analysis::StatisticLine& line : analysis::statistic_lines(find_game(game), totals))
      page.rows.push_back(statistic_row(line));
  }
  for (const auto& [label, measure] :
       {std::pair("Pots by distance", PotMeasure::distance), std::pair("Pots by angle", PotMeasure::angle)}) {
    if (totals.all_pots().tried == 0) break;
    const auto chart = [game, by = measure](Menu& shown) { return potting_page(shown, game, by); };
    page.rows.push_back(half(with_icon(Icon::graph, statistics_link(label, menu, chart))));
  }
  page.rows.push_back(with_icon(Icon::ladder, statistics_link("Rating over time", menu, [game](Menu& shown) {
                                  return rating_page(shown, game);
                                })));
  return page;
}

Page statistics_page(Menu& menu) {
  const std::vector<std::string> games = menu.session.statistics->games();
  Page page{"Statistics", games.empty() ? "Finish a match, online or against a bot, and your figures appear here."
                                        : "From the matches that you have finished on this device."};
  add_list(page, menu, games.size(), 7, [&](std::size_t index) {
    const std::string& game = games[index];
    return statistics_link(wording::game_title(game), menu,
                           [game](Menu& shown) { return game_statistics_page(shown, game); });
  });
  return page;
}

}  // namespace

void add_statistics_row(Page& page, Menu& menu) {
  page.rows.push_back(with_icon(Icon::statistics, link_row("Statistics", menu, statistics_page)));
}

}  // namespace cuelock::vrclient::pages
