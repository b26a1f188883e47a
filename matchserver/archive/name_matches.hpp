#pragma once

#include <string>
#include <vector>

#include "database/database.hpp"
#include "netcode/protocol/tournaments.hpp"

namespace cuelock::matchserver {

/// For each row of an organiser's list, the account that it means, or those that it nearly names.
netcode::msg::NameMatches match_names(database::Database& database, const std::vector<std::string>& names);

}  // namespace cuelock::matchserver
