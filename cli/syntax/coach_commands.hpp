#pragma once

#include "cli/coach.hpp"
#include "cli/syntax/options.hpp"

namespace cuelock::cli {

inline void add_coach(CLI::App& app, int& status) {
  CLI::App& coach = *app.add_subcommand("coach", "Go through a match: each player's chances, accuracy and mistakes");
  auto& options = on_command(coach, run_coach, status);
  add_match_source(coach, options.from);
  CLI::Option* shot =
      coach.add_option("--shot", options.shot, "Tell of this shot, counted from 1, in place of the mistakes")
          ->check(from_zero());
  coach.add_flag("--json", options.json, "Print every shot's figures as JSON")->excludes(shot);
  coach.add_option("--pictures", options.pictures,
                   "Write the graph, and each shot that is told of, into this folder as SVG");
  coach.add_option("--threads", options.threads, "By default, one for each core")->check(CLI::Range(1, 1024));
}

}  // namespace cuelock::cli
