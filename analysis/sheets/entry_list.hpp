#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/league/tournament.hpp"

namespace cuelock::analysis {

constexpr std::size_t max_entry_list_bytes = std::size_t{1} << 20U;

struct EntryRow {
  std::size_t line = 0;
  std::string name;  ///< A whole name, an account's id or a key.
  EntryDetails details;
};

struct EntryList {
  std::vector<EntryRow> rows;
  /// A sentence for each column or title that was not used. Show them all to the organiser.
  std::vector<std::string> ignored;
};

/// Reads a list that an organiser has saved, as docs/reference/entry-lists.md describes it. With a plan, it leaves out
/// teams and groups if the plan has none, and checks the values against it. Throws InputError, which names the file and
/// the line.
EntryList read_entry_list(std::string_view bytes, const std::string& file,
                          const std::optional<TournamentPlan>& plan = {});

/// From 1, for "2", "B", "Group B" or "Division 2".
std::optional<int> group_number(std::string_view text);

}  // namespace cuelock::analysis
