#include "cli/suspects.hpp"

#include <iostream>

#include <fmt/core.h>

#include "analysis/charts/chart_svg.hpp"
#include "analysis/fairplay/assessment.hpp"
#include "database/fair_play.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/league_fields.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/input_error.hpp"
#include "wording/fair_play_words.hpp"
#include "wording/match_words.hpp"

namespace cuelock::cli {
namespace {

void require_plain_words(const std::string& flag, const std::string& words) {
  if (const auto fault = reason_fault(words)) throw InputError(flag + ": " + *fault);
}

SuspectQueue suspects_at(const Source& source) {
  if (source.is_server()) return ServerVisit(source).visit.suspects();
  database::Database database = database::Database::open_to_read(source.place);
  return database::read_suspects(database, std::nullopt);
}

FairPlayCase case_at(const Source& source, const std::string& player) {
  if (source.is_server()) return ServerVisit(source).visit.fair_play_case(player);
  database::Database database = database::Database::open_to_read(source.place);
  return database::read_case_of(database, player, analysis::assessed_shots);
}

void print_suspects(const SuspectQueue& queue, bool json) {
  constexpr std::string_view suspect_columns = "{:<32}  {:<20}  {:<20}  {}\n";
  if (!json) std::cout << fmt::format(suspect_columns, "account", "since", "player", "why");
  for (const Suspect& suspect : queue.suspects) {
    std::cout << (json ? to_json_value(suspect).dump() + "\n"
                       : fmt::format(suspect_columns, hex(suspect.player.account),
                                     wording::utc(suspect.since_ms.value_or(0)), suspect.player.name,
                                     wording::suspicion_words(suspect)));
  }
  if (const std::int64_t more = queue.waiting - std::ssize(queue.suspects); more > 0)
    say(fmt::format("{} more are waiting behind these", more));
}

void print_case(const FairPlayCase& held, const analysis::Assessment& assessment) {
  const PlayerTag& player = held.standing.player;
  std::cout << fmt::format("{}, account {}\n{}\n\nEvidence\n  {}\n", wording::shown_name(player), hex(player.account),
                           wording::case_words(held, assessment.suspect), wording::evidence_scope_words(held));
  for (const analysis::Observation& seen : assessment.observations)
    std::cout << fmt::format("  {}{}: {}\n", seen.heading, seen.against ? " (against the player)" : "", seen.words);
  if (!assessment.narrowest.empty()) std::cout << "\nNarrowest shots\n";
  for (const ShotEvidence& shot : assessment.narrowest)
    std::cout << fmt::format("  Match {}, action {}: {}.\n", shot.match, shot.seq, wording::margin_words(shot));
  if (!held.reports.empty()) std::cout << "\nReports\n";
  for (const PlayerReport& filed : held.reports) {
    std::cout << fmt::format("  {}, match {}, from {}{}: {}\n", wording::utc(filed.time_ms), filed.match,
                             wording::shown_name(filed.reporter), filed.dismissed ? " (dismissed)" : "",
                             filed.reason + wording::reported_talk_words(filed.talk));
  }
  if (const std::optional<Dismissal>& last = held.dismissal) {
    std::cout << fmt::format("\nLast dismissal\n  {}, by the referee {}: {}\n", wording::utc(last->time_ms),
                             hex(last->referee), last->reason);
  }
  if (held.standing.since_ms)
    std::cout << fmt::format("\nTo dismiss the case as you have read it, add: --dismiss REASON --seen {}\n",
                             held.items);
}

void write_case_plots(const std::filesystem::path& folder, const PlayerTag& player,
                      std::span<const analysis::Chart> charts) {
  os::make_folder(folder);
  for (int number = 1; const analysis::Chart& chart : charts) {
    const std::filesystem::path file = folder / fmt::format("{}-{}.svg", hex(player.account), number++);
    os::write_private_file(file, analysis::chart_svg(chart));
    say(file.string() + ": " + chart.title);
  }
}

void dismiss_case(const Source& source, const std::string& player, std::int64_t seen, const std::string& reason) {
  require_plain_words("--dismiss", reason);
  if (!source.is_server()) throw InputError("--dismiss: only a server can record that. Give its address, and --home");
  ServerVisit server(source);
  const PlayerTag dismissed = server.visit.fair_play_case(player).standing.player;
  server.visit.dismiss({dismissed.account, seen, reason});
  std::cout << fmt::format("The case of {}, account {}, is dismissed.\n", dismissed.name, hex(dismissed.account));
}

}  // namespace

int run_report(const ReportOptions& options) {
  require_plain_words("--reason", options.reason);
  ServerVisit(options.server).visit.report_opponent(options.match, options.reason);
  std::cout << wording::report_receipt_words() << '\n';
  return 0;
}

int run_suspects(const SuspectsOptions& options) {
  if (!options.player) {
    print_suspects(suspects_at(options.source), options.json);
    return 0;
  }
  const std::string& player = *options.player;
  require_plain_words("PLAYER", player);
  if (options.dismiss) {
    dismiss_case(options.source, player, options.seen, *options.dismiss);
    return 0;
  }
  const FairPlayCase held = case_at(options.source, player);
  const analysis::Assessment assessment = held.shots.empty() ? analysis::Assessment{} : analysis::assess(held.shots);
  if (options.plots) write_case_plots(*options.plots, held.standing.player, assessment.charts);
  if (options.json) {
    std::cout << to_json_value(held).dump() << '\n';
  } else {
    print_case(held, assessment);
  }
  return 0;
}

}  // namespace cuelock::cli
