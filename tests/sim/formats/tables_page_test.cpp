// Keeps docs/reference/tables.md true. A failure prints the row that the page lacks.
#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "sim/formats/table_file.hpp"
#include "sim/table/handles.hpp"
#include "sim/table/parameters.hpp"
#include "tests/support/data_files.hpp"
#include "tests/support/process.hpp"

namespace cuelock {
namespace {

std::string page() {
  return test::contents(test::data_file("../../docs/reference/tables.md"));
}

void expect_rows(const std::string& heading, const std::vector<std::string>& expected) {
  const std::string text = page();
  const std::size_t start = text.find("## " + heading);
  std::vector<std::string> rows = test::lines(text.substr(start, text.find("\n## ", start) - start));
  std::erase_if(rows, [](const std::string& row) { return !row.starts_with("| `"); });
  EXPECT_EQ(rows.size(), expected.size());
  for (const std::string& row : expected) EXPECT_EQ(std::count(rows.begin(), rows.end(), row), 1) << row;
}

std::string millimetres(double metres) {
  return shortest_text(std::round(metres * 1e5) / 100);
}

TEST(TablesPage, GivesEachParameterWithItsRangeAndHelp) {
  const std::vector<ParameterValue> pool = parameter_values(preset_table("pool-9ft").spec());
  std::vector<std::string> rows;
  for (std::size_t index = 0; const Parameter& parameter : parameters()) {
    const ParameterValue& value = pool[index++];
    // The first hole and the first skittle stand for the rest.
    const std::size_t digit = parameter.key.find_first_of("0123456789");
    if (digit != std::string_view::npos && parameter.key[digit] != '0') continue;
    const auto* number = std::get_if<double>(&value);
    rows.push_back("| `" + std::string(parameter.key) + "` | " + allowed_values(parameter) + " | " +
                   (number ? shortest_text(*number) : std::get<std::string>(value)) + " | " +
                   std::string(parameter.help) + " |");
  }
  expect_rows("Parameters", rows);
}

TEST(TablesPage, GivesEachPresetWithItsSizes) {
  std::vector<std::string> rows;
  for (const std::string& name : preset_names()) {
    const TableSpec spec = preset_table(name).spec();
    const Vec2 bed = box_size(bed_box(spec.bed));
    std::string mouths;
    for (const Dimension& size : dimensions(spec)) {
      if (size.key.ends_with("mouth"))
        mouths += (mouths.empty() ? "" : ", ") + millimetres(length(size.to - size.from));
    }
    if (mouths.empty()) mouths = "none";
    std::string row = "| `" + name + "` |";
    for (const std::string& cell : {preset_title(name), millimetres(bed.x) + " × " + millimetres(bed.y),
                                    millimetres(spec.balls.diameter), mouths}) {
      row.append(" ").append(cell).append(" |");
    }
    rows.push_back(row);
  }
  expect_rows("Presets", rows);
}

TEST(TablesPage, ItsExampleIsAValidTable) {
  const std::string text = page();
  const std::size_t start = text.find('\n', text.find("```toml"));
  EXPECT_EQ(read_table(text.substr(start, text.find("```", start) - start), "example").spec().pockets.corner.mouth,
            0.12065);
}

}  // namespace
}  // namespace cuelock
