// Draws the plots of docs/internals/physics.md from the event engine.
// That page gives the source of each published curve.
#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>

#include "analysis/charts/chart_svg.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/math/elementary.hpp"
#include "sim/physics/event_engine.hpp"
#include "tests/support/experiments/experiments.hpp"

namespace cuelock {
namespace {

using namespace analysis;
using namespace test;

Table pool(const std::string& changes = "") {
  return read_table("base = 'pool-9ft'\n" + changes, "changes");
}

std::vector<Vec2> curve(double from, double to, int intervals, const std::function<double(double)>& value) {
  std::vector<Vec2> points;
  for (int i = 0; i <= intervals; ++i) {
    const double x = from + (to - from) * i / intervals;
    points.push_back({x, value(x)});
  }
  return points;
}

Chart deflection() {
  const auto ours = [](const Table& table) {
    return curve(1, 89, 88, [&](double cut) { return cut_shot(table, cut, {.speed = 1, .roll = 1}).deflection_deg; });
  };
  const auto formula = [](double cut) {
    const Vec2 line = heading(cut);
    return angle_deg({line.y * line.y + 0.4, line.x * line.y});
  };
  return {"A rolling cue ball's deflection",
          {"Cut, degrees", 0, 90, 10},
          {"Deflection once it rolls, degrees", 0, 40, 10},
          {{"Cuelock, ideal balls", Mark::line, 0, ours(pool("balls = {restitution = 1, friction = 0}"))},
           {"Wallace and Schroeder's formula", Mark::dots, 0, curve(5, 85, 16, formula)},
           {"Coriolis: 33.7° at a 28.1° cut", Mark::dots, 4, {{28.1, 33.7}}},
           {"Cuelock, pool-9ft at 1 m/s", Mark::line, 1, ours(pool())}}};
}

Chart throw_angle() {
  const Table table = pool();
  Chart chart{"Throw of a stun shot", {"Cut, degrees", 0, 90, 10}, {"Throw, degrees", 0, 6, 1}, {}};
  for (const auto& [name, mph] : {std::pair("0.45 m/s", 1), {"1.34 m/s", 3}, {"3.13 m/s", 7}}) {
    const double speed = 0.447 * mph;
    const auto ours = [&](double cut) { return cut_shot(table, cut, {.speed = speed}).throw_deg; };
    const auto model = [&](double cut) {
      const Vec2 line = heading(cut);
      const double friction = 0.009951 + 0.108 * std::exp(-1.088 * speed * line.y);
      return angle_deg({1, std::min(friction, line.y / line.x / 7)});
    };
    const std::size_t colour = chart.series.size() / 2;
    chart.series.push_back({std::string("Cuelock, pool-9ft, ") + name, Mark::line, colour, curve(1, 85, 168, ours)});
    chart.series.push_back({"Alciatore's model, elastic balls", Mark::dots, colour, curve(5, 85, 16, model)});
  }
  return chart;
}

Chart rebound() {
  const auto ours = [](const char* preset) {
    const Table table = preset_table(preset);
    return curve(0.25, 8, 62, [&](double speed) { return bank_shot(table, 0, {speed, 1}).speed_ratio; });
  };
  const auto parabola = [](double speed) { return (-0.0877 * speed * speed + 1.131 * speed - 0.0953) / speed; };
  return {"A rolling ball sent square into a cushion",
          {"Speed in, m/s", 0, 8, 1},
          {"Speed out over speed in", 0.5, 1, 0.1},
          {{"Cuelock, snooker-12ft", Mark::line, 0, ours("snooker-12ft")},
           {"The preset's targets", Mark::dots, 0, {{2, 0.83}, {3.5, 0.76}, {7, 0.61}}},
           {"Mathavan et al., snooker: straight fit, 0.818", Mark::dashes, 4, {{0.28, 0.818}, {3.5, 0.818}}},
           {"Mathavan et al., snooker: quadratic fit", Mark::dashes, 1, curve(0.28, 3.5, 46, parabola)},
           {"Cuelock, pool-9ft", Mark::line, 2, ours("pool-9ft")}}};
}

Chart bank() {
  const Table table = pool();
  const auto ours = [&](double side) {
    return curve(0, 86, 86, [&](double angle) { return bank_shot(table, angle, {1.5, 1, side}).rolling_deg; });
  };
  const auto shallow_rule = [](double angle) { return angle_deg({0.7 * heading(angle).x, heading(angle).y}); };
  return {"A rolling ball off a pool cushion at 1.5 m/s",
          {"Angle in, degrees from the normal", 0, 90, 10},
          {"Angle out once it rolls", -30, 90, 30},
          {{"Cuelock, no side", Mark::line, 0, ours(0)},
           {"Cuelock, running side", Mark::line, 2, ours(1)},
           {"Cuelock, reverse side", Mark::line, 1, ours(-1)},
           {"A mirror", Mark::dashes, 4, {{0, 0}, {90, 90}}},
           {"Jewett's rule of thumb: 70% of a shallow slope", Mark::dots, 0, curve(70, 85, 3, shallow_rule)}}};
}

Chart pocket() {
  const Table table = pool();
  const auto ours = [&](const Delivery& delivery) {
    return curve(1, 45, 44, [&](double angle) { return 1000 * effective_pocket_width(table, angle, delivery); });
  };
  const double firm_at_six = 1000 * effective_pocket_width(table, 6, {.speed = 3.5});
  return {"The width of a pool-9ft corner pocket",
          {"Approach, degrees from the rail", 0, 45, 5},
          {"Band of lines that pot, mm", 0, 140, 20},
          {{"Cuelock, soft: rolling at 0.8 m/s", Mark::line, 0, ours({.speed = 0.8, .roll = 1})},
           {"Cuelock, firm: stunned at 3.5 m/s", Mark::line, 1, ours({.speed = 3.5})},
           {"Twice our firm width, the ratio that Jewett measured", Mark::dots, 0, {{6, 2 * firm_at_six}}}}};
}

Chart masse() {
  const Table table = pool();
  Chart chart{"Where a massé with 0.4 of right side ends up heading",
              {"Cue elevation, degrees", 0, 90, 10},
              {"Turn to the right, degrees", 0, 150, 30},
              {}};
  for (const auto& [name, height] : {std::pair("top", 0.3), {"centre", 0.0}, {"bottom", -0.3}}) {
    const double vertical = height;
    const auto ours = [&](double elevation) { return -final_direction_deg(table, {0, 2, 0.4, vertical, elevation}); };
    const auto coriolis = [&](double elevation) {
      return angle_deg({heading(elevation).x + vertical, 0.4 * heading(elevation).y});
    };
    const std::size_t colour = chart.series.size() / 2;
    chart.series.push_back({std::string("Cuelock, ") + name, Mark::line, colour, curve(0, 90, 90, ours)});
    chart.series.push_back({"Coriolis' construction", Mark::dots, colour, curve(0, 90, 9, coriolis)});
  }
  return chart;
}

}  // namespace
}  // namespace cuelock

int main(int argc, char** argv) try {
  using namespace cuelock;
  if (argc != 2) throw std::runtime_error("usage: physics_plots FOLDER");
  std::filesystem::create_directories(argv[1]);
  for (const auto& [name, chart] : {std::pair("deflection.svg", deflection()),
                                    {"throw.svg", throw_angle()},
                                    {"rebound.svg", rebound()},
                                    {"bank.svg", bank()},
                                    {"pocket.svg", pocket()},
                                    {"masse.svg", masse()}}) {
    std::ofstream file(std::filesystem::path(argv[1]) / name);
    if (!(file << chart_svg(chart) << std::flush)) throw std::runtime_error(std::string("cannot write ") + name);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
