#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/sheets/entry_list.hpp"
#include "cli/tournament/desk.hpp"

namespace cuelock::cli {

/// Prints each row of a list with the account that it means, and on a terminal lets the user settle those in doubt.
/// Returns the rows with accounts' ids for their names. If a row stays in doubt, it says so and returns nothing,
/// unless such rows are to be skipped.
std::optional<std::vector<analysis::EntryRow>> match_list(Desk& desk, const analysis::EntryList& list,
                                                          bool skip_unmatched);

}  // namespace cuelock::cli
