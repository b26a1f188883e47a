#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/ball_return/potted_balls.hpp"
#include "sim/league/tournament.hpp"
#include "sim/match/record.hpp"
#include "sim/stroke/trace.hpp"

namespace cuelock::vrclient {

/// One action, with all that is needed to show it again.
struct Moment {
  MatchState before;
  Action action;
  Step step;
  bool fresh = true;  ///< False for what is only being caught up with, which is not animated.
  std::optional<StrokeTrace> trace;
  PottedBalls below_before;  ///< This and the next are filled in by `next_moment`.
  PottedBalls below_after;
};

/// By `seq`. Moments never change, so other threads may hold them.
using History = std::vector<std::shared_ptr<const Moment>>;

/// Makes a moment that can follow that history.
inline std::shared_ptr<const Moment> next_moment(const History& history, Moment moment) {
  if (!history.empty()) moment.below_before = history.back()->below_after;
  moment.below_after = potted_balls_after(moment.below_before, moment.before, moment.step);
  return std::make_shared<const Moment>(std::move(moment));
}

struct Side {
  std::string name;
  std::optional<double> rating;
  std::optional<InputKind> input;
  bool provisional = false;
  std::optional<AccountId> account;

  bool is_bot() const { return input == InputKind::bot; }
};

/// What a match on a server is played for.
struct Billing {
  bool ranked = false;
  std::optional<TournamentId> tournament;
  std::string round;  ///< Of that tournament, in the server's words.
};

enum class ContestKind { practice, bot, online, watched };

/// Whatever is being played on the table. No function of one waits for anything.
class Contest {
 public:
  virtual ~Contest() = default;

  ContestKind kind() const { return kind_; }
  const History& history() const { return history_; }
  /// After the last action, whether or not that has been shown yet.
  const MatchState& state() const { return history_.empty() ? start_ : history_.back()->step.state; }
  const std::array<Side, 2>& sides() const { return sides_; }
  const Billing& billing() const { return billing_; }
  /// In practice the player has both seats, and this is the one whose turn it is. A spectator's is 0.
  Seat seat() const { return kind_ == ContestKind::practice ? state().now.rules.turn : seat_; }
  /// Whether what that seat does is this player's doing.
  bool plays(std::optional<Seat> seat) const {
    return kind_ == ContestKind::practice || (kind_ != ContestKind::watched && seat == seat_);
  }
  bool over() const { return state().now.rules.phase == Phase::over; }

  virtual bool refereed() const { return true; }
  virtual bool my_turn() const { return awaits_player(state().now.rules) && plays(state().now.rules.turn); }
  /// Says why not, if that is known at once. Otherwise the action joins the history, now or in a few milliseconds.
  virtual std::optional<std::string> act(const Action& action, std::optional<StrokeTrace> trace) = 0;
  /// Called in each frame in which the whole history has been shown.
  virtual void proceed() {}
  virtual bool can_undo() const { return false; }
  virtual void undo() {}

 protected:
  Contest(ContestKind kind, MatchState start, std::array<Side, 2> sides, Seat seat, Billing billing = {})
      : kind_(kind), start_(std::move(start)), sides_(std::move(sides)), seat_(seat), billing_(std::move(billing)) {}

  void record(const Action& action, Step step, bool fresh = true, std::optional<StrokeTrace> trace = {}) {
    history_.push_back(next_moment(history_, {state(), action, std::move(step), fresh, std::move(trace)}));
  }

  History history_;

 private:
  ContestKind kind_;
  MatchState start_;
  std::array<Side, 2> sides_;
  Seat seat_;
  Billing billing_;
};

}  // namespace cuelock::vrclient
