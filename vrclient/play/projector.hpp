#pragma once

#include <deque>

#include "scene/model/playback.hpp"
#include "vrclient/play/contest.hpp"

namespace cuelock::vrclient {

/// Shows a history one action after another, as it grows. It can also show part of it again.
class Projector {
 public:
  /// Shows the end of a contest at once.
  void jump_to(const Contest& contest);
  /// Moves on by that many seconds. A history that has been cut or rewritten is jumped to.
  void advance(const Contest& contest, double seconds);
  /// Ends the shot that is rolling.
  void skip();

  /// Shows these again at that rate. Anything new in the contest ends it.
  void review(const History& moments, double rate);
  bool reviewing() const { return reviewing_; }
  void stop_review() { stale_ = reviewing_; }

  /// Whether all of the contest has been shown, and nothing moves.
  bool settled(const Contest& contest) const {
    return !rolling_ && !reviewing_ && shown_ == contest.history().size() &&
           (shown_ == 0 || contest.history().back() == newest_);
  }
  /// Before the shot, while one rolls: no result shows until it has been seen.
  const MatchState& state() const { return state_; }
  /// The nets or the tray, as they go with `state`.
  const PottedBalls& below() const { return below_; }
  /// The last action shown that a player would want explained. May be null.
  const Moment* told() const { return told_.get(); }
  /// The one before it, if that is what left a choice to be made. May be null.
  const Moment* cause() const { return told_ && told_->action.is<act::Choose>() ? told_before_.get() : nullptr; }
  /// Rises whenever `state` is replaced.
  std::uint64_t scene() const { return scene_; }

  /// Null unless a shot rolls.
  const scene::Playback* rolling() const { return rolling_ ? &*rolling_ : nullptr; }
  /// The time of that shot before and after the last `advance`, and its rate.
  struct Span {
    double from = 0;
    double to = 0;
    double rate = 1;
  };
  const Span& span() const { return span_; }
  /// The cue that plays the shot, unless it is the player's own and in their hands.
  std::optional<scene::CuePose> cue() const;

  scene::BallPose resting(BallId ball, Vec2 centre) const;
  /// Replaces `poses` with every ball that is in sight, but for one that is being carried.
  void pose_balls(std::vector<scene::BallPose>& poses, std::optional<BallId> lifted) const;

 private:
  void set_state(const MatchState& state, const PottedBalls& below);
  void begin(const std::shared_ptr<const Moment>& moment, bool own);
  void finish();

  MatchState state_;
  PottedBalls below_;
  std::uint64_t scene_ = 0;
  std::size_t shown_ = 0;
  std::shared_ptr<const Moment> newest_;  ///< The last of those shown.
  std::shared_ptr<const Moment> current_;
  std::shared_ptr<const Moment> told_;
  std::shared_ptr<const Moment> told_before_;
  std::vector<scene::BallPose> balls_;  ///< By BallId, with how each lies turned.

  std::optional<scene::Playback> rolling_;
  bool own_ = false;
  Span span_;
  double pause_s_ = 0;  ///< Until the next action may be shown. It counts on below zero.

  bool reviewing_ = false;
  bool stale_ = false;
  double review_rate_ = 1;
  std::deque<std::shared_ptr<const Moment>> reel_;
};

}  // namespace cuelock::vrclient
