#pragma once

#include <memory>

#include "database/database.hpp"

namespace cuelock::database {

struct PuzzleRows;  // In puzzles.hpp, so that few files include it.

struct PuzzleChange {
  std::shared_ptr<const PuzzleRows> rows;
};

void store_puzzles(Database& database, const PuzzleChange& change);

}  // namespace cuelock::database
