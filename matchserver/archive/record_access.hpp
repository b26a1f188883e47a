#pragma once

#include <optional>

#include "matchserver/players/accounts.hpp"

namespace cuelock::matchserver {

/// What a key may see of the records. A ranked match's record is public, except for its stroke traces. Everything else
/// is for the match's players and for referees.
struct RecordAccess {
  std::optional<AccountId> account;
  bool referee = false;
  bool has_part_in(const Header& match) const { return referee || (account && match.seat_of(*account)); }
};

inline RecordAccess access_of(const Accounts& accounts, const PublicKey& key) {
  return {accounts.owner(key), accounts.has(database::Role::referee, key)};
}

}  // namespace cuelock::matchserver
