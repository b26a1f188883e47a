#pragma once

#include "cli/suspects.hpp"
#include "cli/syntax/options.hpp"

namespace cuelock::cli {

inline void add_fair_play(CLI::App& app, int& status) {
  CLI::App& report = *app.add_subcommand("report", "Report your opponent in a match to the referees");
  auto& reported = on_command(report, run_report, status);
  add_source(report, "URL", url_help, reported.server);
  report.add_option("ID", reported.match, match_help)->required()->check(from_zero());
  report.add_option("--reason", reported.reason, "What you noticed. Only the referees and the operator can read it")
      ->required();

  CLI::App& suspects =
      *app.add_subcommand("suspects", "List the referees' queue of suspect accounts, or show the evidence on one");
  auto& asked = on_command(suspects, run_suspects, status);
  add_source(suspects, "DB", source_help, asked.source);
  CLI::Option* player = suspects.add_option("PLAYER", asked.player, "A name, an account's id or a key");
  CLI::Option* json = suspects.add_flag("--json", asked.json, "Print a JSON line for each account, or for the case");
  CLI::Option* plots =
      suspects.add_option("--plots", asked.plots, "Write the case's plots into this folder, as SVG")->needs(player);
  CLI::Option* dismiss =
      suspects
          .add_option("--dismiss", asked.dismiss,
                      "Dismiss the case, for this reason. Other referees and the operator can read it")
          ->needs(player)
          ->excludes(json, plots);
  CLI::Option* seen = suspects.add_option("--seen", asked.seen, "The number of items in the case that you have read")
                          ->needs(dismiss)
                          ->check(from_zero());
  dismiss->needs(seen);
}

}  // namespace cuelock::cli
