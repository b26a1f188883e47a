#include "matchserver/players/desertions.hpp"

#include <algorithm>

#include "database/players.hpp"
#include "matchserver/now.hpp"

namespace cuelock::matchserver {

Desertions::Desertions(database::Database& database, Outbox& outbox, std::int64_t time_ms) : outbox_(outbox) {
  for (const database::Desertion& past : database::read_desertions(database, time_ms - day_ms))
    desertions_[past.account].push_back(past);
}

void Desertions::record(const database::Desertion& desertion) {
  std::vector<database::Desertion>& recent = desertions_[desertion.account];
  std::erase_if(recent, [&](const database::Desertion& past) { return past.time_ms < desertion.time_ms - day_ms; });
  recent.push_back(desertion);
  outbox_.write(desertion);
}

std::int64_t Desertions::cool_down_ms(const AccountId& account, std::int64_t time_ms) const {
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
