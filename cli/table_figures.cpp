#include "cli/table_figures.hpp"

#include <algorithm>
#include <iostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "analysis/measure/figures.hpp"
#include "analysis/measure/pocket_map.hpp"
#include "sim/input_error.hpp"
#include "sim/physics/strike.hpp"

namespace cuelock::cli {
namespace {

using Json = nlohmann::ordered_json;

Json sweep_json(const analysis::Sweep& sweep) {
  Json rows = Json::array();
  for (std::size_t speed = 0; speed < sweep.speeds.size(); ++speed) {
    Json& row = rows.emplace_back(Json::array());
    for (std::size_t angle = 0; angle < sweep.angles_deg.size(); ++angle) row.push_back(sweep.at(speed, angle));
  }
  return {{"speeds", sweep.speeds}, {"angles_deg", sweep.angles_deg}, {"values", rows}};
}

Json json_of(const analysis::TableFigures& figures) {
  Json all{{"pocket_widths", Json::array()}};
  for (const analysis::Sweep& widths : figures.pocket_widths) all["pocket_widths"].push_back(sweep_json(widths));
  all["rebound"] = {{"speed_ratio", sweep_json(figures.rebound.speed_ratio)},
                    {"rolling_deg", sweep_json(figures.rebound.rolling_deg)}};
  all["cloth"] = {{"lag_time", figures.cloth.lag_time},
                  {"speeds", figures.cloth.speeds},
                  {"roll_distances", figures.cloth.roll_distances},
                  {"slide_distances", figures.cloth.slide_distances}};
  return all;
}

/// Every other angle from 0, which keeps a line short.
void print_sweep(const std::string& title, const analysis::Sweep& sweep, double scale, std::size_t speed_stride) {
  const auto print_row = [&](std::string line, const auto& cell) {
    for (std::size_t angle = 0; angle < sweep.angles_deg.size(); ++angle) {
      if (std::lround(sweep.angles_deg[angle]) % 10 == 0) line += cell(angle);
    }
    std::cout << line << std::endl;
  };
  std::cout << title << std::endl;
  print_row("   degrees", [&](std::size_t angle) { return fmt::format("{:6.0f}", sweep.angles_deg[angle]); });
  for (std::size_t speed = speed_stride - 1; speed < sweep.speeds.size(); speed += speed_stride) {
    print_row(fmt::format("{:6.1f} m/s", sweep.speeds[speed]),
              [&](std::size_t angle) { return fmt::format("{:6.1f}", scale * sweep.at(speed, angle)); });
  }
}

void print_text(const analysis::TableFigures& figures) {
  for (int pocket = 0; const analysis::Sweep& widths : figures.pocket_widths) {
    print_sweep(fmt::format("pocket {}: effective width in mm, by the angle from its axis", pocket++), widths, 1000, 1);
  }
  print_sweep("cushion: per cent of the speed kept, by the angle from its normal", figures.rebound.speed_ratio, 100, 4);
  print_sweep("cushion: degrees out, once the ball rolls again", figures.rebound.rolling_deg, 1, 4);
  const analysis::ClothFigures& cloth = figures.cloth;
  std::cout << fmt::format("cloth: a ball that just rolls the bed's length takes {:.2f} s", cloth.lag_time)
            << std::endl;
  for (std::size_t speed = 4; speed < cloth.speeds.size(); speed += 5) {
    std::cout << fmt::format("{:6.1f} m/s rolls {:.2f} m, or slides {:.3f} m from stun", cloth.speeds[speed],
                             cloth.roll_distances[speed], cloth.slide_distances[speed])
              << std::endl;
  }
}

void print_map(const analysis::PocketMap& map, bool json) {
  std::vector<std::string> rows(map.angles_deg.size());
  for (std::size_t angle = 0; angle < rows.size(); ++angle) {
    for (std::size_t offset = 0; offset < map.offsets.size(); ++offset) {
      rows[angle] += std::string_view(" .#")[static_cast<std::size_t>(map.at(angle, offset))];
    }
  }
  const auto potted = std::ranges::count(map.results, analysis::PotResult::potted);
  if (json) {
    std::cout << Json{{"speed", map.speed},
                      {"potted", potted},
                      {"angles_deg", map.angles_deg},
                      {"offsets", map.offsets},
                      {"rows", rows}}
              << std::endl;
    return;
  }
  std::cout << fmt::format("{} of {} pot (#) at {} m/s. Down: degrees from the axis. Across: {:.0f} to {:.0f} mm",
                           potted, map.results.size(), map.speed, 1000 * map.offsets.front(), 1000 * map.offsets.back())
            << std::endl;
  for (std::size_t angle = 0; angle < rows.size(); ++angle) {
    std::cout << fmt::format("{:5.1f} {}", map.angles_deg[angle], rows[angle]) << std::endl;
  }
}

}  // namespace

Json figures_json(const Table& table) {
  return json_of(analysis::measure_table(table).value_or(analysis::TableFigures()));
}

void print_figures(const Table& table) {
  if (const std::optional<analysis::TableFigures> figures = analysis::measure_table(table)) print_text(*figures);
}

void print_pocket_map(const Table& table, std::size_t pocket, double speed, bool json) {
  if (table.pockets().empty()) throw InputError("--map: the table has no pockets");
  if (pocket >= table.pockets().size()) {
    throw InputError(fmt::format("--map: pockets are numbered from 0 to {}", table.pockets().size() - 1));
  }
  if (!(speed > 0 && speed <= max_speed)) {
    throw InputError(fmt::format("--speed must be above 0 and at most {} m/s", max_speed));
  }
  if (const std::optional<analysis::PocketMap> map = analysis::map_pocket(table, pocket, speed)) print_map(*map, json);
}

}  // namespace cuelock::cli
