#pragma once

#include <optional>
#include <vector>

#include "vrclient/matches/bot_search.hpp"
#include "vrclient/matches/hint.hpp"
#include "vrclient/session/current_match.hpp"

namespace cuelock::vrclient {

/// Searches for a hint in practice, and keeps it for as long as the balls lie where it expects them.
class HintFinder {
 public:
  HintFinder(const CurrentMatch& current, os::WorkerPool& worker, Notices& notices)
      : current_(current), worker_(worker), notices_(notices) {}

  /// Does nothing outside practice.
  void ask();
  /// Shows one that was found elsewhere.
  void show(Hint hint);
  /// Call it in each frame.
  void update();
  void clear();

  bool searching() const { return search_.started(); }
  /// Null unless there is one for the table as it lies.
  const Hint* hint() const { return hint_ && current_.may_act() ? &*hint_ : nullptr; }

 private:
  const CurrentMatch& current_;
  os::WorkerPool& worker_;
  Notices& notices_;
  BotSearch<Advice> search_;
  MatchState asked_in_;
  std::vector<Situation> valid_in_;  ///< The positions in which the hint, or the search for it, is of use.
  std::optional<Hint> hint_;
};

}  // namespace cuelock::vrclient
