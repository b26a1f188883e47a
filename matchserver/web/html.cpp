#include "matchserver/web/html.hpp"

#include <fmt/format.h>

#include "analysis/charts/markup.hpp"
#include "analysis/review/commentary.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::matchserver::web {
namespace {

constexpr std::string_view style = R"(
:root { color-scheme: light dark; --ink: #1c2127; --dim: #59636e; --paper: #f6f7f9; --card: #fff; --rule: #d9dee4;
        --link: #14629f; --good: #17753c; --bad: #b3261e; --warn: #8a5a00 }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e9ed; --dim: #9aa4af; --paper: #14181d; --card: #1d232a; --rule: #333c46; --link: #6db5f0;
          --good: #5fce8b; --bad: #ff8a80; --warn: #f0bd5a } }
* { box-sizing: border-box }
body { margin: 0; font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper) }
header { background: #10283c; padding: .7rem 0 }
header a { color: #cfe0ee; margin-right: 1.4rem } header a:first-child { color: #fff; font-weight: bold }
nav, main, footer { max-width: 74rem; margin: auto; padding: 0 1rem }
footer { padding: 2rem 1rem; font-size: .85rem; color: var(--dim) }
a { color: var(--link); text-decoration: none } a:hover { text-decoration: underline }
h1 { margin: 1.4rem 0 .2rem; overflow-wrap: anywhere } h2 { margin: 1.8rem 0 .6rem; font-size: 1.2rem }
h3 { margin: 0 0 .4rem; font-size: .85rem; color: var(--dim); font-weight: 600 }
p { margin: .3rem 0 } small, .dim { color: var(--dim) } code { overflow-wrap: anywhere }
.wide { overflow-x: auto }
table { width: 100%; border-collapse: collapse; background: var(--card); border: 1px solid var(--rule) }
td, th { padding: .35rem .7rem; text-align: left; border-bottom: 1px solid var(--rule); white-space: nowrap }
th { font-size: .85rem; color: var(--dim); font-weight: 600 }
.n { text-align: right; font-variant-numeric: tabular-nums }
.tag { font-size: .7rem; padding: 0 .35rem; border: 1px solid; border-radius: .6rem; color: var(--dim) }
.good { color: var(--good) } .bad { color: var(--bad) } .warn { color: var(--warn) }
.grid { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr)) }
figure { margin: 0; padding: .7rem; background: var(--card); border: 1px solid var(--rule); border-radius: .4rem }
figure svg { display: block; margin-bottom: .4rem } figcaption { font-size: .9rem; overflow-wrap: anywhere }
body:has(.bracket) :is(nav, main, footer) { max-width: 100rem }
.bracket { display: flex; gap: .8rem; overflow-x: auto; padding-bottom: .5rem }
.round { flex: 0 0 11.2rem; min-width: 0; display: flex; flex-direction: column }
.ties { flex: 1; display: flex; flex-direction: column; justify-content: space-around; gap: .4rem }
.tie { background: var(--card); border: 1px solid var(--rule); border-left: 3px solid var(--rule); border-radius: .3rem;
       padding: .15rem .5rem; font-size: .85rem }
.tie.good, .tie.bad, .tie.warn { border-left-color: currentColor } .tie.bye { opacity: .55 }
.tie div { display: flex; gap: .4rem; color: var(--ink) } .tie a { color: inherit } .tie .won { font-weight: bold }
.tie div span { flex: 1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.tie > small { display: block; color: inherit; overflow-wrap: anywhere } .tie > small a { color: var(--link) }
)";

std::string result_cell(const Summary& match, const std::optional<AccountId>& player) {
  if (match.status == MatchStatus::live) return "<span class=good>Live</span>";
  if (!match.winner) return "No result";
  if (!player) return analysis::escaped(match.names[*match.winner]) + " won";
  return match.accounts[*match.winner] == player ? "<span class=good>Won</span>" : "<span class=bad>Lost</span>";
}

}  // namespace

std::string html_of(const Document& document, const std::string& site_name) {
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=en><meta charset=utf-8><meta name=viewport content='width=device-width, "
      "initial-scale=1'>{0}\n<title>{1} · {2}</title>\n<style>{3}</style>\n<header><nav><a href=/>{2}</a><a "
      "href=/live>Live</a><a href=/tournaments>Tournaments</a></nav></header>\n<main>\n{4}</main>\n<footer>Every "
      "ranked "
      "match here is a signed record that <code>cuelock verify</code> can check. For any page as JSON, put "
      "<code>/api</code> before its path.</footer></html>\n",
      document.live ? "<meta http-equiv=refresh content=10>" : "", analysis::escaped(document.title),
      analysis::escaped(site_name), style, document.body);
}

std::string link(const std::string& path, const std::string& text) {
  return fmt::format("<a href='{}'>{}</a>", path, analysis::escaped(text));
}

std::string player_link(const PlayerTag& player) {
  return "<bdi>" + link("/player/" + hex(player.account), player.name) + "</bdi>" +
         (player.bot ? " <b class=tag>bot</b>" : "");
}

std::string when(std::int64_t unix_ms) {
  return analysis::utc(unix_ms).substr(0, 16).replace(10, 1, " ") + " UTC";
}

std::string match_table(const std::vector<Summary>& matches, const std::optional<AccountId>& player) {
  if (matches.empty()) return "<p class=dim>There are none.</p>\n";
  std::string html = "<div class=wide><table><tr><th>Match<th>Game<th>Players<th>Score<th>Result<th>Began\n";
  for (const Summary& match : matches) {
    html += fmt::format(
        "<tr><td><a href=/match/{0}>Match {0}</a><td>{1}<td>{2} v {3}<td>{4}–{5}<td>{6}{7}<td class=dim>{8}\n",
        match.id, analysis::escaped(match.game), player_link({match.accounts[0], match.names[0], match.bots[0]}),
        player_link({match.accounts[1], match.names[1], match.bots[1]}), match.score[0], match.score[1],
        result_cell(match, player), match.dispute == Dispute::open ? " <b class='tag bad'>disputed</b>" : "",
        when(match.started_ms));
  }
  return html + "</table></div>\n";
}

std::string tournament_table(const std::vector<TournamentHead>& tournaments) {
  if (tournaments.empty()) return "<p class=dim>There are none.</p>\n";
  std::string html = "<div class=wide><table><tr><th>Tournament<th>Game<th>Format<th class=n>Players<th>Status\n";
  for (const TournamentHead& head : tournaments) {
    html += fmt::format("<tr><td>{}<td>{}<td>{}<td class=n>{}<td>{}\n",
                        link(fmt::format("/tournament/{}", head.id), head.plan.name), analysis::escaped(head.plan.game),
                        format_title(head.plan.format), head.players,
                        tournament_status_names[static_cast<std::size_t>(head.status)]);
  }
  return html + "</table></div>\n";
}

}  // namespace cuelock::matchserver::web
