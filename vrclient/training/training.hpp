#pragma once

#include "vrclient/session/wall_clock.hpp"
#include "vrclient/training/career_play.hpp"
#include "vrclient/training/exercise_match.hpp"
#include "vrclient/training/layout_library.hpp"
#include "vrclient/training/practice_table.hpp"

namespace cuelock::vrclient {

class Menu;

/// A drill or a challenge, with all that its pages need.
struct OfferedTask {
  analysis::PracticeTask task;
  std::optional<TableLook> look;
  std::string about;
  std::optional<Strike> stroke;  ///< For "Show me".
  bool allows_guide = false;
  std::function<void(Menu&)> go_to_list;  ///< From the first page of the menu.
};

/// The system's, where the program can reach it.
struct Clipboard {
  std::function<void(const std::string&)> copy;
  std::function<std::string()> paste;
};

/// What the player practises and earns with no server: layouts, drills, challenges and a career.
class Training {
 public:
  explicit Training(const SessionParts& parts);

  /// Returns to a career's match, if one was on the table when the program last ran.
  bool resume() { return career.resume(); }
  /// Call it in each frame.
  void update(double seconds);

  void start(const OfferedTask& offered);
  /// Null unless a drill or a challenge is on the table.
  const ExerciseMatch* exercise() const { return current_.as<ExerciseMatch>(); }
  /// What that is an attempt at.
  const OfferedTask& offered() const { return offered_; }
  /// Plays the drill's own stroke as a replay.
  void show_stroke();
  /// True once for each attempt, when its result is due.
  bool take_conclusion();

  /// Where layouts are written to be shared, and looked for.
  const std::filesystem::path& shared_folder() const { return shared_folder_; }
  /// Writes it there, with a notice. It replaces no other file.
  void write_layout_file(const analysis::SavedLayout& layout);

  ScoreBook scores;
  LayoutLibrary layouts;
  PracticeTable table;
  CareerPlay career;
  /// From a link or a file. The menu offers them as soon as it can.
  std::vector<analysis::SavedLayout> received;
  std::optional<Clipboard> clipboard;
  std::function<std::int64_t()> now_ms = unix_now_ms;

 private:
  std::filesystem::path shared_folder_;
  SaveQueue& saves_;
  Notices& notices_;
  CurrentMatch& current_;
  OfflinePlay& offline_;
  OfferedTask offered_;
  bool concluded_ = false;
  std::int64_t updated_ms_ = 0;
};

/// A name that is safe in any folder, without ".jsonl".
std::string layout_file_stem(const std::string& layout_name);

}  // namespace cuelock::vrclient
