#include <algorithm>
#include <cmath>
#include <limits>

#include "analysis/review/evidence.hpp"
#include "database/queries.hpp"
#include "database/ratings.hpp"
#include "database/tournaments.hpp"
#include "matchserver/archive/flag_words.hpp"
#include "matchserver/web/match_values.hpp"
#include "matchserver/web/pages.hpp"
#include "matchserver/web/player_search.hpp"
#include "matchserver/web/share_pictures.hpp"
#include "matchserver/web/shared_values.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/math/hex.hpp"
#include "viewer/panels.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"
#include "wording/tournament_words.hpp"

// A match's page, in each of its layouts, and its picture and record.
namespace cuelock::matchserver::web {
namespace {

WebPage no_such_match(const PageRequest& request) {
  return request.failure(404, "There is no such ranked match.");
}

std::size_t action_asked_for(const PageRequest& request, const viewer::ShownMatch& match) {
  std::optional<std::int64_t> shot = request.number("shot");
  // `from` counts the shots that are skipped.
  if (const auto skipped = request.number("from"); skipped && !shot)
    shot = std::min(*skipped, std::numeric_limits<std::int64_t>::max() - 1) + 1;
  return match.opening_action(shot, request.number("action"));
}

/// Each with the rating that they brought, and what the result did to it.
Values player_rows(const PageRequest& request, const Summary& match) {
  const std::vector<record::RatingChange> changes = database::ratings_of(request.database, match.id);
  Values rows;
  for (const Seat seat : {0, 1}) {
    Values row = player_values({match.accounts[seat], match.names[seat], match.bots[seat]});
    row["first"] = seat == 0;
    if (changes.size() >= 2) {
      const record::RatingChange& first = changes[seat];
      double gain = 0;
      for (const record::RatingChange& change : changes)
        gain += change.account == first.account ? change.after.rating - change.before.rating : 0;
      const long points = std::lround(gain);
      row["rated"] = {{"rating", rounded(first.before.rating)},
                      {"provisional", is_provisional(first.before)},
                      {"gain", (points == 0  ? "±"
                                : points < 0 ? "−"
                                             : "+") +
                                   std::to_string(std::abs(points))},
                      {"tone", points == 0  ? "dim"
                               : points < 0 ? "bad"
                                            : "good"}};
    } else if (match.status == MatchStatus::live) {
      const Rating now =
          database::current_rating(request.database, match.accounts[seat], match.game).value_or(Rating());
      row["rated"] = {{"rating", rounded(now.rating)}, {"provisional", is_provisional(now)}};
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

/// Null for a match that is in none.
Values event_values(const PageRequest& request, MatchId match) {
  const std::optional<TournamentId> id = database::tournament_of_match(request.database, match);
  const std::optional<Tournament> event = id ? database::read_tournament(request.database, *id) : std::nullopt;
  if (!event) return {};
  const auto fixture = std::ranges::find(event->fixtures, match, &Fixture::match);
  return {{"id", event->head.id},
          {"name", event->head.plan.name},
          {"round", fixture == event->fixtures.end() ? "set aside" : wording::round_words(*event, *fixture)}};
}

PageContent match_content(const PageRequest& request, const viewer::ShownMatch& match, Layout layout) {
  const Summary& summary = match.summary();
  const std::size_t action = action_asked_for(request, match);
  const bool chosen = request.number("shot") || request.number("action") || request.number("from");
  const std::string title = summary.names[0] + " v " + summary.names[1];
  const std::string path = "/match/" + std::to_string(summary.id);
  Values values = viewer_values(request, &match, action);
  values.update(
      {{"title", title}, {"chosen", chosen}, {"address", request.origin() + path}, {"site_name", request.site.name()}});
  if (layout == Layout::site) {
    values.update({{"players", player_rows(request, summary)},
                   {"result", viewer::result_panel(match)},
                   {"actions", viewer::actions_panel(match, action)},
                   {"notes", viewer::notes_panel(match)}});
    const std::array accounts{hex(summary.accounts[0]), hex(summary.accounts[1])};
    if (open_account(request.database, accounts[0]) && open_account(request.database, accounts[1]))
      values["head_to_head"] = "/player/" + accounts[0] + "/v/" + accounts[1];
    values["tournament"] = event_values(request, summary.id);
  }
  const std::string about =
      chosen ? analysis::action_description(match.review(), action) : wording::result_words(summary) + ".";
  return {.template_file = layout == Layout::site ? "match.html" : "embed.html",
          .title = title,
          .values = std::move(values),
          .live = summary.status == MatchStatus::live || summary.dispute == Dispute::open,
          .layout = layout,
          .viewer = true,
          .description = wording::game_title(summary.game) + ". " + about,
          .picture = path + "/picture.jpg" + match.outline().link(action)};
}

/// The actions and notes that follow those that the reader has, or status 204 if there are none.
WebPage news_of(const PageRequest& request, MatchId id) {
  const std::optional<std::int64_t> actions = whole_number(request.arguments[2]);
  const std::optional<std::int64_t> notes = whole_number(request.arguments[3]);
  if (!actions || !notes) return request.no_such_page();
  const std::optional<Seal> seal = database::read_public_seal(request.database, id);
  if (!seal) return no_such_match(request);
  if (seal->actions < *actions || seal->notes < *notes)
    return request.failure(404, "The match's record is not that long.");
  if (seal->actions == *actions && seal->notes == *notes) return {204, PageRequest::json_type};
  constexpr std::int64_t all = std::numeric_limits<std::int64_t>::max();
  std::optional<Replay> more = database::read_part(request.database, id, {*actions, all, *notes, all});
  if (!more) return no_such_match(request);
  withhold_words(request.database, *more, *notes, request.site.key());
  return {200, PageRequest::json_type, replay_text(*more)};
}

}  // namespace

WebPage serve_match(const PageRequest& request) {
  const std::vector<std::string>& arguments = request.arguments;
  const std::optional<MatchId> id = arguments.empty() ? std::nullopt : whole_number(arguments[0]);
  if (!id) return no_such_match(request);
  const std::string view = arguments.size() > 1 ? arguments[1] : "";
  if (request.api && view == "since" && arguments.size() == 4) return news_of(request, *id);
  if (arguments.size() > 2) return request.no_such_page();

  if (view == "replay" || (request.api && view.empty())) {
    const std::optional<Replay> replay = public_record(request, *id);
    if (!replay) return no_such_match(request);
    return {200, PageRequest::json_type, replay_text(*replay),
            view.empty() ? "" : "match-" + std::to_string(*id) + ".json"};
  }
  const bool picture = view == "picture.jpg" && request.may_draw;
  if (request.api || !(view.empty() || view == "embed" || view == "overlay" || picture)) return request.no_such_page();
  const std::optional<viewer::ShownMatch> match = public_match(request, *id);
  if (!match) return no_such_match(request);
  if (picture) {
    return {.content_type = "image/jpeg",
            .body = request.site.pictures().of_action(match->review(), action_asked_for(request, *match)),
            .cache_control = "max-age=60"};
  }
  if (view != "overlay")
    return request.html(match_content(request, *match, view.empty() ? Layout::site : Layout::embedded));
  PageContent overlay = overlay_content(request, match);
  overlay.live = match->summary().status == MatchStatus::live;
  return request.html(overlay);
}

WebPage serve_replay_checker(const PageRequest& request) {
  if (request.api) return request.no_such_page();
  return request.html({.template_file = "verify.html",
                       .title = "Check a replay",
                       .values = viewer_values(request, nullptr),
                       .viewer = true});
}

}  // namespace cuelock::matchserver::web
