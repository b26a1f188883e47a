#pragma once

#include <deque>

#include "scene/model/viewpoint.hpp"
#include "vrclient/controls/shooter.hpp"

namespace cuelock::vrclient {

/// The cue as it is aimed and played with a mouse.
class MouseCue {
 public:
  MouseCue(const CurrentMatch& current, const Preferences& preferences, Shooter& shooter)
      : current_(current), preferences_(preferences), shooter_(shooter) {}

  /// Call it in each frame. At a new visit the cue points at a ball on, with no spin. A hint lines it up.
  void follow();

  double direction_deg() const { return aim_.direction_deg; }
  void turn(double degrees);
  void point_at(Vec2 point);
  /// As shares of the radius. It is clamped to the miscue limit.
  void set_tip(Vec2 offset);
  void set_elevation(double degrees);
  /// As it would be played: raised over whatever is in the way.
  const Strike& strike() const { return strike_; }
  std::optional<scene::CuePose> pose() const;

  /// The power bar, from 0 to 1. Releasing it shoots, unless it is at zero.
  void set_power(double share);
  double power() const { return power_; }
  void release_power_bar();

  /// Slides the cue forwards by that many metres, at a time in seconds. Reaching the ball shoots at the cue's speed.
  void slide(double forwards, double t);
  void let_go();

 private:
  void address();
  Shot playable(const Strike& strike) const;
  void shoot(double speed);

  const CurrentMatch& current_;
  const Preferences& preferences_;
  Shooter& shooter_;
  std::uint64_t visit_ = 0;
  BallId struck_ = cue_ball;
  std::optional<Shot> hinted_;
  Strike aim_{.squirt_deg = usual_squirt_deg};
  Strike strike_;
  std::optional<Situation> addressed_;
  std::optional<Situation> shot_from_;
  Strike shot_aim_;
  double power_ = 0;
  double drawn_back_ = 0;
  std::deque<Vec2> slides_;  ///< The time, and how far back the cue was.
};

/// The ball's speed for that setting of the power bar. Most of its travel is for soft shots.
constexpr double power_speed(double share) {
  return 0.15 + (max_speed - 0.15) * share * (0.15 + 0.85 * share * share);
}

/// The setting of the power bar that gives that speed.
constexpr double power_for(double speed) {
  double share = 0;
  for (int bit = 1; bit <= 12; ++bit) {
    if (const double more = share + 1.0 / (1 << bit); power_speed(more) <= speed) share = more;
  }
  return share;
}

}  // namespace cuelock::vrclient
