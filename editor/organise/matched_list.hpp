#pragma once

#include "analysis/sheets/entry_list.hpp"
#include "editor/organise/arranger.hpp"

namespace cuelock::editor {

/// A list of players, with the accounts that the server takes its rows to mean.
struct MatchedList {
  analysis::EntryList list;
  std::vector<netcode::msg::NameMatch> matches;  ///< One for each row.
};

/// Asks for a file, and has the arranger read and match it.
void choose_matched_list(Arranger& arranger, const std::function<void(const MatchedList&)>& take);

}  // namespace cuelock::editor
