// Fits the coach's chances to matches between bots, and checks them on others. FOLDER keeps the matches.
// usage: chances fit FOLDER [SCALE] >analysis/coach/fitted_weights.inc
//        chances check FOLDER [SCALE]
#include <cmath>
#include <exception>
#include <iostream>

#include <fmt/format.h>

#include "tests/bench/chances/bot_matches.hpp"
#include "tests/bench/chances/calibration.hpp"
#include "tests/bench/chances/fit.hpp"

namespace cuelock::test {
namespace {

SurveyedGame surveyed(const Game& game, MatchSet set, double scale, const std::filesystem::path& folder) {
  SurveyedGame found{&game};
  for_each_bot_match(game, set, scale, folder, [&](Replay replay) {
    if (auto survey = analysis::survey_match(analysis::log_of(analysis::Review(std::move(replay)))))
      found.matches.push_back(*std::move(survey));
  });
  return found;
}

void print_fit(double scale, const std::filesystem::path& folder) {
  std::vector<SurveyedGame> all;
  for (const Game* game : games()) all.push_back(surveyed(*game, MatchSet::fitting, scale, folder));
  std::cout << "// Written by `chances fit`: see docs/reference/coach.md.\n";
  for (const analysis::ChanceWeights& weights : fit_chances(all)) {
    std::cout << fmt::format("{{\"{}\", {:.3f}, {:.1f}, {{{:.3f}}},\n {{{:.3f}}},\n {{{:.3f}}}}},\n", weights.game,
                             weights.points_a_score, weights.shots_a_frame, fmt::join(weights.rate, ", "),
                             fmt::join(weights.scoring, ", "), fmt::join(weights.winning, ", "));
  }
}

void print_row(std::string_view name, const ChanceCalibration& found) {
  std::cout << fmt::format("| {} | {} | {:.3f} |", name, found.frames(), found.brier_score());
  for (std::size_t tenth = 6; tenth < 10; ++tenth) {
    const ChanceCalibration::Band& band = found.band(tenth);
    std::cout << fmt::format(" {:.1f} ± {:.1f} |", 100 * band.won / band.positions,
                             100 * std::sqrt(band.variance) / band.positions);
  }
  std::cout << '\n';
}

/// Fails unless 65 to 75% of all the positions that were given 70% were won.
int print_check(double scale, const std::filesystem::path& folder) {
  std::cout
      << "| Game | Frames | Brier score | Given 60% | 70% | 80% | 90% |\n| --- | --- | --- | --- | --- | --- | --- |\n";
  ChanceCalibration all;
  for (const Game* game : games()) {
    ChanceCalibration own;
    const SurveyedGame checked = surveyed(*game, MatchSet::checking, scale, folder);
    for (const analysis::MatchSurvey& match : checked.matches) own.add(match, analysis::chance_weights(*game));
    print_row(game->name(), own);
    all.add(own);
  }
  print_row("All", all);
  return std::abs(all.band(7).won / all.band(7).positions - 0.7) <= 0.05 ? 0 : 1;
}

int run(const std::vector<std::string>& arguments) {
  if (arguments.size() < 2 || arguments.size() > 3 || (arguments[0] != "fit" && arguments[0] != "check")) {
    std::cerr << "usage: chances fit|check FOLDER [SCALE]\n";
    return 2;
  }
  const double scale = arguments.size() > 2 ? std::stod(arguments[2]) : 1;
  if (arguments[0] == "check") return print_check(scale, arguments[1]);
  print_fit(scale, arguments[1]);
  return 0;
}

}  // namespace
}  // namespace cuelock::test

int main(int argc, char** argv) {
  try {
    return cuelock::test::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "chances: " << error.what() << '\n';
    return 1;
  }
}
