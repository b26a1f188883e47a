#include "cli/tournament/reading.hpp"

#include <chrono>
#include <filesystem>
#include <iostream>
#include <memory>
#include <set>

#include <fmt/core.h>

#include "analysis/drawing/printable_draw.hpp"
#include "analysis/sheets/calendar.hpp"
#include "analysis/sheets/tournament_export.hpp"
#include "cli/tournament/columns.hpp"
#include "cli/tournament/desk.hpp"
#include "cli/tournament/summary.hpp"
#include "database/tournaments.hpp"
#include "os/durable_file.hpp"
#include "os/time_zones.hpp"
#include "sim/formats/spelling.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::cli {
namespace {

/// A server, or its database.
class TournamentSource {
 public:
  explicit TournamentSource(const Source& source) {
    // A server's address may come without its "wss://".
    std::error_code ignored;
    if (source.is_server() ||
        (source.home && !std::filesystem::exists(source.place, ignored) && !source.place.ends_with(".db"))) {
      server_ = std::make_unique<ServerVisit>(source);
    } else {
      database_.emplace(database::Database::open_to_read(source.place));
    }
  }

  /// It is of use only while this lives.
  analysis::ExportSource of(TournamentId id) {
    if (database_) return analysis::stored_tournament(*database_, id);
    netcode::Visit& visit = server_->visit;
    return {visit.server_key(), [&visit, id](int before_step) { return visit.tournament(id, before_step); },
            [&visit](MatchId match) { return visit.fetch(match, true); }};
  }

  msg::TournamentList page(std::int64_t from) {
    constexpr std::int64_t page_size = 1000;
    if (!database_) return server_->visit.tournaments(from);
    msg::TournamentList list{database::list_tournaments(*database_, page_size, from)};
    if (std::ssize(list.tournaments) == page_size) list.older = from + page_size;
    for (TournamentHead& head : list.tournaments) {
      head.plan.table.reset();
      head.plan.table_style.reset();
    }
    return list;
  }

 private:
  std::unique_ptr<ServerVisit> server_;
  std::optional<database::Database> database_;
};

std::int64_t unix_now_ms() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

/// The ending guards against replacing a database or a list of members by a slip.
void write_document(const std::optional<std::string>& file, const char* ending, const std::string& text) {
  if (!file) {
    std::cout << text;
  } else if (folded(*file).ends_with(ending)) {
    os::write_private_file(*file, text);
  } else {
    throw InputError(fmt::format("--output: the name of {} must end in {}", in_quotes(*file), ending));
  }
}

}  // namespace

int run_tournament_list(const ReadingOptions& options) {
  TournamentSource source(options.source);
  msg::TournamentList all;
  std::set<TournamentId> listed;
  for (std::optional<std::int64_t> from = 0; from;) {
    const msg::TournamentList page = source.page(*from);
    for (const TournamentHead& head : page.tournaments) {
      // A new tournament pushes one on to the next page.
      if (listed.insert(head.id).second) all.tournaments.push_back(head);
    }
    from = page.older > from && !page.tournaments.empty() ? page.older : std::nullopt;
  }
  if (options.json) std::cout << netcode::announcement_text(all) << '\n';
  for (const TournamentHead& head : all.tournaments) {
    if (!options.json) std::cout << head_line(head) << '\n';
  }
  return 0;
}

int run_tournament_show(const ReadingOptions& options) {
  const Tournament tournament = TournamentSource(options.source).of(options.tournament).tournament(0);
  if (options.json) {
    std::cout << netcode::announcement_text(msg::TournamentPage{tournament}) << '\n';
  } else {
    print_tournament(tournament, std::cout);
  }
  return 0;
}

int run_tournament_trail(const ReadingOptions& options) {
  const Tournament tournament =
      analysis::with_whole_trail(TournamentSource(options.source).of(options.tournament).tournament);
  if (options.csv) {
    std::cout << analysis::trail_csv(tournament);
    return 0;
  }
  Columns trail("><<<");
  for (const TrailStep& step : tournament.trail)
    trail.add({std::to_string(step.number), os::local_time_text(step.time_ms), wording::official_words(step.by),
               step_line(step)});
  trail.print(std::cout);
  return 0;
}

int run_tournament_print(const ReadingOptions& options) {
  const Tournament tournament = TournamentSource(options.source).of(options.tournament).tournament(0);
  write_document(options.output, ".html", analysis::printable_draw(tournament, {.now_ms = unix_now_ms()}));
  return 0;
}

int run_tournament_calendar(const ReadingOptions& options) {
  TournamentSource source(options.source);
  const analysis::ExportSource reader = source.of(options.tournament);
  const Tournament tournament = reader.tournament(0);
  std::optional<AccountId> player;
  if (options.player) player = tournament.entrants[entrant_named(tournament, *options.player)].player.account;
  const std::string calendar = analysis::tournament_calendar(tournament, reader.server_key, unix_now_ms(), player);
  write_document(options.output, ".ics", calendar);
  if (calendar.find("BEGIN:VEVENT") == std::string::npos) say("The calendar is empty, because nothing has a time yet.");
  return 0;
}

int run_tournament_export(const ReadingOptions& options) {
  const analysis::Exported exported =
      analysis::export_tournament(TournamentSource(options.source).of(options.tournament), options.folder);
  std::cout << fmt::format("{}: the standings, the fixtures and {} replays, with the trail, the draw and a calendar\n",
                           options.folder, exported.replays);
  if (!exported.left_out.empty()) say(analysis::left_out_words(exported));
  return 0;
}

}  // namespace cuelock::cli
