#pragma once

#include <optional>
#include <string_view>

#include "sim/table/table_spec.hpp"

namespace cuelock::editor {

/// With one more hole, or skittle, as near the middle of the bed as it fits. Empty if it fits nowhere.
std::optional<TableSpec> with_hole(const TableSpec& spec);
std::optional<TableSpec> with_skittle(const TableSpec& spec);

/// Without the hole or skittle whose x has that key. Those that follow it move up.
TableSpec without_fixture(TableSpec spec, std::string_view x_key);

}  // namespace cuelock::editor
