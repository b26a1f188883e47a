#include "database/puzzle_change.hpp"

namespace cuelock::database {

void store_puzzles(Database& /*database*/, const PuzzleChange& /*change*/) {}

}  // namespace cuelock::database
