#pragma once

#include "analysis/practice/career.hpp"
#include "vrclient/session/earned_file.hpp"
#include "vrclient/session/session_parts.hpp"

namespace cuelock::vrclient {

struct StoredCareer {
  analysis::Career career;
  bool at_table = false;  ///< Its match was the last against a bot to be on the table.
};

/// The player's career, and its match. That has a file of its own, which stays until the result is on the disk.
class CareerPlay {
 public:
  explicit CareerPlay(const SessionParts& parts);

  const analysis::Career& career() const { return stored_.career; }
  // These three follow from the career, and are kept because pages are made in each frame.
  const Tournament& draw() const { return draw_; }
  const std::optional<analysis::CareerFixture>& fixture() const { return fixture_; }
  const std::vector<analysis::SeasonRow>& season() const { return season_; }

  /// Whether the next match has been started, and must be finished.
  bool match_begun() const { return begun_; }
  /// Whether the match on the table is the career's, even if it is over.
  bool on_table() const { return version_ == current_.version(); }
  /// Starts the next match, or returns to it.
  void play();
  /// Returns to the match only if it was on the table when the program last ran.
  bool resume();
  void start_next_event();
  /// Call it in each frame.
  void update();

 private:
  std::filesystem::path match_file() const;
  void work_out_tables();
  void save(std::function<void()> then = {});

  std::filesystem::path home_;
  Notices& notices_;
  CurrentMatch& current_;
  OfflinePlay& offline_;
  EarnedFile file_;
  StoredCareer stored_;
  Tournament draw_;
  std::optional<analysis::CareerFixture> fixture_;
  std::vector<analysis::SeasonRow> season_;
  std::optional<std::uint64_t> version_;
  bool begun_ = false;
};

}  // namespace cuelock::vrclient
