#pragma once

#include "analysis/practice/saved_layout.hpp"
#include "sim/formats/json_fields.hpp"

// How the client's own files hold a layout.
namespace cuelock {

void each_field(Like<Place> auto& place, auto field) {
  field("x_um", place.x_um);
  field("y_um", place.y_um);
}

namespace analysis {

void each_field(Like<SavedLayout> auto& layout, auto field) {
  field("name", layout.name, omitted_if_zero);
  field("game", layout.game);
  field("table", layout.table, omitted_if_zero);
  field("table_file", layout.table_file, omitted_if_zero, [](const JsonReader& json) { return json.text(); });
  field("balls", layout.balls);
}

}  // namespace analysis
}  // namespace cuelock
