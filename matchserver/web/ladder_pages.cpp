#include <fmt/format.h>

#include "analysis/charts/markup.hpp"
#include "matchserver/web/html.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::matchserver::web {
namespace {

constexpr std::size_t shown_at_home = 10;
constexpr std::string_view provisional_note =
    "<p><small>A rating with a question mark is provisional: it rests on too few recent matches to be given a "
    "rank.</small></p>\n";

std::string rank_cell(const Rung& rung) {
  return rung.rank ? std::to_string(*rung.rank) : "–";
}

std::string rating_cell(const Rung& rung) {
  return fmt::format("{:.0f}{}", rung.rating.rating, rung.provisional ? "?" : "");
}

std::string rung_table(std::span<const Rung> rungs) {
  std::string html =
      "<div class=wide><table><tr><th class=n width=1>Rank<th>Player<th class=n>Rating<th class=n>Matches\n";
  for (const Rung& rung : rungs) {
    html += fmt::format("<tr><td class=n>{}<td>{}<td class=n>{}<td class=n>{}\n", rank_cell(rung),
                        player_link(rung.player), rating_cell(rung), rung.matches);
  }
  return html + "</table></div>\n";
}

template <class Row>
std::vector<Row> first_few(const std::vector<Row>& rows) {
  return {rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(std::min(rows.size(), shown_at_home))};
}

}  // namespace

Document home_page(const std::vector<Ladder>& ladders, const std::vector<Summary>& live,
                   const std::vector<TournamentHead>& tournaments) {
  std::string body = "<h1>Ladders</h1>\n";
  body += ladders.empty() ? "<p class=dim>No ranked match has been finished yet.</p>\n" : provisional_note;
  body += "<div class=grid>\n";
  for (const Ladder& ladder : ladders) {
    body += "<section><h2>" + link("/ladder/" + ladder.game, ladder.game) + "</h2>" +
            rung_table(first_few(ladder.rungs)) + "</section>\n";
  }
  return {"Ladders", body + "</div>\n<h2>Live</h2>\n" + match_table(first_few(live)) + "<h2>Tournaments</h2>\n" +
                         tournament_table(first_few(tournaments))};
}

Document ladder_page_of(const Ladder& ladder) {
  const std::string title = ladder.game + " ladder";
  std::string body = fmt::format("<h1>{}</h1>\n<p class=dim>Players: {}</p>\n{}{}<p>", analysis::escaped(title),
                                 ladder.players, rung_table(ladder.rungs), provisional_note);
  if (ladder.from > 0) body += link(fmt::format("?from={}", std::max(ladder.from - ladder_page, 0)), "Higher") + " ";
  if (ladder.from + ladder_page < ladder.players)
    body += link(fmt::format("?from={}", ladder.from + ladder_page), "Lower");
  return {title, body + "</p>\n"};
}

Document player_page(const PlayerCard& card) {
  std::string body = fmt::format("<h1><bdi>{}</bdi>{}{}</h1>\n<p class=dim>Since {}. Account <code>{}</code></p>\n",
                                 analysis::escaped(card.player.name), card.player.bot ? " <b class=tag>bot</b>" : "",
                                 card.status == AccountStatus::banned ? " <b class='tag bad'>banned</b>" : "",
                                 when(card.created_ms).substr(0, 10), hex(card.player.account));
  if (card.status == AccountStatus::anonymised)
    return {card.player.name, "<h1>Anonymous</h1>\n<p>This account is closed.</p>\n"};
  if (!card.ratings.empty()) {
    body +=
        "<h2>Ratings</h2>\n<div class=wide><table><tr><th>Game<th class=n>Rating<th class=n>Deviation<th "
        "class=n>Rank<th class=n>Matches\n";
    for (const Rung& rung : card.ratings) {
      body += fmt::format("<tr><td>{}<td class=n>{}<td class=n>{:.0f}<td class=n>{}<td class=n>{}\n",
                          link("/ladder/" + rung.game, rung.game), rating_cell(rung), rung.rating.deviation,
                          rank_cell(rung), rung.matches);
    }
    body += "</table></div>\n";
  }
  body += "<h2>Ranked matches</h2>\n" + match_table(card.matches, card.player.account);
  if (card.older) body += "<p>" + link(fmt::format("?from={}", *card.older), "Older") + "</p>\n";
  return {card.player.name, body};
}

}  // namespace cuelock::matchserver::web
