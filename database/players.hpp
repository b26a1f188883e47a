#pragma once

#include <optional>
#include <vector>

#include "database/writes.hpp"

// Queries about accounts. They throw as those of queries.hpp do.
namespace cuelock::database {

std::vector<Account> read_accounts(Database& database);
/// Without its keys and former names.
std::optional<Account> read_account(Database& database, const AccountId& account);

/// Those that are held now.
std::vector<RoleChange> read_roles(Database& database);
std::vector<BlockChange> read_blocks(Database& database);
std::vector<FriendChange> read_friends(Database& database);
std::vector<Desertion> read_desertions(Database& database, std::int64_t since_ms);
std::vector<AuditLine> read_audit(Database& database);

}  // namespace cuelock::database
