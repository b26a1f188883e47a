#pragma once

#include <cstddef>
#include <string>

#include "sim/table/table.hpp"

// A table and its parts. Left and right are as the breaker sees them, looking from the head to the foot.
namespace cuelock::wording {

/// "left foot corner". On a round or polygonal bed it is such as "3 o'clock pocket", with 12 at the foot, and where the
/// bed has holes, "50 hole".
std::string pocket_name(const Table& table, int index);
/// "the foot cushion", "a pocket's jaw".
std::string cushion_name(const Table& table, const Piece& piece);
/// "the black skittle", "a white skittle".
std::string skittle_name(const Table& table, std::size_t skittle);

/// "254 × 127 cm".
std::string bed_words(const BedSpec& bed);
/// "254 × 127 cm, 114 mm pockets".
std::string table_words(const Table& table);

}  // namespace cuelock::wording
