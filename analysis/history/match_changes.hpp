#pragma once

#include "analysis/history/history.hpp"

namespace cuelock::analysis {

struct ComparedShot {
  ShotChange change;
  std::size_t pots_before = 0;
  bool judged = false;
};

/// Plays matches on their own tables and on an edited one. It is for one thread at a time.
class TableComparer {
 public:
  /// `edited` must outlive it.
  TableComparer(const Table& edited, double tolerance) : edited_(edited), tolerance_(tolerance) {}

  /// Every shot of a match. Throws InputError if its game is unknown or its record impossible.
  std::vector<ComparedShot> compare(const Replay& replay);

 private:
  /// Building a table costs as much as many shots, and most matches share one.
  const Table& recorded_table(const Header& header);

  const Table& edited_;
  double tolerance_;
  std::optional<Review> last_header_;
};

}  // namespace cuelock::analysis
