#pragma once

#include <deque>

#include "scene/model/viewpoint.hpp"
#include "vrclient/play/shooter.hpp"

namespace cuelock::vrclient {

/// The cue as a mouse holds it.
class DeskCue {
 public:
  DeskCue(const Club& club, Shooter& shooter) : club_(club), shooter_(shooter) {}

  /// Call it in each frame. At a new visit the cue points at a ball on, with no spin. A hint lines it up.
  void follow();

  double direction_deg() const { return aim_.direction_deg; }
  void turn(double degrees);
  void point_at(Vec2 point);
  /// As shares of the radius. It is drawn in to the miscue limit.
  void set_tip(Vec2 offset);
  void set_elevation(double degrees);
  /// As it would be played: raised over whatever is in the way.
  const Strike& strike() const { return strike_; }
  std::optional<scene::CuePose> pose() const;

  /// From 0 to 1. Letting go shoots, unless the spring is slack.
  void draw_spring(double share);
  double spring() const { return spring_; }
  void release_spring();

  /// Slides the cue forwards by that many metres, at a time in seconds. Reaching the ball shoots at the cue's speed.
  void slide(double forwards, double t);
  void let_go();

 private:
  void address();
  Shot playable(const Strike& strike) const;
  void shoot(double speed);

  const Club& club_;
  Shooter& shooter_;
  std::uint64_t visit_ = 0;
  BallId struck_ = cue_ball;
  std::optional<Shot> hinted_;
  Strike aim_{.squirt_deg = usual_squirt_deg};
  Strike strike_;
  std::optional<Situation> addressed_;
  std::optional<Situation> shot_from_;
  Strike shot_aim_;
  double spring_ = 0;
  double drawn_back_ = 0;
  std::deque<Vec2> slides_;  ///< The time, and how far back the cue was.
};

/// The ball's speed for a spring that is drawn that far. Most of its travel is for soft shots.
constexpr double spring_speed(double share) {
  return 0.15 + (max_speed - 0.15) * share * (0.15 + 0.85 * share * share);
}

/// How far to draw it for that speed.
constexpr double spring_for(double speed) {
  double share = 0;
  for (int bit = 1; bit <= 12; ++bit) {
    if (const double more = share + 1.0 / (1 << bit); spring_speed(more) <= speed) share = more;
  }
  return share;
}

}  // namespace cuelock::vrclient
