#include "cli/simulate.hpp"

#include <iostream>

#include "cli/arguments.hpp"
#include "cli/input_file.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"

namespace cuelock::cli {
namespace {

Table chosen_table(const SimulateOptions& options, const Game* game) {
  const std::string name = options.table.value_or(std::string(game ? game->default_table() : "pool-9ft"));
  Table table = load_table(name);
  if (const auto fault = game ? game->table_fault(table) : std::nullopt) throw InputError(name + ": " + *fault);
  return table;
}

}  // namespace

int run_simulate(const SimulateOptions& options) {
  const Game* game = options.game ? &game_named(*options.game) : nullptr;
  const Table table = chosen_table(options, game);
  InputFile input(options.file);
  const auto print = [](const std::string& result) { return static_cast<bool>(std::cout << result << std::endl); };
  analysis::simulate_layouts(input.stream(), input.name(), table, game, options.batch, print);
  return 0;
}

}  // namespace cuelock::cli
