#pragma once

#include <cstddef>

namespace cuelock {

// What `read_json` refuses. A value of 3 bytes can take 160 in memory, so a limit on a file's size is not enough.
constexpr std::size_t max_json_values = 3'000'000;
constexpr std::size_t max_json_keys = 10'000;     ///< In one object.
constexpr std::size_t max_blank_run = 1'000'000;  ///< Line breaks and tabs with no text or number between them.

}  // namespace cuelock
