#include <algorithm>
#include <utility>

#include "analysis/review/diagram.hpp"
#include "analysis/review/evidence.hpp"
#include "database/history.hpp"
#include "database/queries.hpp"
#include "matchserver/archive/flag_words.hpp"
#include "matchserver/web/pages.hpp"
#include "matchserver/web/shared_values.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/math/hex.hpp"
#include "wording/action_words.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"
#include "wording/option_words.hpp"

// The list of live matches, a match's page and its replay file.
namespace cuelock::matchserver::web {
namespace {

constexpr std::int64_t shots_a_page = 12;

Values shot_values(const analysis::Review& review, std::size_t action, std::int64_t number) {
  const Entry& entry = review[action];
  const analysis::ReplayedShot shot = review.replay_shot(action);
  return {{"diagram", analysis::shot_diagram(review.table(), look_of(review.replay().header), shot)},
          {"number", number + 1},
          {"description", analysis::action_description(review, action)},
          {"foul", static_cast<bool>(entry.outcome.ruling.foul)},
          {"ruling", wording::ruling_words(analysis::context_of(review), entry.action, review.ruling(action, shot))},
          {"action", action}};
}

/// A page of shots, and links to the other pages. By default it is the first page or, while the match is live, the
/// last.
void add_shots(Values& values, const analysis::Review& review, std::optional<std::int64_t> from, bool live) {
  std::vector<std::size_t> shots;
  for (std::size_t action = 0; action < review.size(); ++action) {
    if (review.shoot(action) != nullptr) shots.push_back(action);
  }
  const std::int64_t count = std::ssize(shots);
  const std::int64_t last_page = std::max<std::int64_t>(count - 1, 0) / shots_a_page * shots_a_page;
  const std::int64_t first = std::min(from.value_or(live ? last_page : 0), last_page);
  values["has_shots"] = count > 0;
  for (std::int64_t page = 0; page < count && count > shots_a_page; page += shots_a_page) {
    values["pages"].push_back({{"from", page},
                               {"first_shot", page + 1},
                               {"last_shot", std::min(page + shots_a_page, count)},
                               {"current", page == first}});
  }
  for (std::int64_t shot = first; shot < std::min(first + shots_a_page, count); ++shot)
    values["shots"].push_back(shot_values(review, shots[shot], shot));
}

PageContent match_content(Replay replay, bool lost, std::optional<std::int64_t> from) {
  const analysis::Review review(std::move(replay));
  const Replay& record = review.replay();
  const Header& header = record.header;
  const bool live = record.seal.status == MatchStatus::live && !lost;
  const auto player = [&](Seat seat) {
    return player_values(
        {header.players[seat].account, record.names[seat], header.players[seat].input == InputKind::bot});
  };
  Values values{
      {"id", header.id},
      {"first", player(0)},
      {"second", player(1)},
      {"result", lost ? "Its end was lost when the server went back to a backup" : wording::result_words(record)},
      {"game_title", wording::game_title(header.game)},
      {"options", wording::options_words(review.game(), header.options, record.names)},
      {"began", time_values(header.started_ms)},
      {"disputed", summary_of(record).dispute == Dispute::open},
      {"other_physics", header.physics_revision != physics_revision},
      {"server_key", hex(header.server_key)}};
  for (const Note& note : record.notes) {
    if (std::holds_alternative<RefereeRuling>(note.body))
      values["rulings"].push_back(wording::note_line(note, record.names));
  }
  add_shots(values, review, from, live);
  return {"match.html", record.names[0] + " v " + record.names[1], std::move(values), live};
}

PageContent live_content(const msg::LiveMatches& live) {
  return {"live.html", "Live", {{"matches", match_rows(live.matches)}}, true};
}

}  // namespace

WebPage serve_live_matches(const PageRequest& request) {
  return request.arguments.empty() ? request.show({.topic = netcode::Topic::live}, live_content)
                                   : request.no_such_page();
}

WebPage serve_match(const PageRequest& request) {
  const std::vector<std::string>& arguments = request.arguments;
  const bool download = arguments.size() == 2 && arguments[1] == "replay";
  const std::optional<std::int64_t> id = arguments.size() == 1 || download ? whole_number(arguments[0]) : std::nullopt;
  std::optional<Replay> replay = id ? database::read_without_traces(request.database, *id) : std::nullopt;
  if (!replay || !replay->header.ranked) return request.failure(404, "There is no such ranked match.");
  withhold_words(request.database, *replay, 0, request.key);
  if (!download && !request.api) {
    const bool lost = database::is_lost(request.database, replay->header.id);
    return request.html(match_content(*std::move(replay), lost, request.from));
  }
  return {200, PageRequest::json_type, replay_text(*replay),
          download ? "match-" + std::to_string(replay->header.id) + ".json" : ""};
}

}  // namespace cuelock::matchserver::web
