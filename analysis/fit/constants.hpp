#pragma once

#include "analysis/fit/least_squares.hpp"
#include "analysis/fit/table_fit.hpp"
#include "sim/table/parameters.hpp"

namespace cuelock::analysis {

/// The constants of a table that a fit may change, as unknowns that have no bounds.
class FreeConstants {
 public:
  /// The cloth's, and those of the balls and of the cushions if asked.
  FreeConstants(bool balls, bool cushions);

  Numbers unknowns(const TableSpec& spec) const;
  std::vector<FittedConstant> values(std::span<const double> unknowns) const;

 private:
  std::vector<Parameter> free_;
};

/// Values out of range are ignored.
Table with_constants(const Table& table, std::span<const FittedConstant> constants);

}  // namespace cuelock::analysis
