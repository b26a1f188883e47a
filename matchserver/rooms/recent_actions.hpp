#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "sim/match/record.hpp"

namespace cuelock::matchserver {

/// The end of a match's log, kept in memory so that most repeats, reports and reconnections need no database read.
class RecentActions {
 public:
  /// How many whole entries are kept. A player who reconnects seldom lacks more.
  static constexpr std::int64_t kept_entries = 3;
  static constexpr std::size_t kept_results = 16;

  /// Enough of an action to check a late report of it, or to recognise it when it is sent again.
  struct ActionResult {
    std::int64_t seq;
    Signature signature;
    StateHash hash;
    Situation after;
  };

  /// `earlier` are stored entries whose situations are not known. There must be fewer than `kept_entries`.
  explicit RecentActions(std::span<const Entry> earlier = {}) : entries_(earlier.begin(), earlier.end()) {}

  void add(const Entry& entry, const Situation& after);

  /// Null if that action is not among the recent ones.
  const ActionResult* find(std::int64_t seq) const;
  std::optional<std::int64_t> seq_of(const Signature& signature) const;

  // The rest need at least one action to have been added.
  std::int64_t oldest_result_seq() const { return results_.front().seq; }
  bool has_entries_from(std::int64_t seq) const { return seq >= entries_.front().seq; }
  std::vector<Entry> entries_from(std::int64_t seq) const;

 private:
  std::vector<Entry> entries_;
  std::deque<ActionResult> results_;  ///< With consecutive numbers.
};

}  // namespace cuelock::matchserver
