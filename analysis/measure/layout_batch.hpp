#pragma once

#include <array>
#include <functional>
#include <istream>
#include <string>
#include <string_view>

#include "sim/rules/game.hpp"
#include "sim/table/table.hpp"

namespace cuelock::analysis {

enum class Engine { events, stepped };
constexpr std::array<std::string_view, 2> engine_names{"events", "stepped"};

struct LayoutBatchOptions {
  Engine engine = Engine::events;
  bool events = false;   ///< Adds every event to each result.
  unsigned threads = 0;  ///< 0 means one for each core.
};

/// Plays each layout of a stream to rest, and gives `take` its result as a line of JSON, in order. With a `game`, each
/// shot is also judged by its rules. No more is read once `take` has returned false.
/// Throws InputError, with `file` and the line, after the results of the lines before it.
void simulate_layouts(std::istream& input, const std::string& file, const Table& table, const Game* game,
                      const LayoutBatchOptions& options, const std::function<bool(const std::string&)>& take);

}  // namespace cuelock::analysis
