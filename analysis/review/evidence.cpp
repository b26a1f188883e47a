#include "analysis/review/evidence.hpp"

#include <algorithm>
#include <set>

#include "sim/physics/trail.hpp"
#include "wording/contact_words.hpp"
#include "wording/game_words.hpp"
#include "wording/language.hpp"

namespace cuelock::analysis {
namespace {

wording::ShotBalls balls_of(const ReplayedShot& shot) {
  return {shot.names, shot.struck, shot.game};
}

/// Of two balls that meet, the striker is the one that was closing faster. If a cluster has only just set both moving,
/// it is the one whose way they go on together.
Event with_striker_first(const Timeline& timeline, std::size_t index) {
  Event event = timeline.events()[index];
  if (event.kind != EventKind::ball) return event;
  const Motion first = timeline.after(index, event.ball);
  const Motion second = timeline.after(index, event.other);
  Vec3 together = timeline.before(index, event.ball).velocity + timeline.before(index, event.other).velocity;
  if (together == Vec3{}) together = first.velocity + second.velocity;
  if (dot(together, second.position - first.position) < 0) std::swap(event.ball, event.other);
  return event;
}

/// A landing from under 2 mm is not worth a line.
bool is_small_hop(const Table& table, const ReplayedShot& shot, const Timeline& timeline, const Event& event) {
  if (event.kind != EventKind::bed) return false;
  return timeline.sample(event.ball, event.time - 0.02).position.z <= table.radius(shot.balls[event.ball].role) + 0.002;
}

}  // namespace

std::vector<Contact> contacts(const Table& table, const ReplayedShot& shot) {
  std::vector<Contact> lines;
  if (!shot.timeline) return lines;
  std::set<std::pair<int, int>> met;
  for (std::size_t index = 0; index < shot.timeline->events().size(); ++index) {
    const Event event = with_striker_first(*shot.timeline, index);
    const bool two = event.kind == EventKind::ball;
    // Balls that were frozen at the start do meet, once.
    const bool new_pair = two && met.insert(std::minmax(event.ball, event.other)).second;
    if ((event.repeat && !new_pair) || is_small_hop(table, shot, *shot.timeline, event)) continue;
    const std::string line = wording::event_words(table, balls_of(shot), event);
    // A ball that rattles round a rim, or shoves a skittle along, is told once.
    const bool again = event.kind >= EventKind::rim && !lines.empty() && lines.back().words == line;
    if (!line.empty() && !again) lines.push_back({event.time, line, involves(event, shot.struck)});
  }
  for (const std::size_t skittle : shot.timeline->fallen()) {
    lines.push_back({shot.timeline->skittles()[skittle].fell, wording::skittle_fall_words(table, skittle)});
  }
  std::ranges::stable_sort(lines, {}, &Contact::time);
  return lines;
}

std::string first_contact(const ReplayedShot& shot) {
  if (!shot.timeline) return "";
  std::vector<wording::Hit> hits;
  for (const Event& event : shot.timeline->events()) {
    if (event.kind != EventKind::ball || !involves(event, shot.struck)) continue;
    const std::size_t ball = event.ball == shot.struck ? event.other : event.ball;
    if (hits.empty() || (hits.size() == 1 && hits.front().ball != ball)) hits.push_back({ball, event.time});
  }
  return wording::first_contact_words(balls_of(shot), hits);
}

wording::MatchContext context_of(const Review& review) {
  return {review.game(), review.table(), review.replay().names};
}

std::string action_description(const Review& review, std::size_t action) {
  const Entry& entry = review[action];
  // These are worded from the action alone, so a list of them simulates nothing.
  const bool plain = entry.action.is<act::Shoot, act::Rack, act::PlaceBall>();
  return wording::action_words(context_of(review), review.rules_before(action), entry.action,
                               plain ? Ruling() : review.ruling(action));
}

std::string ruling_evidence(const Review& review, std::size_t action, const ReplayedShot& shot) {
  const Ruling ruling = review.ruling(action, shot);
  return wording::sentences(wording::ruling_words(context_of(review), review[action].action, ruling),
                            wording::recorded_reason_words(ruling));
}

std::string requirement(const Review& review, std::size_t action) {
  const act::Shoot* shoot = review.shoot(action);
  const std::optional<MatchState> state = shoot != nullptr ? review.state_of(review.before(action)) : std::nullopt;
  return state ? wording::requirement_words(*state, *shoot) : "";
}

Scoreboard scoreboard_before(const Review& review, std::size_t action) {
  const RulesState rules = review.rules_before(action);
  Scoreboard board{.frames = rules.frames};
  if (review.replay().header.options.sets > 1) board.sets = rules.sets;
  if (awaits_player(rules)) board.turn = rules.turn;
  if (const auto state = review.state_of(review.before(action))) board.frame = wording::frame_score(*state);
  return board;
}

Scoreboard scoreboard_at(const Review& review, std::size_t action) {
  return scoreboard_before(review, review.shoot(action) != nullptr ? action : action + 1);
}

}  // namespace cuelock::analysis
