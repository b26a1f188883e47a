#include "cli/simulate.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "cli/arguments.hpp"
#include "cli/input_file.hpp"
#include "os/batch.hpp"
#include "sim/formats/layout.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/formats/shot_result.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"
#include "sim/physics/stepped/stepped_engine.hpp"
#include "sim/rules/judge_layout.hpp"

namespace cuelock::cli {
namespace {

Table chosen_table(const SimulateOptions& options, const Game* game) {
  const std::string name = options.table.value_or(std::string(game ? game->default_table() : "pool-9ft"));
  Table table = load_table(name);
  if (const auto fault = game ? game->table_fault(table) : std::nullopt) throw InputError(name + ": " + *fault);
  return table;
}

Timeline play(const Table& table, const ShotStart& start, const SimulateOptions& options) {
  return options.engine == "stepped" ? simulate_stepped(table, start) : simulate(table, start);
}

}  // namespace

int run_simulate(const SimulateOptions& options) {
  const Game* game = options.game ? &game_named(*options.game) : nullptr;
  const Table table = chosen_table(options, game);
  InputFile input(options.file);
  LayoutLines lines(input.stream(), input.name());

  const auto describe = [&](const Layout& layout, const Timeline& timeline) {
    Json result = shot_result_json(layout, timeline, options.events);
    if (options.engine == "stepped" && options.events) result["drops"] = drops_json(table, layout, timeline);
    return result;
  };
  const auto result_line = [&](const LayoutLine& line) {
    const Layout layout = read_layout(line, input.name(), table);
    if (!game) return describe(layout, play(table, layout.start(), options)).dump();
    const auto shot = as_match_shot(*game, table, layout.start(), layout.names);
    if (!shot) throw InputError(input.name(), line.number, shot.error());
    const Timeline timeline = play(table, shot->start(), options);
    Json result = describe(layout, timeline);
    result["ruling"] = json_of(judge_layout(*game, table, *shot, timeline));
    return result.dump();
  };
  const auto print = [](const std::string& result) { std::cout << result << std::endl; };
  os::ordered_map([&] { return std::cout ? lines.next() : std::nullopt; }, result_line, print,
                  {.threads = options.threads, .input_ready = [&] { return lines.ready(); }});
  return 0;
}

}  // namespace cuelock::cli
