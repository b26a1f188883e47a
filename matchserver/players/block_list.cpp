#include "matchserver/players/block_list.hpp"

#include <algorithm>

#include "database/players.hpp"
#include "matchserver/ratings/glicko.hpp"

namespace cuelock::matchserver {

Conduct::Conduct(database::Database& database, Outbox& outbox, std::int64_t time_ms) : outbox_(outbox) {
  for (const database::BlockChange& block : database::read_blocks(database))
    blocks_.emplace(block.account, block.other);
  for (const database::Desertion& past : database::read_desertions(database, time_ms - day_ms))
    desertions_[past.account].push_back(past);
}

bool Conduct::block(const database::BlockChange& change) {
  const std::pair pair{change.account, change.other};
  if (blocks_.contains(pair) == change.blocked) return true;
  if (!change.blocked) {
    blocks_.erase(pair);
  } else if (blocked_by(change.account).size() < max_blocks) {
    blocks_.insert(pair);
  } else {
    return false;
  }
  outbox_.write(change);
  return true;
}

std::vector<AccountId> Conduct::blocked_by(const AccountId& account) const {
  std::vector<AccountId> others;
  for (auto at = blocks_.lower_bound({account, {}}); at != blocks_.end() && at->first == account; ++at) {
    others.push_back(at->second);
  }
  return others;
}

bool Conduct::estranged(const AccountId& first, const AccountId& second) const {
  return blocks_.contains({first, second}) || blocks_.contains({second, first});
}

void Conduct::record(const database::Desertion& desertion) {
  std::vector<database::Desertion>& recent = desertions_[desertion.account];
  std::erase_if(recent, [&](const database::Desertion& past) { return past.time_ms < desertion.time_ms - day_ms; });
  recent.push_back(desertion);
  outbox_.write(desertion);
}

std::int64_t Conduct::cool_down_ms(const AccountId& account, std::int64_t time_ms) const {
  constexpr std::int64_t minute_ms = 60'000;
  const auto recent = desertions_.find(account);
  if (recent == desertions_.end()) return 0;
  int points = 0;
  for (const database::Desertion& past : recent->second) points += past.weight;
  if (points < 2) return 0;
  const std::int64_t wait_ms = std::min(minute_ms << std::min(points - 2, 6), 60 * minute_ms);
  return std::clamp<std::int64_t>(recent->second.back().time_ms + wait_ms - time_ms, 0, wait_ms);
}

}  // namespace cuelock::matchserver
