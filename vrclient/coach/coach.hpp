#pragma once

#include "analysis/coach/coached_match.hpp"
#include "vrclient/matches/bot_search.hpp"
#include "vrclient/menu/page.hpp"
#include "vrclient/session/hint_finder.hpp"

namespace cuelock::vrclient {

/// Goes through the finished match that is on the table, and puts its shots back there to be watched or tried again.
/// It keeps its report until some other match takes the table.
class Coach {
 public:
  Coach(CurrentMatch& current, HintFinder& hints) : current_(current), hints_(hints) {}

  /// Whether the match on the table is one that it can go through. It never helps with one that is still being played.
  bool may_start() const;
  /// Does nothing if it has started already.
  void start();
  /// Call it in each frame.
  void update();

  bool started() const { return match_.has_value(); }
  bool thinking() const { return search_.started(); }
  /// Null until it has finished.
  const analysis::CoachedMatch* match() const { return match_ && !thinking() ? &*match_ : nullptr; }

  /// Whose shots are listed.
  Seat seat() const { return seat_; }
  void set_seat(Seat seat);
  /// Null until one is selected.
  const analysis::CoachedShot* selected() const { return selected_; }
  void select(const analysis::CoachedShot& shot);
  const std::shared_ptr<const PagePicture>& graph() const { return graph_; }
  /// Of the selected shot.
  const std::shared_ptr<const PagePicture>& diagram() const { return diagram_; }

  // These are about the selected shot.
  void watch_played();
  void watch_better();
  /// True once, when a shot that was being watched has ended.
  bool take_whether_watched();
  bool may_try_again() const;
  void try_again();
  /// Tries again, with the better shot drawn on the table.
  void show_better();

 private:
  void watch(std::shared_ptr<const PlayedAction> shot);

  CurrentMatch& current_;
  HintFinder& hints_;
  std::uint64_t version_ = 0;  ///< Of the match on the table, while that is the one gone through or a second try in it.
  History history_;
  std::optional<TableLook> look_;
  std::optional<analysis::CoachedMatch> match_;
  Seat seat_ = 0;
  const analysis::CoachedShot* selected_ = nullptr;
  std::shared_ptr<const PagePicture> graph_;
  std::shared_ptr<const PagePicture> diagram_;
  bool watching_ = false;
  /// Not the session's worker, because a shot against a bot waits for that one.
  os::WorkerPool worker_{1};
  BotSearch<analysis::CoachReport> search_;
};

}  // namespace cuelock::vrclient
