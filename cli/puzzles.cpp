#include "cli/puzzles.hpp"

#include <ctime>
#include <iostream>

#include <fmt/core.h>

#include "analysis/puzzles/mining.hpp"
#include "analysis/puzzles/puzzle_words.hpp"
#include "cli/match_files.hpp"
#include "database/public_matches.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/json_fields.hpp"
#include "wording/game_words.hpp"

namespace cuelock::cli {
namespace {

void print_puzzle(const PuzzlesOptions& options, const analysis::MinedPuzzle& found, const std::string& source,
                  int number) {
  const auto& [puzzle, solution, lead] = found;
  const MatchState state = *analysis::puzzle_state(puzzle);
  if (options.diagrams) {
    os::write_private_file(std::filesystem::path(*options.diagrams) / fmt::format("puzzle-{}.svg", number),
                           analysis::puzzle_diagram(state, puzzle, &solution.shot));
  }
  if (options.json) {
    const Json line{
        {"source", source}, {"lead", lead}, {"puzzle", to_json_value(puzzle)}, {"solution", to_json_value(solution)}};
    std::cout << line.dump(-1, ' ', false, Json::error_handler_t::replace) << std::endl;
    return;
  }
  std::cout << fmt::format("{}. {}, action {}, {}: {}.\n   {} It leads other ideas by {:.2f}.", number, source,
                           solution.seq, wording::game_title(puzzle.game),
                           analysis::puzzle_goal_words(state, puzzle.goal),
                           analysis::puzzle_solution_words(state, puzzle, solution.shot), lead)
            << std::endl;
}

}  // namespace

int run_puzzles(const PuzzlesOptions& options) {
  if (options.diagrams) os::make_folder(*options.diagrams);
  int matches = 0;
  int puzzles = 0;
  analysis::MinedMatch all;
  const auto latest = [&](database::Database& stored) {
    return database::ended_matches(stored, {}, 0, options.matches);
  };
  each_match_in(options.files, latest, [&](const Replay& replay, const std::string& source) {
    const analysis::MinedMatch mined = analysis::mine_puzzles(replay);
    ++matches;
    all.positions += mined.positions;
    for (std::size_t fault = 0; fault < all.faults.size(); ++fault) all.faults[fault] += mined.faults[fault];
    for (const analysis::MinedPuzzle& found : mined.puzzles) print_puzzle(options, found, source, ++puzzles);
  });
  std::string summary =
      fmt::format("Puzzles: {}. Matches: {}. Positions: {}. Processor time: {:.1f} s.\nRejected:", puzzles, matches,
                  all.positions, static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
  for (std::size_t fault = 0; fault < all.faults.size(); ++fault)
    summary += fmt::format(" {}={}", analysis::puzzle_fault_names[fault], all.faults[fault]);
  (options.json ? std::cerr : std::cout) << summary << '\n';
  return 0;
}

}  // namespace cuelock::cli
