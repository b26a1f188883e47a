#include "vrclient/matches/match_playback.hpp"

#include <algorithm>
#include <utility>

namespace cuelock::vrclient {
namespace {

/// The table is left as it lies for this long before it is racked again, or a review ends.
constexpr double end_pause_s = 1.5;
constexpr double longest_wait_s = 2.5;

bool worth_explaining(const PlayedAction& played) {
  return !played.action.is<act::PlaceBall, act::Result, act::Rack>() && !played.is_forecast();
}

/// Until when a forecast is sure to be right: just short of its first contact, which the gaps may bring forward.
double certain_until(const Timeline& forecast) {
  constexpr double margin = 0.2e-3;  // m
  const auto first = std::ranges::find(forecast.events(), EventKind::ball, &Event::kind);
  if (first == forecast.events().end()) return forecast.duration();
  const auto index = static_cast<std::size_t>(first - forecast.events().begin());
  const double speed =
      length(forecast.before(index, first->ball).velocity - forecast.before(index, first->other).velocity);
  return speed * first->time > margin ? first->time - margin / speed : 0;
}

/// The bot answers at once, so it is held back for long enough to see the table, or to read a foul.
double bot_delay_s(const PlayedAction& before) {
  return before.step.ruling.foul || before.step.state.now.rules.phase == Phase::choose ? longest_wait_s : 0.8;
}

}  // namespace

void MatchPlayback::set_state(const MatchState& state, const PottedBalls& potted) {
  if (state.setup != state_.setup) {
    balls_.clear();
    for (const std::string& name : state.game().ball_names()) {
      balls_.push_back({state.game().look(balls_.size()),
                        {},
                        state.table().radius(role_of(balls_.size())),
                        scene::first_turn(name)});
    }
  }
  state_ = state;
  potted_ = potted;
  ++state_version_;
}

void MatchPlayback::jump_to(const Match& match) {
  const History& history = match.history();
  rolling_.reset();
  hold_at_.reset();
  review_queue_.clear();
  reviewing_ = stale_ = false;
  pause_s_ = 0;
  shown_ = history.size();
  newest_ = history.empty() ? nullptr : history.back();
  explained_ = nullptr;
  for (const auto& played : history) {
    if (worth_explaining(*played)) explained_before_ = std::exchange(explained_, played);
  }
  set_state(match.state(), newest_ ? newest_->potted_after : PottedBalls());
  if (newest_ && newest_->is_forecast()) {
    begin(newest_, true);
    span_ = {hold_at_.value_or(0), hold_at_.value_or(0)};
  }
}

scene::BallPose MatchPlayback::resting(BallId ball, Vec2 centre) const {
  scene::BallPose pose = balls_[ball];
  pose.position = at_height(centre, pose.radius);
  return pose;
}

void MatchPlayback::pose_balls(std::vector<scene::BallPose>& poses, std::optional<BallId> lifted) const {
  poses.clear();
  if (rolling_) {
    for (std::size_t index = 0; index < rolling_->size(); ++index) poses.push_back(rolling_->ball(index, span_.to));
    return;
  }
  for (BallId ball = 0; ball < state_.now.balls.size(); ++ball) {
    const std::optional<Place>& place = state_.now.balls[ball];
    if (place && ball != lifted) poses.push_back(resting(ball, metres(*place)));
  }
}

std::optional<scene::CuePose> MatchPlayback::cue() const {
  return rolling_ && !(own_ && current_->trace) ? rolling_->cue(span_.to) : std::nullopt;
}

void MatchPlayback::begin(const std::shared_ptr<const PlayedAction>& played, bool own) {
  current_ = played;
  own_ = own;
  const auto* shoot = std::get_if<act::Shoot>(&played->action.body);
  const std::optional<Timeline>& timeline = played->step.timeline;
  if (shoot == nullptr || !timeline || !(played->animated || reviewing_ || played->is_forecast())) return finish();
  if (played->is_forecast()) hold_at_ = certain_until(*timeline);
  skipped_ = false;
  set_state(played->before, played->potted_before);
  const scene::Playback& shot = roll(*played, *shoot);
  // A player has made the backswing already, and in slow motion it would only be a wait.
  const double start = own ? 0 : shot.start() * (reviewing_ ? review_rate_ : 1);
  span_ = {start, start};
}

const scene::Playback& MatchPlayback::roll(const PlayedAction& played, const act::Shoot& shoot) {
  rolling_.reset();
  std::vector<scene::BallPose> poses;
  pose_balls(poses, std::nullopt);
  return rolling_.emplace(state_.table(), poses, played.step.timeline, strike_of(shoot.shot), potted_);
}

/// Does nothing unless the history now has the true shot in the forecast's place.
void MatchPlayback::replace_forecast(const History& history) {
  if (!hold_at_ || history.size() < shown_) return;
  const std::shared_ptr<const PlayedAction>& played = history[shown_ - 1];
  const auto* shoot = std::get_if<act::Shoot>(&played->action.body);
  if (shoot == nullptr || !played->action.gaps || played->action.body != newest_->action.body) return;
  hold_at_.reset();
  current_ = newest_ = played;
  roll(*played, *shoot);
  if (skipped_) skip();
}

void MatchPlayback::finish() {
  pause_s_ = 0;
  if (rolling_) {
    const std::vector<BallId> ids = balls_in_play(state_).ids;
    for (std::size_t index = 0; index < ids.size(); ++index) {
      balls_[ids[index]].turn = rolling_->ball(index, rolling_->end()).turn;
    }
    const bool rack_follows = current_->step.state.now.rules.phase == Phase::rack;
    if (rack_follows || (reviewing_ && review_queue_.empty())) pause_s_ = end_pause_s;
  }
  rolling_.reset();
  if (worth_explaining(*current_)) explained_before_ = std::exchange(explained_, current_);
  set_state(current_->step.state, current_->potted_after);
}

void MatchPlayback::skip() {
  if (hold_at_) {
    skipped_ = true;
    span_ = {*hold_at_, *hold_at_};
    return;
  }
  if (rolling_) finish();
  pause_s_ = -longest_wait_s;
}

void MatchPlayback::review(const History& actions, double rate) {
  if (std::exchange(hold_at_, std::nullopt)) rolling_.reset();
  skip();
  if (actions.size() > 1) explained_ = nullptr;  // The last ruling would reveal the result.
  review_queue_.assign(actions.begin(), actions.end());
  std::erase_if(review_queue_, [](const auto& played) { return played->is_forecast(); });
  review_rate_ = rate;
  reviewing_ = true;
}

void MatchPlayback::advance(const Match& match, double seconds) {
  const History& history = match.history();
  replace_forecast(history);
  if (stale_ || history.size() < shown_ || (shown_ > 0 && history[shown_ - 1] != newest_)) return jump_to(match);
  if (reviewing_ && history.size() > shown_) {
    rolling_.reset();
    reviewing_ = false;
    pause_s_ = 0;
  }
  if (!rolling_) pause_s_ -= seconds;
  while (!rolling_ && pause_s_ <= 0) {
    if (reviewing_ && review_queue_.empty()) return jump_to(match);
    if (reviewing_) {
      const std::shared_ptr<const PlayedAction> played = review_queue_.front();
      review_queue_.pop_front();
      begin(played, false);
    } else if (shown_ < history.size()) {
      const bool by_bot = match.kind() == MatchKind::bot && history[shown_]->action.author() == opponent(match.seat());
      if (by_bot && newest_ && -pause_s_ < bot_delay_s(*newest_)) break;
      newest_ = history[shown_++];
      begin(newest_, match.plays(newest_->action.seat));
    } else {
      break;
    }
  }
  if (!rolling_) return;
  // A shot clock may be running for a player who has yet to see the table.
  const auto waiting = std::count_if(history.begin() + static_cast<std::ptrdiff_t>(shown_), history.end(),
                                     [](const auto& played) { return played->step.timeline.has_value(); });
  const double rate = reviewing_ ? review_rate_ : std::min(4.0, std::max(1.0, static_cast<double>(waiting)));
  if (!hold_at_ && span_.to >= rolling_->end()) return finish();
  const double next = span_.to + rate * seconds;
  span_ = {span_.to, std::min(next, hold_at_.value_or(next)), rate};
}

}  // namespace cuelock::vrclient
