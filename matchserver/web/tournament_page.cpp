#include <algorithm>
#include <optional>
#include <string_view>

#include "analysis/drawing/printable_draw.hpp"
#include "analysis/sheets/calendar.hpp"
#include "database/tournaments.hpp"
#include "matchserver/web/big_screen.hpp"
#include "matchserver/web/pages.hpp"
#include "matchserver/web/security_policy.hpp"
#include "matchserver/web/shared_values.hpp"
#include "matchserver/web/tournament_values.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/standings.hpp"
#include "sim/math/hex.hpp"
#include "wording/language.hpp"
#include "wording/tournament_words.hpp"

// The list of tournaments, and a tournament's pages.
namespace cuelock::matchserver::web {
namespace {

Values held_rounds(const Tournament& tournament) {
  Values titles;
  if (tournament.head.status > TournamentStatus::running) return titles;
  for (const RoundId round : tournament.head.held)
    titles.push_back(round_title(tournament, round, wording::catalogue()));
  return titles;
}

/// A league lasts for weeks, and changes from minute to minute only during sign-up and while one of its matches is on.
bool changes_soon(const Tournament& tournament, const Values& current) {
  if (tournament.head.status == TournamentStatus::open) return true;
  return tournament.head.plan.season ? !current.is_null() : tournament.head.status <= TournamentStatus::running;
}

PageContent tournament_content(const PageRequest& request, const Tournament& tournament) {
  constexpr std::size_t latest_steps = 8;
  const TournamentHead& head = tournament.head;
  Values values = heading_values(request, tournament);
  values["tab_overview"] = true;
  values["disputed"] = head.status == TournamentStatus::running && is_disputed(tournament);
  values["held_rounds"] = held_rounds(tournament);
  values["announcements"] = announcement_rows(tournament, 5);
  values["current"] = current_fixtures(tournament);
  values["entries"] = entry_tables(tournament);
  values["tables"] = group_table_values(tournament);
  values["lists"] = round_lists(tournament, request.number("round"));
  // A knockout that nobody has reached yet is not the first thing to look at.
  const bool reached = std::ranges::any_of(tournament.fixtures, [&](const Fixture& fixture) {
    return is_elimination(tournament, fixture) && fixture.entrants[0] && fixture.entrants[1];
  });
  analysis::BracketStyles styles;
  values[reached ? "trees" : "coming_trees"] = tree_values(tournament, styles);
  values["standings"] = overall_standings(tournament);
  values["set_aside"] = set_aside_fixtures(tournament);
  values["facts"] = fact_rows(request.database, tournament);
  values["trail"] = trail_rows(std::span(tournament.trail).last(std::min(latest_steps, tournament.trail.size())));
  const bool live = changes_soon(tournament, values["current"]);
  return {.template_file = "tournament.html",
          .title = head.plan.name,
          .values = std::move(values),
          .live = live,
          .description = tournament_description(tournament),
          .styles = styles.css()};
}

PageContent entrant_content(const PageRequest& request, const Tournament& tournament, const Entrant& entrant) {
  Values values = heading_values(request, tournament);
  values["who"] = entrant_values(entrant);
  if (const std::optional<int> seed = tournament.entrant_of(entrant.player.account))
    values["fixtures"] = fixtures_of_entrants(tournament, {*seed});
  return {"entrant.html", entrant.player.name + " in " + tournament.head.plan.name, std::move(values),
          changes_soon(tournament, current_fixtures(tournament))};
}

/// Empty if the tournament has no such team.
std::optional<PageContent> team_content(const PageRequest& request, const Tournament& tournament,
                                        const std::string& team) {
  std::vector<int> members;
  for (int entrant = 0; entrant < std::ssize(tournament.entrants); ++entrant) {
    if (!team.empty() && tournament.entrants[entrant].team == team) members.push_back(entrant);
  }
  if (members.empty()) return std::nullopt;
  Values values = heading_values(request, tournament);
  values.update(team_standings(tournament, team));
  values.update({{"team", team}, {"fixtures", fixtures_of_entrants(tournament, members)}});
  return PageContent{"team.html", team + " in " + tournament.head.plan.name, std::move(values),
                     changes_soon(tournament, current_fixtures(tournament))};
}

PageContent grid_content(const PageRequest& request, const Tournament& tournament) {
  Values values = heading_values(request, tournament);
  values.update({{"tab_grid", true}, {"grids", result_grids(tournament)}});
  return {"results_grid.html", "Results of " + tournament.head.plan.name, std::move(values),
          changes_soon(tournament, current_fixtures(tournament))};
}

WebPage printable_page(const PageRequest& request, const Tournament& tournament) {
  WebPage page{200, PageRequest::html_type,
               analysis::printable_draw(
                   tournament, {request.unix_ms, wording::utc_words, request.site.assets().address() + "/page.js"})};
  page.security_policy = security_policy(page.body);
  return page;
}

PageContent trail_content(const PageRequest& request, const Tournament& tournament) {
  // The first page that is read also has older announcements.
  const auto steps =
      std::span(tournament.trail).last(std::min<std::size_t>(database::trail_page, tournament.trail.size()));
  Values values = heading_values(request, tournament);
  values["tab_trail"] = true;
  values["trail"] = trail_rows(steps);
  if (!steps.empty() && steps.front().number > 1) values["older"] = steps.front().number;
  if (!steps.empty() && steps.back().number < tournament.head.steps)
    values["newer"] = steps.back().number + 1 + database::trail_page;
  return {"trail.html", "Audit trail of " + tournament.head.plan.name, std::move(values)};
}

/// Among the entrants or on the waiting list; or null.
const Entrant* entry_named(const Tournament& tournament, const std::string& account_text) {
  AccountId account{};
  if (!read_hex(account_text, account)) return nullptr;
  for (const std::vector<Entrant>* list : {&tournament.entrants, &tournament.waiting_list}) {
    for (const Entrant& entrant : *list) {
      if (entrant.player.account == account) return &entrant;
    }
  }
  return nullptr;
}

WebPage calendar_file(const PageRequest& request, const Tournament& tournament, const Entrant* entrant) {
  const auto player = entrant != nullptr ? std::optional(entrant->player.account) : std::nullopt;
  return {200, "text/calendar; charset=utf-8",
          analysis::tournament_calendar(tournament, request.site.key().public_key(), request.unix_ms, player),
          "tournament-" + std::to_string(tournament.head.id) + ".ics"};
}

}  // namespace

WebPage serve_tournament_list(const PageRequest& request) {
  // Far beyond any list, and short of overflowing.
  const std::int64_t from = std::min<std::int64_t>(request.number("from").value_or(0), 1'000'000'000);
  const bool leagues = request.section == "leagues";
  const msg::TournamentList list = tournament_list(request.database, from, leagues);
  if (request.api) return PageRequest::json(netcode::Announcement(list));
  constexpr std::int64_t list_page = 50;
  Values values{{"leagues", leagues}, {"tournaments", tournament_rows(list.tournaments)}};
  if (from > 0) values["newer"] = std::max<std::int64_t>(from - list_page, 0);
  if (list.older) values["older"] = *list.older;
  return request.html({"tournaments.html", leagues ? "Leagues" : "Tournaments", values});
}

WebPage serve_tournament(const PageRequest& request) {
  const std::vector<std::string>& arguments = request.arguments;
  if (arguments.empty() || arguments.size() > 2) return request.no_such_page();
  const std::string_view view = arguments.size() == 2 ? std::string_view(arguments[1]) : "";
  if (!view.empty() && view != "draw" && view != "trail" && view != "results" && view != "screen")
    return request.no_such_page();
  constexpr std::string_view calendar_ending = ".ics";
  std::string_view number = arguments[0];
  const bool calendar = view.empty() && number.ends_with(calendar_ending);
  if (calendar) number.remove_suffix(calendar_ending.size());

  const msg::Look look{.topic = netcode::Topic::tournament,
                       .tournament = whole_number(number).value_or(0),
                       .from = request.api || view == "trail" ? request.number("from").value_or(0) : 0};
  const auto found = look_up(request.database, look, {}, request.unix_ms);
  if (!found) return request.failure(404, found.error().reason);
  if (request.api) return PageRequest::json(*found);
  const Tournament& tournament = std::get<msg::TournamentPage>(*found).tournament;
  if (view == "trail") return request.html(trail_content(request, tournament));
  if (view == "draw") return printable_page(request, tournament);
  if (view == "screen") return request.html(screen_content(request, tournament));
  if (view == "results") {
    if (tournament.head.plan.format != Format::round_robin)
      return request.failure(404, "Only a round robin has a grid of results.");
    return request.html(grid_content(request, tournament));
  }
  if (request.query.contains("team") && !calendar) {
    const std::optional<PageContent> team = team_content(request, tournament, request.text("team"));
    return team ? request.html(*team) : request.failure(404, "That team is not in this league.");
  }

  const bool for_a_player = request.query.contains("player");
  const Entrant* entrant = for_a_player ? entry_named(tournament, request.text("player")) : nullptr;
  if (for_a_player && entrant == nullptr) return request.failure(404, "That player is not in this tournament.");
  if (calendar) return calendar_file(request, tournament, entrant);
  return request.html(entrant != nullptr ? entrant_content(request, tournament, *entrant)
                                         : tournament_content(request, tournament));
}

}  // namespace cuelock::matchserver::web
