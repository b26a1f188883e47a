#pragma once

#include <deque>

#include "scene/model/playback.hpp"
#include "vrclient/matches/match.hpp"

namespace cuelock::vrclient {

/// Shows a history one action after another, as it grows. It can also show part of it again.
class MatchPlayback {
 public:
  /// Shows the end of a match at once.
  void jump_to(const Match& match);
  /// Moves on by that many seconds. A history that has been cut or rewritten is jumped to. A forecast waits at its
  /// first contact, and the true shot goes on from wherever it has got to.
  void advance(const Match& match, double seconds);
  /// Ends the shot that is rolling, or a forecast as soon as the true shot comes.
  void skip();

  /// Shows these again at that rate. Anything new in the match ends it.
  void review(const History& actions, double rate);
  bool reviewing() const { return reviewing_; }
  void stop_review() { stale_ = reviewing_; }

  /// Whether all of the match has been shown, and nothing moves.
  bool settled(const Match& match) const {
    return !rolling_ && !reviewing_ && shown_ == match.history().size() &&
           (shown_ == 0 || match.history().back() == newest_);
  }
  /// Before the shot, while one rolls: no result shows until it has been seen.
  const MatchState& state() const { return state_; }
  /// The nets or the tray, at the same point as `state`.
  const PottedBalls& potted() const { return potted_; }
  /// The last action shown that a player would want explained. May be null.
  const PlayedAction* explained_action() const { return explained_.get(); }
  /// If that action is a choice, the action that led to it. May be null.
  const PlayedAction* cause() const {
    return explained_ && explained_->action.is<act::Choose>() ? explained_before_.get() : nullptr;
  }
  /// Rises whenever `state` is replaced.
  std::uint64_t state_version() const { return state_version_; }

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
  /// Replaces `poses` with every visible ball, except the one that is being carried.
  void pose_balls(std::vector<scene::BallPose>& poses, std::optional<BallId> lifted) const;

 private:
  void set_state(const MatchState& state, const PottedBalls& potted);
  void begin(const std::shared_ptr<const PlayedAction>& played, bool own);
  void finish();
  const scene::Playback& roll(const PlayedAction& played, const act::Shoot& shoot);
  void replace_forecast(const History& history);

  MatchState state_;
  PottedBalls potted_;
  std::uint64_t state_version_ = 0;
  std::size_t shown_ = 0;
  std::shared_ptr<const PlayedAction> newest_;  ///< The last of those shown.
  std::shared_ptr<const PlayedAction> current_;
  std::shared_ptr<const PlayedAction> explained_;
  std::shared_ptr<const PlayedAction> explained_before_;
  std::vector<scene::BallPose> balls_;  ///< By BallId, with how each lies turned.

  std::optional<scene::Playback> rolling_;
  bool own_ = false;
  Span span_;
  std::optional<double> hold_at_;  ///< The time at which the shot waits, while it is a forecast.
  bool skipped_ = false;           ///< The player has skipped that forecast.
  double pause_s_ = 0;             ///< Until the next action may be shown. It counts on below zero.

  bool reviewing_ = false;
  bool stale_ = false;
  double review_rate_ = 1;
  std::deque<std::shared_ptr<const PlayedAction>> review_queue_;
};

}  // namespace cuelock::vrclient
