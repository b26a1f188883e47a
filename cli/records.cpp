#include "cli/records.hpp"

#include <iostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "database/queries.hpp"
#include "os/time_zones.hpp"
#include "sim/formats/record_json.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"

namespace cuelock::cli {
namespace {

constexpr std::string_view columns = "{:>6}  {:<20}  {:<17}  {:<8}  {:<7}  {:<5}  {:<6}  {}";

void print(const Summary& match, bool json) {
  const std::string started = wording::utc(match.started_ms);
  if (json) {
    Json line = json_of(match);
    line["started"] = started;
    std::cout << line.dump() << std::endl;
    return;
  }
  const std::string winner = match.winner ? fmt::format("seat {}", *match.winner) : "";
  const std::string_view dispute =
      match.dispute == Dispute::none ? "" : dispute_names[static_cast<std::size_t>(match.dispute)];
  std::cout << fmt::format(columns, match.id, started, wording::game_title(match.game), name(match.status), dispute,
                           fmt::format("{}-{}", match.score[0], match.score[1]), winner,
                           match.names[0] + " v " + match.names[1])
            << std::endl;
}

/// The start, in UTC, of a day such as 2026-12-31.
std::int64_t midnight_ms(const std::string& flag, const std::string& text) {
  const std::optional<std::int64_t> day = os::read_day(text);
  if (!day) throw InputError(flag + ": expected a date such as 2026-12-31, not " + in_quotes(text));
  return *day;
}

MatchFilter filter_of(const MatchesOptions& options) {
  MatchFilter filter{options.player, options.game};
  if (auto fault = options.player ? name_fault(*options.player) : std::nullopt) throw InputError("--player: " + *fault);
  if (options.game) filter.game = game_named(*options.game).name();
  if (options.since) filter.since_ms = midnight_ms("--since", *options.since);
  if (options.until) filter.before_ms = midnight_ms("--until", *options.until) + 86'400'000;
  if (filter.since_ms && filter.before_ms && filter.since_ms >= filter.before_ms)
    throw InputError("--since is after --until");
  filter.dispute = options.dispute;
  return filter;
}

void print_heading(bool json) {
  if (!json)
    std::cout << fmt::format(columns, "id", "started", "game", "status", "dispute", "score", "winner",
                             "seat 0 v seat 1")
              << '\n';
}

/// A damaged match is reported, and hides no other.
int list_database(const MatchesOptions& options, const MatchFilter& filter) {
  database::Database database = database::Database::open_to_read(options.source.place);
  print_heading(options.json);
  int status = 0;
  for (std::vector<MatchId> page{0};
       !(page = database::find_matches(database, filter, {}, page.back(), 1000)).empty();) {
    for (const MatchId id : page) {
      try {
        if (const std::optional<Summary> summary = read_summary(database, id)) print(*summary, options.json);
      } catch (const database::BadRow& bad) {
        std::cerr << "cuelock: " << bad.what() << std::endl;
        status = 2;
      }
    }
  }
  return status;
}

}  // namespace

int run_matches(const MatchesOptions& options) {
  const MatchFilter filter = filter_of(options);
  if (!options.source.is_server()) return list_database(options, filter);
  ServerVisit server(options.source);
  print_heading(options.json);
  for (std::vector<Summary> page(1); !(page = server.visit.find(filter, page.back().id)).empty();) {
    for (const Summary& match : page) print(match, options.json);
  }
  return 0;
}

int run_export(const ExportOptions& options) {
  std::optional<Replay> replay;
  if (options.source.is_server()) {
    replay = ServerVisit(options.source).visit.fetch(options.match);
  } else {
    database::Database database = database::Database::open_to_read(options.source.place);
    replay = database::read_match(database, options.match);
  }
  if (!replay) throw InputError(options.source.place + ": there is no match " + std::to_string(options.match));
  std::cout << replay_text(*replay);
  return 0;
}

}  // namespace cuelock::cli
