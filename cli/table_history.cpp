#include "cli/table_history.hpp"

#include <iostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "analysis/history/stored_history.hpp"
#include "cli/progress.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/formats/table_file.hpp"

namespace cuelock::cli {
namespace {

analysis::History history_argument(const std::string& file) {
  if (file != "-") return analysis::stored_history(file);
  return analysis::history_of(read_replay(os::read_file("/dev/stdin", max_replay_bytes), "<stdin>"));
}

Json change_json(const analysis::ShotChange& change) {
  if (!change.unfit.empty()) return {{"match", change.match}, {"action", change.action}, {"unfit", change.unfit}};
  return {{"match", change.match},
          {"action", change.action},
          {"pots_lost", change.pots_lost},
          {"pots_gained", change.pots_gained},
          {"foul_before", change.foul_before},
          {"foul_after", change.foul_after},
          {"balls_shifted", change.balls_shifted},
          {"greatest_shift", change.greatest_shift}};
}

void print_json(const analysis::HistoryReport& report) {
  const analysis::HistoryTotals& totals = report.totals;
  Json all{{"totals",
            {{"matches", totals.matches},
             {"skipped_matches", totals.skipped_matches},
             {"shots", totals.shots},
             {"unfit", totals.unfit},
             {"unjudged", totals.unjudged},
             {"changed", totals.changed},
             {"pots_changed", totals.pots_changed},
             {"rest_changed", totals.rest_changed},
             {"pots_before", totals.pots_before},
             {"pots_lost", totals.pots_lost},
             {"pots_gained", totals.pots_gained},
             {"fouls_before", totals.fouls_before},
             {"fouls_lost", totals.fouls_lost},
             {"fouls_gained", totals.fouls_gained}}},
           {"changes", Json::array()},
           {"skipped", report.skipped}};
  for (const analysis::ShotChange& change : report.changes) all["changes"].push_back(change_json(change));
  std::cout << all.dump(-1, ' ', false, Json::error_handler_t::replace) << std::endl;
}

void print_text(const analysis::HistoryReport& report) {
  const auto print = [](const std::string& line) { std::cout << line << std::endl; };
  const analysis::HistoryTotals& totals = report.totals;
  for (const analysis::ShotChange& change : report.changes) {
    print(fmt::format("match {} action {}: {}", change.match, change.action, analysis::change_words(change)));
  }
  if (const std::int64_t more = totals.changed + totals.unfit - std::ssize(report.changes); more > 0) {
    print(fmt::format("and {} more; --list shows them", more));
  }
  for (const std::string& reason : report.skipped) print("skipped " + reason);
  print(fmt::format("matches: {} played, {} skipped", totals.matches, totals.skipped_matches));
  print(fmt::format("shots: {} in all, {} changed, {} with other pots, {} with other rest positions, {} cannot start",
                    totals.shots, totals.changed, totals.pots_changed, totals.rest_changed, totals.unfit));
  print(fmt::format("pots: {} before, {} lost, {} gained", totals.pots_before, totals.pots_lost, totals.pots_gained));
  print(
      fmt::format("fouls: {} before, {} lost, {} gained", totals.fouls_before, totals.fouls_lost, totals.fouls_gained));
  if (totals.unjudged > 0) {
    print(fmt::format("not judged for fouls, since their game does not take the table: {}", totals.unjudged));
  }
}

}  // namespace

int run_table_history(const TableHistoryOptions& options) {
  if (!(options.tolerance >= 0 && options.tolerance < 1)) throw InputError("--tolerance is in metres, and under 1");
  const Table table = load_table(options.table);
  const std::optional<analysis::HistoryReport> report = analysis::replay_history(
      history_argument(options.file), table, {options.tolerance, options.list}, reported_job("replaying"));
  if (!report) return 1;
  if (options.json) {
    print_json(*report);
  } else {
    print_text(*report);
  }
  return report->totals.skipped_matches > 0 ? 1 : 0;
}

}  // namespace cuelock::cli
