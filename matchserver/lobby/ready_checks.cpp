#include "matchserver/lobby/ready_checks.hpp"

#include <algorithm>
#include <vector>

namespace cuelock::matchserver {
namespace {

constexpr std::int64_t ready_check_repeat_ms = 5000;
constexpr std::int64_t ready_check_lapse_ms = 2000;

}  // namespace

ReadyChecks::Answer ReadyChecks::ask(const AccountId& account, const std::string& match_words, std::int64_t wait_ms,
                                     Now now) {
  if (!online_.abilities_of(account).ready_check || online_.input_of(account) == InputKind::bot) return Answer::ready;
  Check& check = checks_[account];
  check.renewed_ms = now.steady_ms;
  if (check.answer == Answer::none_yet && now.steady_ms >= check.next_sending_ms) {
    check.next_sending_ms = now.steady_ms + ready_check_repeat_ms;
    online_.send(account, msg::ReadyCheck{true, match_words, std::max<std::int64_t>(wait_ms, 0)});
  }
  return check.answer;
}

void ReadyChecks::take(const AccountId& account, const msg::Ready& answer) {
  const auto check = checks_.find(account);
  if (check != checks_.end()) check->second.answer = answer.ready ? Answer::ready : Answer::declined;
}

void ReadyChecks::close(const AccountId& account, bool missed) {
  if (checks_.erase(account) > 0) online_.send(account, msg::ReadyCheck{.open = false, .missed = missed});
}

void ReadyChecks::tick(Now now) {
  std::vector<AccountId> lapsed;
  for (const auto& [account, check] : checks_) {
    if (now.steady_ms - check.renewed_ms > ready_check_lapse_ms) lapsed.push_back(account);
  }
  for (const AccountId& account : lapsed) close(account);
}

}  // namespace cuelock::matchserver
