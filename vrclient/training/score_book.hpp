#pragma once

#include <map>

#include "analysis/practice/score_history.hpp"
#include "vrclient/session/earned_file.hpp"

namespace cuelock::vrclient {

/// The player's scores at every drill and challenge, which are saved as they change.
class ScoreBook {
 public:
  ScoreBook(const std::filesystem::path& home, SaveQueue& saves, Notices& notices);

  /// Empty for a task that has not been played.
  const analysis::ScoreHistory& history(const std::string& task_id) const;
  /// See `ScoreHistory::add`.
  void add(const analysis::PracticeTask& task, const analysis::PastScore& score, bool goes_on);

 private:
  EarnedFile file_;
  std::map<std::string, analysis::ScoreHistory> histories_;
};

}  // namespace cuelock::vrclient
