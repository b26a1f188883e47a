#pragma once

#include "cli/puzzles.hpp"
#include "cli/statistics.hpp"
#include "cli/syntax/options.hpp"

namespace cuelock::cli {

inline void add_puzzle(CLI::App& app, int& status) {
  constexpr const char* files_help = "Replay files, or a server's cuelock.db, also while it runs";
  CLI::App& puzzles =
      *app.add_subcommand("puzzles", "Find the puzzles in matches, as a server does. It stores nothing");
  auto& mined = on_command(puzzles, run_puzzles, status);
  puzzles.add_option("FILE", mined.files, files_help)->required();
  puzzles.add_option("--matches", mined.matches, "How many of a database's latest ranked matches to search")
      ->check(from_zero())
      ->capture_default_str();
  puzzles.add_flag("--json", mined.json, "Print a JSON line for each puzzle");
  puzzles.add_option("--diagrams", mined.diagrams, "Write each solution into this folder, as SVG");

  CLI::App& statistics = *app.add_subcommand("statistics", "Show a player's potting, breaks, safeties, fouls and runs");
  auto& asked = on_command(statistics, run_statistics, status);
  statistics.add_option("PLAYER", asked.player, "A name or an account's id")->required();
  statistics.add_option("FILE", asked.files, files_help)->required();
  statistics.add_option("--game", asked.game, "Only this game");
  statistics.add_flag("--json", asked.json, "Print the totals as JSON");
}

}  // namespace cuelock::cli
