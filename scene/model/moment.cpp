#include "scene/model/moment.hpp"

#include <algorithm>

namespace cuelock::scene {

void Moment::take_balls(const Playback& shot, double time) {
  balls.clear();
  for (std::size_t index = 0; index < shot.size(); ++index) balls.push_back(shot.ball(index, time));
}

void Moment::take_fixtures(const Playback& shot, double time) {
  potted.clear();
  for (std::size_t index = 0; index < shot.potted_count(); ++index) potted.push_back(shot.potted_ball(index, time));
  skittles.clear();
  for (std::size_t index = 0; index < shot.skittle_count(); ++index) skittles.push_back(shot.skittle(index, time));
}

Moment moment_of(const Playback& shot, double time) {
  Moment moment;
  moment.take_balls(shot, time);
  moment.take_fixtures(shot, time);
  return moment;
}

double last_movement(const Playback& shot) {
  constexpr double step = 0.05;
  const auto places_at = [&](double time) {
    const Moment moment = moment_of(shot, time);
    std::vector<Vec3> places;
    for (const BallPose& ball : moment.balls) {
      if (ball.radius > 0 && ball.position.z > -2 * ball.radius) places.push_back(ball.position);
    }
    for (const std::optional<SkittlePose>& skittle : moment.skittles) {
      if (skittle) places.push_back(skittle->foot + skittle->attitude * Vec3{0, 0, 0.1});
    }
    return places;
  };
  const auto near = [](Vec3 one, Vec3 other) { return length(one - other) < 1e-4; };
  const std::vector<Vec3> at_rest = places_at(shot.end());
  double time = shot.end();
  while (time > step && std::ranges::equal(places_at(time - step), at_rest, near)) time -= step;
  return time;
}

}  // namespace cuelock::scene
