#include "matchserver/lobby/match_queue.hpp"

#include <algorithm>
#include <tuple>

namespace cuelock::matchserver {
namespace {

/// At one time, so that starting their matches holds up no shot for long.
constexpr std::size_t most_pairs = 25;

bool wishes_agree(InputWish first, InputWish second) {
  if (first.own == InputKind::bot) std::swap(first, second);
  if (first.own == InputKind::bot) return true;
  if (second.own == InputKind::bot) return first.bots_too && !second.same_only;
  return first.old_client == second.old_client && (first.own == second.own || (!first.same_only && !second.same_only));
}

}  // namespace

void MatchQueue::join(const AccountId& account, const std::string& game, const Rating& rating, std::int64_t since_ms,
                      InputWish input) {
  const auto held = tickets_.find(account);
  if (held == tickets_.end() || held->second.game != game) tickets_[account] = {account, game, rating, since_ms};
  tickets_[account].input = input;
}

std::vector<Pairing> MatchQueue::pair(std::int64_t now_ms,
                                      const std::function<bool(const AccountId&, const AccountId&)>& may_meet) {
  std::vector<const Ticket*> ladder;
  ladder.reserve(tickets_.size());
  for (const auto& [account, ticket] : tickets_) {
    if (ticket.since_ms <= now_ms) ladder.push_back(&ticket);
  }
  std::ranges::stable_sort(ladder, {},
                           [](const Ticket* ticket) { return std::tie(ticket->game, ticket->rating.rating); });

  const auto reach = [&](const Ticket* ticket) {
    return 50 + ticket->rating.deviation + 25 * static_cast<double>(now_ms - ticket->since_ms) / 1000;
  };
  // Each candidate is a gap, a rung, and the next rung up whose input agrees with it.
  std::vector<std::tuple<double, std::size_t, std::size_t>> candidates;
  for (std::size_t low = 0; low < ladder.size(); ++low) {
    for (std::size_t high = low + 1; high < ladder.size() && ladder[high]->game == ladder[low]->game; ++high) {
      if (!wishes_agree(ladder[low]->input, ladder[high]->input)) continue;
      if (may_meet && !may_meet(ladder[low]->account, ladder[high]->account)) continue;
      const double gap = ladder[high]->rating.rating - ladder[low]->rating.rating;
      if (gap <= std::max(reach(ladder[low]), reach(ladder[high]))) candidates.emplace_back(gap, low, high);
      break;
    }
  }
  std::ranges::sort(candidates);

  std::vector<Pairing> pairings;
  for (const auto& [gap, low, high] : candidates) {
    if (pairings.size() == most_pairs) break;
    if (ladder[low] == nullptr || ladder[high] == nullptr) continue;
    pairings.push_back(
        {ladder[low]->game, {ladder[low]->account, ladder[high]->account}, {*ladder[low], *ladder[high]}});
    ladder[low] = ladder[high] = nullptr;
  }
  for (const Pairing& pairing : pairings) {
    for (const AccountId& account : pairing.accounts) leave(account);
  }
  return pairings;
}

}  // namespace cuelock::matchserver
