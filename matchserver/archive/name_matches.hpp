#pragma once

#include <string>
#include <vector>

#include "database/database.hpp"
#include "netcode/protocol/tournaments.hpp"

namespace cuelock::matchserver {

/// For each row of an organiser's list, the account that `Accounts::identify` would give, or up to five that it nearly
/// names. Beside a sure account, `similar` has any twins of its name, such as "Red #3fa2".
netcode::msg::NameMatches match_names(database::Database& database, const std::vector<std::string>& names);

}  // namespace cuelock::matchserver
