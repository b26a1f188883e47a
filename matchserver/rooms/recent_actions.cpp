#include "matchserver/rooms/recent_actions.hpp"

#include <algorithm>
#include <iterator>

namespace cuelock::matchserver {

void RecentActions::add(const Entry& entry, const Situation& after) {
  if (results_.size() == kept_results) results_.pop_front();
  results_.push_back({entry.seq, entry.signature, entry.outcome.hash, after});
  if (std::ssize(entries_) == kept_entries) entries_.erase(entries_.begin());
  entries_.push_back(entry);
}

const RecentActions::ActionResult* RecentActions::find(std::int64_t seq) const {
  if (results_.empty() || seq < results_.front().seq || seq > results_.back().seq) return nullptr;
  return &results_[static_cast<std::size_t>(seq - results_.front().seq)];
}

std::optional<std::int64_t> RecentActions::seq_of(const Signature& signature) const {
  const auto found = std::ranges::find(results_, signature, &ActionResult::signature);
  return found == results_.end() ? std::nullopt : std::optional(found->seq);
}

std::vector<Entry> RecentActions::entries_from(std::int64_t seq) const {
  std::vector<Entry> entries;
  std::ranges::copy_if(entries_, std::back_inserter(entries), [&](const Entry& entry) { return entry.seq >= seq; });
  return entries;
}

}  // namespace cuelock::matchserver
