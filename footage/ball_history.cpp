#include "footage/ball_history.hpp"

#include <utility>

namespace cuelock::footage {

scene::Playback playback_of(const Table& table, analysis::ReplayedShot shot, const Turns& turns,
                            const PottedBalls& potted) {
  std::vector<scene::BallPose> balls;
  for (std::size_t ball = 0; ball < shot.balls.size(); ++ball) {
    const std::string& name = shot.names[ball];
    balls.push_back({ball_look(shot.game, name), shot.balls[ball].motion.position, table.radius(shot.balls[ball].role),
                     turns.contains(name) ? turns.at(name) : scene::first_turn(name)});
  }
  return {table, balls, std::move(shot.timeline), shot.strike, potted};
}

BallCondition first_condition(const analysis::Review& review) {
  const auto start = start_under_todays_revisions(review.replay().header);
  return {.potted = start ? matched_to_state({}, *start) : PottedBalls()};
}

BallCondition condition_after(const analysis::Review& review, std::size_t action, BallCondition balls,
                              std::optional<Timeline> timeline) {
  if (review[action].action.is<act::Rack>()) balls.turns.clear();
  if (const act::Shoot* shoot = review.shoot(action)) {
    analysis::ReplayedShot shot =
        timeline ? review.set_up_shot(review.shot_start(action), strike_of(shoot->shot), shoot->ball)
                 : review.replay_shot(action);
    if (timeline && shot.strike) shot.timeline = std::move(timeline);
    const scene::Playback shown = playback_of(review.table(), shot, balls.turns, balls.potted);
    balls.turns.clear();
    for (std::size_t ball = 0; ball < shown.size(); ++ball)
      balls.turns[shot.names[ball]] = shown.ball(ball, shown.end()).turn;
    if (shot.timeline) balls.potted = after_shot(review.table(), balls.potted, *shot.timeline, shot.balls, shot.names);
  }
  const std::optional<MatchState> after = review.state_of(review.before(action + 1));
  balls.potted = after ? matched_to_state(balls.potted, *after) : PottedBalls();
  return balls;
}

BallCondition BallHistory::before(const analysis::Review& review, std::size_t action) {
  std::size_t known = action;
  while (known > 0 && !before_.contains(known) && (known == action || !review[known].action.is<act::Rack>())) --known;
  BallCondition balls = before_.contains(known) ? before_.at(known) : first_condition(review);
  for (; known < action; ++known) before_[known + 1] = balls = condition_after(review, known, std::move(balls));
  return balls;
}

}  // namespace cuelock::footage
