#pragma once

#include <cstddef>
#include <string>

#include "sim/math/hash.hpp"
#include "sim/table/look.hpp"

namespace cuelock {

constexpr std::size_t max_table_name_characters = 100;

/// All that a table file says. Each value is in range, but the table may be unplayable.
struct TableDesign {
  std::string name;
  TableSpec spec;
  TableLook look;
};

bool operator==(const TableDesign& a, const TableDesign& b);

/// Covers how a table plays. It leaves out the lip's radius, and every parameter that does not apply.
StateHash table_hash(const TableSpec& spec);

}  // namespace cuelock
