#pragma once

#include <memory>
#include <optional>

#include "vrclient/menu/page.hpp"
#include "vrclient/puzzles/repeated_request.hpp"
#include "vrclient/session/session_parts.hpp"

namespace cuelock::vrclient {

class PuzzleMatch;

/// A puzzle that the server has sent, ready to be shown and played.
struct ShownPuzzle {
  msg::PuzzlePage page;
  std::optional<MatchState> state;  ///< Empty if this program cannot play it.
  std::string goal;                 ///< Or why it cannot.
  std::string solution;
  std::shared_ptr<const PagePicture> picture;
  std::shared_ptr<const PagePicture> solution_picture;
};

/// Fetches the server's puzzles, puts them on the table, and sends the player's shots to be judged.
class Puzzles {
 public:
  explicit Puzzles(const SessionParts& parts);

  /// Call it in each frame.
  void update(double seconds);

  /// A page calls these in each frame, which keeps them fresh. They are null until the server has answered.
  const msg::PuzzleList* list(std::optional<record::PuzzleId> before);
  const ShownPuzzle* puzzle(record::PuzzleId id);
  bool server_refuses() const { return looking_.is_ignored(); }

  /// These three are about the last `puzzle`. A try comes to the table when the server has dealt it.
  void start_try();
  void practise();
  void show_solution();

  /// Whether a try or a verdict is on its way.
  bool waiting() const { return (asked_try_ || (unjudged_ && unjudged_->number > 0)) && !playing_.is_ignored(); }
  /// Whether a puzzle has come to the table since the last call.
  bool take_start() { return std::exchange(started_, false); }
  /// Whether the one on the table has ended, and been seen to, since the last call.
  bool take_end() { return std::exchange(ended_, false); }

 private:
  void put_on_table(std::unique_ptr<PuzzleMatch> match);
  void follow_page();
  void follow_deal();
  void follow_table(double seconds);
  void follow_verdict();

  ServerConnection& server_;
  CurrentMatch& current_;
  Notices& notices_;
  RepeatedRequest looking_{server_, 5};
  RepeatedRequest playing_{server_, 4};

  std::int64_t answers_ = 0;
  std::optional<ShownPuzzle> shown_;
  /// Of the server whose puzzle is shown or played. Another's has other puzzles under the same numbers.
  PublicKey server_key_{};
  std::optional<msg::StartTry> asked_try_;
  std::uint64_t asked_version_ = 0;  ///< Of the match that was on the table then.
  std::optional<msg::PuzzleShot> unjudged_;
  bool shot_taken_ = false;
  double settled_s_ = 0;
  bool started_ = false;
  bool ended_ = false;
};

}  // namespace cuelock::vrclient
