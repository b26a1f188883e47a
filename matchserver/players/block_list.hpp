#pragma once

#include <set>
#include <utility>
#include <vector>

#include "matchserver/outbox.hpp"

namespace cuelock::matchserver {

/// Who has blocked whom.
class BlockList {
 public:
  static constexpr std::size_t max_blocks = 200;

  BlockList(database::Database& database, Outbox& outbox);

  /// False if the player has blocked too many already.
  bool change(const database::BlockChange& block);
  std::vector<AccountId> blocked_by(const AccountId& account) const;
  bool blocks(const AccountId& account, const AccountId& other) const { return blocks_.contains({account, other}); }
  bool either_blocks(const AccountId& first, const AccountId& second) const;

 private:
  Outbox& outbox_;
  std::set<std::pair<AccountId, AccountId>> blocks_;
};

}  // namespace cuelock::matchserver
