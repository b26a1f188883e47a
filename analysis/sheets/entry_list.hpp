#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cuelock::analysis {

constexpr std::size_t max_entry_list_bytes = std::size_t{1} << 20U;

/// The players in a list that an organiser has saved: one a line, or a sheet with a column headed account, key, name or
/// player, of which the first that is filled in counts. Throws InputError, which names the file and the line.
std::vector<std::string> read_entry_list(std::string_view bytes, const std::string& file);

}  // namespace cuelock::analysis
