#pragma once

#include <string>
#include <vector>

#include "analysis/drawing/bracket.hpp"
#include "sim/league/standings.hpp"

namespace cuelock::analysis {

/// A round robin's results, with a row and a column for each player or team, in the order of their seeds.
struct CrossTable {
  struct Row {
    std::string name;
    /// Against each row, with one text for each leg: "3–1" with this row's score first, "W" or "L" if there is no
    /// score, or nothing yet.
    std::vector<std::vector<std::string>> results;
    int total = 0;  ///< Wins, or a team's points.
    int place = 0;
  };
  std::vector<Row> rows;
  bool complete = false;  ///< Nothing is left to play.
};

CrossTable cross_table(const Tournament& tournament, const DrawPart& part, const GroupTable& table);

/// What to show beside one side of a fixture: its score, "W" for a win with no score, or nothing.
std::string score_mark(const Fixture& fixture, Seat side);

}  // namespace cuelock::analysis
