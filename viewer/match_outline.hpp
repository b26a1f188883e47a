#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/review/review.hpp"

namespace cuelock::viewer {

/// A stretch of the log: the lag, a frame, or a frame that a referee went back to.
struct FrameSpan {
  std::size_t first = 0;
  std::size_t end = 0;
  std::string title;  ///< "Rack 2", "Set 2, frame 1".
  std::string label;  ///< "2", "2.1".
  std::optional<Seat> winner;
};

struct ToldNote {
  std::size_t action = 0;  ///< The one that it leads to.
  std::int64_t time_ms = 0;
  std::string words;
  std::string reason;  ///< A person's own words, or nothing.
  bool flag = false;
  bool open = false;                 ///< A flag that awaits a referee.
  std::optional<Decision> decision;  ///< Of a ruling.
  std::vector<std::size_t> about;    ///< The actions with which it is shown.
};

/// A match as a spectator follows it: in frames and numbered shots, with what referees have made of them. It simulates
/// nothing.
class MatchOutline {
 public:
  /// The match must have an action.
  explicit MatchOutline(const analysis::Review& review);

  const std::vector<FrameSpan>& frames() const { return frames_; }
  std::size_t frame_of(std::size_t action) const;
  const std::vector<ToldNote>& notes() const { return notes_; }

  /// From 1, or empty for an action that is not a shot. A cancelled shot keeps its number, so that links last.
  std::optional<std::size_t> shot_number(std::size_t action) const;
  /// The action of that shot, or of the nearest one. 0 if there is no shot.
  std::size_t action_of_shot(std::int64_t number) const;
  std::size_t shots() const { return shots_.size(); }
  /// Whether a referee has put the balls back to before it.
  bool cancelled(std::size_t action) const { return cancelled_[action]; }

  /// The query that opens a page there: "?shot=4" or "?action=7".
  std::string link(std::size_t action) const;

 private:
  void mark_cancelled(const analysis::Review& review);
  void add_frames(const analysis::Review& review);
  void add_notes(const analysis::Review& review);

  std::vector<std::size_t> shots_;
  std::vector<bool> cancelled_;
  std::vector<FrameSpan> frames_;
  std::vector<ToldNote> notes_;
};

}  // namespace cuelock::viewer
