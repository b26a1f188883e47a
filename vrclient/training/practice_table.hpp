#pragma once

#include "analysis/practice/saved_layout.hpp"
#include "vrclient/session/earned_file.hpp"
#include "vrclient/session/session_parts.hpp"

namespace cuelock::vrclient {

/// Sets layouts out for free practice, and remembers how the player left its balls.
class PracticeTable {
 public:
  /// Puts the balls back, if practice is on the same preset and game as when they were left.
  explicit PracticeTable(const SessionParts& parts);

  /// Empty for the player's own table.
  std::string preset() const { return offline_.has_own_table() ? "" : preferences_.table; }
  /// As the balls of practice lie now.
  analysis::SavedLayout layout() const;
  /// Starts free practice on the layout's own game and table. Throws InputError.
  void set_out(const analysis::SavedLayout& layout);
  /// Starts practice as it was left.
  void come_back();
  /// Call it in each frame.
  void update();

 private:
  void put_balls_back();

  Preferences& preferences_;
  CurrentMatch& current_;
  OfflinePlay& offline_;
  EarnedFile file_;
  analysis::SavedLayout left_;
  std::uint64_t seen_version_ = 0;
  std::shared_ptr<const PlayedAction> seen_action_;
};

}  // namespace cuelock::vrclient
