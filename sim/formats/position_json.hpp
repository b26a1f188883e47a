#pragma once

#include "sim/formats/record_json.hpp"

namespace cuelock {

/// A match's game, table and options, and one position in it.
Json position_json(const MatchState& state);
/// Throws InputError.
MatchState read_position(const JsonReader& json);

}  // namespace cuelock
