#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/ball_return/potted_balls.hpp"
#include "sim/league/tournament.hpp"
#include "sim/match/closed_rack.hpp"
#include "sim/match/record.hpp"
#include "sim/stroke/trace.hpp"

namespace cuelock::vrclient {

/// One action, with all that is needed to show it again.
struct PlayedAction {
  MatchState before;
  Action action;
  Step step;
  bool animated = true;  ///< False for a past action that the client is catching up with.
  std::optional<StrokeTrace> trace;
  PottedBalls potted_before;  ///< In the nets or the tray. `next_action` fills in this and the next.
  PottedBalls potted_after;
  std::optional<Revisions> revisions;  ///< Of a saved action that was played under others than today's.
  LongClocks clocks;                   ///< When it was played, in a match with no server.

  /// A break of ours that awaits the server's gaps. Its timeline holds only until two balls meet.
  bool is_forecast() const { return !action.gaps && breaks_closed_rack(before.now.rules, action); }
};

/// By `seq`. Its actions never change, so other threads may hold them.
using History = std::vector<std::shared_ptr<const PlayedAction>>;

/// Fills in the potted balls of an action that is about to be added to that history. A forecast loses its result, so
/// that nothing can show it.
inline std::shared_ptr<const PlayedAction> next_action(const History& history, PlayedAction played) {
  if (!history.empty()) played.potted_before = history.back()->potted_after;
  if (played.is_forecast()) {
    played.step.state = played.before;
    played.step.ruling = {};
    played.potted_after = played.potted_before;
  } else {
    played.potted_after = potted_balls_after(played.potted_before, played.before, played.step);
  }
  return std::make_shared<const PlayedAction>(std::move(played));
}

struct Participant {
  std::string name;
  std::optional<double> rating;
  std::optional<InputKind> input;
  bool provisional = false;
  std::optional<AccountId> account;

  bool is_bot() const { return input == InputKind::bot; }
};

/// What a match on a server is played for.
struct MatchStakes {
  bool ranked = false;
  bool rated = false;  ///< A tournament's match is ranked, and so public, even if it moves no rating.
  std::optional<TournamentId> tournament;
  std::string round;  ///< Of that tournament, in the server's words.
};

/// What a drill, a challenge, a puzzle or a second try at a shot asks of the player.
struct Exercise {
  /// A place on the cloth where a ball should stop.
  struct Target {
    Vec2 centre;
    double radius = 0;
  };

  std::string title;
  std::string goal;      ///< One sentence, which stands where the prompt would.
  std::string progress;  ///< Such as the score so far, or the time.
  std::string verdict;   ///< On the last shot, in place of the ruling. It is shown once the balls have stopped.
  bool failed = false;   ///< Whether that verdict is bad news.
  std::vector<Target> targets;
  std::vector<BallId> balls;  ///< These are ringed, and so is the pocket.
  std::optional<int> pocket;
  bool allows_hints = false;
  bool allows_guide = true;
};

enum class MatchKind { practice, bot, online, watched };

/// Whatever is being played on the table, including practice. None of its functions blocks.
class Match {
 public:
  virtual ~Match() = default;

  MatchKind kind() const { return kind_; }
  const History& history() const { return history_; }
  /// After the last action, whether or not that has been shown yet.
  const MatchState& state() const { return history_.empty() ? start_ : history_.back()->step.state; }
  const std::array<Participant, 2>& players() const { return players_; }
  const MatchStakes& stakes() const { return stakes_; }
  /// In practice the player has both seats, and this is the one whose turn it is. A spectator's is 0.
  Seat seat() const { return kind_ == MatchKind::practice ? state().now.rules.turn : seat_; }
  /// Whether this player controls that seat.
  bool plays(std::optional<Seat> seat) const {
    return kind_ == MatchKind::practice || (kind_ != MatchKind::watched && seat == seat_);
  }
  bool over() const { return state().now.rules.phase == Phase::over; }

  /// A referee's award or voiding of a match that had already ended.
  const std::optional<RefereeRuling>& later_ruling() const { return later_ruling_; }
  /// Of a match that is over, as any referee has left it. Empty if it is void.
  std::optional<Seat> winner() const { return later_ruling_ ? later_ruling_->winner : state().now.rules.winner; }

  /// A saved match is watched too, but with no server.
  virtual bool on_server() const { return false; }
  virtual bool refereed() const { return true; }
  /// Null unless this is practice with a set task.
  virtual const Exercise* exercise() const { return nullptr; }
  bool allows_hints() const {
    return kind_ == MatchKind::practice && (exercise() == nullptr || exercise()->allows_hints);
  }
  virtual bool my_turn() const { return awaits_player(state().now.rules) && plays(state().now.rules.turn); }
  /// Returns the reason for a refusal that is known at once. Otherwise the action joins the history, now or in a few
  /// milliseconds.
  virtual std::optional<std::string> act(const Action& action, std::optional<StrokeTrace> trace) = 0;
  /// Does what is due next, such as a rack or a bot's turn. Called in each frame once playback has caught up.
  virtual void proceed() {}
  virtual bool can_undo() const { return false; }
  virtual void undo() {}

 protected:
  Match(MatchKind kind, MatchState start, std::array<Participant, 2> players, Seat seat, MatchStakes stakes = {})
      : kind_(kind), start_(std::move(start)), players_(std::move(players)), seat_(seat), stakes_(std::move(stakes)) {}

  void record(const Action& action, Step step, bool animated = true, std::optional<StrokeTrace> trace = {}) {
    history_.push_back(next_action(history_, {state(), action, std::move(step), animated, std::move(trace)}));
  }

  History history_;
  std::optional<RefereeRuling> later_ruling_;

 private:
  MatchKind kind_;
  MatchState start_;
  std::array<Participant, 2> players_;
  Seat seat_;
  MatchStakes stakes_;
};

}  // namespace cuelock::vrclient
