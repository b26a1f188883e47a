#include "cli/bench.hpp"

#include <iostream>
#include <vector>

#include <fmt/core.h>

#include "analysis/measure/shot_timing.hpp"
#include "cli/input_file.hpp"
#include "sim/formats/layout.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"

namespace cuelock::cli {

int run_bench(const BenchOptions& options) {
  const Table table = load_table(options.table);
  InputFile input(options.file);
  const std::vector<Layout> layouts = read_layouts(input.stream(), input.name(), table);
  if (layouts.empty()) throw InputError(input.name(), 1, "there is no layout to time");

  const analysis::ShotTiming timing = analysis::time_shots(table, layouts, options.repeat);
  const char* const form =
      options.json
          ? R"({{"microseconds_per_shot":{:.2f},"layouts":{},"repeat":{},"events_per_shot":{:.1f},"hash":"{}"}})"
          : "{:.2f} µs per shot ({} layouts × {}, {:.1f} events a shot, hash {})";
  std::cout << fmt::format(fmt::runtime(form), timing.microseconds_per_shot, layouts.size(), options.repeat,
                           timing.events_per_shot, hex(timing.hash))
            << std::endl;
  return 0;
}

}  // namespace cuelock::cli
