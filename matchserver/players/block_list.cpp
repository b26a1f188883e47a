#include "matchserver/players/block_list.hpp"

#include "database/players.hpp"

namespace cuelock::matchserver {

BlockList::BlockList(database::Database& database, Outbox& outbox) : outbox_(outbox) {
  for (const database::BlockChange& block : database::read_blocks(database))
    blocks_.emplace(block.account, block.other);
}

bool BlockList::change(const database::BlockChange& block) {
  const std::pair pair{block.account, block.other};
  if (blocks_.contains(pair) == block.blocked) return true;
  if (!block.blocked) {
    blocks_.erase(pair);
  } else if (blocked_by(block.account).size() < max_blocks) {
    blocks_.insert(pair);
  } else {
    return false;
  }
  outbox_.write(block);
  return true;
}

std::vector<AccountId> BlockList::blocked_by(const AccountId& account) const {
  std::vector<AccountId> others;
  for (auto at = blocks_.lower_bound({account, {}}); at != blocks_.end() && at->first == account; ++at) {
    others.push_back(at->second);
  }
  return others;
}

bool BlockList::either_blocks(const AccountId& first, const AccountId& second) const {
  return blocks(first, second) || blocks(second, first);
}

}  // namespace cuelock::matchserver
