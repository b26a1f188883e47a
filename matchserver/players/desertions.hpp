#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "matchserver/outbox.hpp"

namespace cuelock::matchserver {

/// The ranked matches that each player has abandoned in the last day, and the wait in the queue that they earn.
class Desertions {
 public:
  Desertions(database::Database& database, Outbox& outbox, std::int64_t time_ms);

  void record(const database::Desertion& desertion);
  /// The wait is a minute once the weights of the last day's desertions add up to 2. It doubles with each further
  /// point, up to an hour.
  std::int64_t cool_down_ms(const AccountId& account, std::int64_t time_ms) const;

 private:
  Outbox& outbox_;
  std::map<AccountId, std::vector<database::Desertion>> desertions_;
};

}  // namespace cuelock::matchserver
