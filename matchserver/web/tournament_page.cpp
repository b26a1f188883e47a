#include <algorithm>
#include <optional>
#include <string_view>

#include "analysis/drawing/printable_draw.hpp"
#include "analysis/sheets/calendar.hpp"
#include "database/tournaments.hpp"
#include "matchserver/web/pages.hpp"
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

/// Newest first.
Values announcement_rows(const Tournament& tournament) {
  constexpr std::size_t most_shown = 5;
  Values rows;
  for (auto step = tournament.trail.rbegin(); step != tournament.trail.rend() && rows.size() < most_shown; ++step) {
    if (step->what != Arrangement::announce) continue;
    rows.push_back(
        {{"words", step->text}, {"by", wording::official_words(step->by)}, {"when", time_values(step->time_ms)}});
  }
  return rows;
}

Values held_rounds(const Tournament& tournament) {
  Values titles;
  if (tournament.head.status > TournamentStatus::running) return titles;
  for (const RoundId round : tournament.head.held)
    titles.push_back(round_title(tournament, round, wording::catalogue()));
  return titles;
}

/// A league lasts for weeks, and changes from minute to minute only while one of its matches is on.
bool changes_soon(const Tournament& tournament, const Values& current) {
  return tournament.head.plan.season ? !current.is_null() : tournament.head.status <= TournamentStatus::running;
}

PageContent tournament_content(const PageRequest& request, const Tournament& tournament) {
  constexpr std::size_t latest_steps = 8;
  const TournamentHead& head = tournament.head;
  Values values = heading_values(tournament);
  values["origin"] = request.origin;
  values["sign_up"] = head.plan.sign_up;
  values["disputed"] = head.status == TournamentStatus::running && is_disputed(tournament);
  values["held_rounds"] = held_rounds(tournament);
  values["announcements"] = announcement_rows(tournament);
  values["current"] = current_fixtures(tournament);
  values["entries"] = entry_tables(tournament);
  values["tables"] = group_table_values(tournament);
  values["lists"] = round_lists(tournament, request.round);
  // A knockout that nobody has reached yet is not the first thing to look at.
  const bool reached = std::ranges::any_of(tournament.fixtures, [&](const Fixture& fixture) {
    return is_elimination(tournament, fixture) && fixture.entrants[0] && fixture.entrants[1];
  });
  values[reached ? "trees" : "coming_trees"] = tree_values(tournament);
  values["standings"] = overall_standings(tournament);
  values["set_aside"] = set_aside_fixtures(tournament);
  values["facts"] = fact_rows(request.database, tournament);
  values["trail"] = trail_rows(std::span(tournament.trail).last(std::min(latest_steps, tournament.trail.size())));
  const bool refreshes = changes_soon(tournament, values["current"]);
  return {"tournament.html", head.plan.name, std::move(values), refreshes};
}

PageContent entrant_content(const PageRequest& request, const Tournament& tournament, const Entrant& entrant) {
  Values values = heading_values(tournament);
  values["origin"] = request.origin;
  values["who"] = entrant_values(entrant);
  if (const std::optional<int> seed = tournament.entrant_of(entrant.player.account))
    values["fixtures"] = fixtures_of_entrant(tournament, *seed);
  return {"entrant.html", entrant.player.name + " in " + tournament.head.plan.name, std::move(values),
          changes_soon(tournament, current_fixtures(tournament))};
}

PageContent trail_content(const Tournament& tournament) {
  // The first page that is read also has older announcements.
  const auto steps =
      std::span(tournament.trail).last(std::min<std::size_t>(database::trail_page, tournament.trail.size()));
  Values values = heading_values(tournament);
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
          analysis::tournament_calendar(tournament, request.key.public_key(), request.unix_ms, player),
          "tournament-" + std::to_string(tournament.head.id) + ".ics"};
}

}  // namespace

WebPage serve_tournament_list(const PageRequest& request) {
  if (!request.arguments.empty()) return request.no_such_page();
  // Far beyond any list, and short of overflowing.
  const std::int64_t from = std::min<std::int64_t>(request.from.value_or(0), 1'000'000'000);
  const auto found =
      look_up(request.database, {.topic = netcode::Topic::tournaments, .from = from}, {}, request.unix_ms);
  if (request.api) return PageRequest::json(*found);
  constexpr std::int64_t list_page = 50;
  const auto& list = std::get<msg::TournamentList>(*found);
  Values values{{"tournaments", tournament_rows(list.tournaments)}};
  if (from > 0) values["newer"] = std::max<std::int64_t>(from - list_page, 0);
  if (list.older) values["older"] = *list.older;
  return request.html({"tournaments.html", "Tournaments", values});
}

WebPage serve_tournament(const PageRequest& request) {
  const std::vector<std::string>& arguments = request.arguments;
  if (arguments.empty() || arguments.size() > 2) return request.no_such_page();
  const std::string_view view = arguments.size() == 2 ? std::string_view(arguments[1]) : "";
  if (!view.empty() && view != "draw" && view != "trail") return request.no_such_page();
  constexpr std::string_view calendar_ending = ".ics";
  std::string_view number = arguments[0];
  const bool calendar = view.empty() && number.ends_with(calendar_ending);
  if (calendar) number.remove_suffix(calendar_ending.size());

  const msg::Look look{.topic = netcode::Topic::tournament,
                       .tournament = whole_number(number).value_or(0),
                       .from = request.api || view == "trail" ? request.from.value_or(0) : 0};
  const auto found = look_up(request.database, look, {}, request.unix_ms);
  if (!found) return request.failure(404, found.error().reason);
  if (request.api) return PageRequest::json(*found);
  const Tournament& tournament = std::get<msg::TournamentPage>(*found).tournament;
  if (view == "trail") return request.html(trail_content(tournament));
  if (view == "draw")
    return {200, PageRequest::html_type,
            analysis::printable_draw(tournament, {request.unix_ms, time_text, "/times.js"})};

  const Entrant* entrant = request.player ? entry_named(tournament, *request.player) : nullptr;
  if (request.player && entrant == nullptr) return request.failure(404, "That player is not in this tournament.");
  if (calendar) return calendar_file(request, tournament, entrant);
  return request.html(entrant != nullptr ? entrant_content(request, tournament, *entrant)
                                         : tournament_content(request, tournament));
}

}  // namespace cuelock::matchserver::web
