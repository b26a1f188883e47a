#include "analysis/fit/constants.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "sim/table/table_values.hpp"

namespace cuelock::analysis {
namespace {

constexpr std::array<std::string_view, 8> keys{
    "balls.restitution",       "balls.friction",      "cloth.sliding_friction",      "cloth.rolling_resistance",
    "cloth.spin_deceleration", "cushion.restitution", "cushion.restitution_falloff", "cushion.friction"};

/// Stands in for the speed-dependent law, which has no constant to fit.
constexpr double usual_ball_friction = 0.06;

/// An unknown is the logarithm of this plus the constant's share of its range, so that the range's low end is in reach.
constexpr double conditions = 0.02;

}  // namespace

FreeConstants::FreeConstants(bool balls, bool cushions) : free_(parameters()) {
  std::erase_if(free_, [&](const Parameter& parameter) {
    return std::ranges::count(keys, parameter.key) == 0 || (!balls && parameter.key.starts_with("balls.")) ||
           (!cushions && parameter.key.starts_with("cushion."));
  });
}

Numbers FreeConstants::unknowns(const TableSpec& spec) const {
  const TableValues given = table_values(spec);
  Numbers logs;
  for (const Parameter& parameter : free_) {
    const auto* number = std::get_if<double>(&given.at(std::string(parameter.key)));
    const double value = number != nullptr ? *number : usual_ball_friction;
    // At the very end of its range a constant would have no slope to come back by.
    const double share = std::clamp((value - parameter.low) / (parameter.high - parameter.low), 0.002, 0.98);
    logs.push_back(std::log(share + conditions));
  }
  return logs;
}

std::vector<FittedConstant> FreeConstants::values(std::span<const double> unknowns) const {
  std::vector<FittedConstant> constants;
  for (const Parameter& parameter : free_) {
    const double share = std::clamp(std::exp(unknowns[constants.size()]) - conditions, 0.0, 1.0);
    constants.push_back({std::string(parameter.key), std::lerp(parameter.low, parameter.high, share)});
  }
  return constants;
}

Table with_constants(const Table& table, std::span<const FittedConstant> constants) {
  TableSpec spec = table.spec();
  for (const auto& [key, value] : constants) std::ignore = set_parameter(spec, key, value);
  return *Table::build(spec);
}

}  // namespace cuelock::analysis
