#pragma once

#include <map>
#include <set>
#include <vector>

#include "matchserver/outbox.hpp"

namespace cuelock::matchserver {

/// Who has blocked whom, and who has lately walked out of a match.
class Conduct {
 public:
  static constexpr std::size_t max_blocks = 200;

  Conduct(database::Database& database, Outbox& outbox, std::int64_t time_ms);

  /// False if the player has blocked too many already.
  bool block(const database::BlockChange& change);
  std::vector<AccountId> blocked_by(const AccountId& account) const;
  /// Whether either has blocked the other.
  bool estranged(const AccountId& first, const AccountId& second) const;

  void record(const database::Desertion& desertion);
  /// The wait after a desertion is a minute once the weights of the last day's add up to 2, and doubles with each
  /// further point, up to an hour.
  std::int64_t cool_down_ms(const AccountId& account, std::int64_t time_ms) const;

 private:
  Outbox& outbox_;
  std::set<std::pair<AccountId, AccountId>> blocks_;
  std::map<AccountId, std::vector<database::Desertion>> desertions_;
};

}  // namespace cuelock::matchserver
