#include "analysis/charts/chart_svg.hpp"
#include "analysis/statistics/match_tally.hpp"
#include "analysis/statistics/statistics_views.hpp"
#include "database/public_matches.hpp"
#include "database/queries.hpp"
#include "matchserver/web/pages.hpp"
#include "matchserver/web/shared_values.hpp"
#include "sim/formats/json_fields.hpp"
#include "wording/game_words.hpp"

namespace cuelock::matchserver::web {
namespace {

// These bound what the page costs. The match that passes the second is the last.
constexpr std::int64_t most_matches_tallied = 20;
constexpr std::size_t enough_actions_tallied = 1000;

Values statistic_rows(const std::vector<analysis::StatisticLine>& lines) {
  return table_of(lines, [](const analysis::StatisticLine& line) {
    return Values{{"label", line.label}, {"value", line.value}, {"detail", line.detail}};
  });
}

}  // namespace

WebPage serve_player_statistics(const PageRequest& request, const PlayerTag& player, const std::string& game) {
  if (find_game(game) == nullptr) return request.failure(404, "There is no such game.");
  analysis::GameStatistics totals;
  std::size_t actions = 0;
  for (const MatchId match :
       database::ended_matches(request.database, {.player = player.account, .game = game}, 0, most_matches_tallied)) {
    const std::optional<Replay> replay = database::read_without_traces(request.database, match);
    if (!replay) continue;
    if (const auto counted = analysis::match_statistics(*replay, replay->header.seat_of(player.account).value_or(0)))
      totals += *counted;
    actions += replay->actions.size();
    if (actions >= enough_actions_tallied) break;
  }
  Values values{{"player", player_values(player)}, {"game", game}};
  if (request.api) {
    values["statistics"] = to_json_value(totals);
    return PageRequest::json(values);
  }
  values["game_title"] = wording::game_title(game);
  values["matches"] = totals.matches.tried;
  if (totals.matches.tried > 0) values["figures"] = statistic_rows(analysis::statistic_lines(find_game(game), totals));
  for (const auto measure : {analysis::PotMeasure::distance, analysis::PotMeasure::angle}) {
    if (totals.all_pots().tried == 0) break;
    values["potting"].push_back({{"chart", analysis::card_chart_svg(analysis::potting_chart(totals, measure))},
                                 {"bands", statistic_rows(analysis::potting_lines(totals, measure))}});
  }
  return request.html({"statistics.html", player.name + " at " + wording::game_title(game), values});
}

}  // namespace cuelock::matchserver::web
