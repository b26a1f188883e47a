#include "sim/bot/shot_words.hpp"

#include <algorithm>

#include "sim/bot/evaluator.hpp"
#include "sim/bot/shot_setup.hpp"
#include "sim/rules/turn.hpp"

namespace cuelock {
namespace {

constexpr double noticeable_spin = 0.12;

std::string cushions_words(int count) {
  return count == 1 ? "a cushion" : std::to_string(count) + " cushions";
}

std::string spin_words(const Strike& strike) {
  std::string words;
  if (std::abs(strike.vertical) > noticeable_spin) words = strike.vertical > 0 ? "follow" : "draw";
  if (std::abs(strike.side) > noticeable_spin) {
    words.append(words.empty() ? "" : " and ").append(strike.side > 0 ? "right side" : "left side");
  }
  return words.empty() ? words : ", with " + words;
}

class Telling {
 public:
  Telling(const MatchState& state, const ShotFacts& facts) : state_(state), facts_(facts) {}

  std::string score(const std::optional<Pot>& meant) const {
    if (facts_.pots.empty() || facts_.first_hits.none()) return cannon();
    const Pot pot = meant && std::ranges::count(facts_.pots, *meant) > 0 ? *meant : facts_.pots.front();
    const BallSet others = facts_.potted().reset(pot.ball);
    return potting(pot) + (others.any() ? ", and " + listed(state_.game(), others) + " too" : "");
  }

  std::string potting(Pot pot) const {
    const std::string into = " into " + pocket_words(pot.pocket);
    if (pot.ball == facts_.struck) return "Go in off " + first() + into;
    if (!facts_.first_hits[pot.ball]) {
      const bool carom = meeting(pot.ball) != facts_.impacts.end();
      return (carom ? "Glance off " + first() + " to send " : "Play " + first() + " to send ") + name(pot.ball) + into;
    }
    if (const int kicks = cushions(facts_.struck, meeting(pot.ball)); kicks > 0) {
      return "Kick " + name(pot.ball) + into + " off " + cushions_words(kicks);
    }
    if (banked(pot)) return "Bank " + name(pot.ball) + into;
    return "Pot " + name(pot.ball) + " in " + pocket_words(pot.pocket);
  }

  std::string opening() const { return facts_.first_hits.any() ? "Break off " + first() : "Break"; }

  std::string safety() const {
    if (facts_.first_hits.none()) return "Roll the cue ball to a safe place";
    const BallId hit = lowest(facts_.first_hits);
    const int kicks = cushions(facts_.struck, meeting(hit));
    if (kicks == 0) return "Play safe off " + first();
    const BallLayout layout(state_.table(), state_.now.balls);
    const BallSet on = state_.game().balls_on(state_.now) & on_table(state_.now.balls) & ~only(facts_.struck);
    const bool hidden = state_.now.rules.stage != Stage::opening && std::ranges::none_of(each_of(on), [&](BallId ball) {
                          return layout.clear(layout[facts_.struck], layout[ball], facts_.struck, ball);
                        });
    return (hidden ? "Escape off " : "Play safe off ") + cushions_words(kicks) + " to " + first();
  }

 private:
  using Impact = std::vector<Collision>::const_iterator;

  std::string name(BallId ball) const { return ball_phrase(state_.game().ball_names()[ball]); }
  std::string first() const { return name(lowest(facts_.first_hits)); }
  const Pocket& pocket(int index) const { return state_.table().pockets()[static_cast<std::size_t>(index)]; }
  std::string pocket_words(int index) const {
    const std::span<const Hole> holes = state_.table().holes();
    if (!holes.empty()) return "the " + std::to_string(holes[static_cast<std::size_t>(index)].points);
    return pocket(index).corner ? "the corner" : "the side";
  }

  /// When the struck ball first meets that one.
  Impact meeting(BallId ball) const {
    return std::ranges::find_if(facts_.impacts, [&](const Collision& impact) {
      return !impact.cushion && impact.ball == facts_.struck && impact.other == ball;
    });
  }

  int cushions(BallId ball, Impact until) const {
    return static_cast<int>(std::count_if(
        facts_.impacts.begin(), until, [&](const Collision& impact) { return impact.cushion && impact.ball == ball; }));
  }

  /// A ball that grazes the cushion beside its pocket is not banked.
  bool banked(Pot pot) const {
    if (!state_.table().holes().empty()) return cushions(pot.ball, facts_.impacts.end()) > 0;
    return std::ranges::any_of(facts_.impacts, [&](const Collision& impact) {
      return impact.cushion && impact.ball == pot.ball && length(impact.at - pocket(pot.pocket).mouth_centre) > 0.4;
    });
  }

  std::string cannon() const {
    const auto second = std::ranges::find_if(facts_.impacts, [&](const Collision& impact) {
      return !impact.cushion && impact.ball == facts_.struck && !facts_.first_hits[impact.other];
    });
    if (!state_.game().scoring().cannons || facts_.first_hits.none() || second == facts_.impacts.end()) {
      return facts_.first_hits.any() ? "Play " + first() + " for position" : "Play for position";
    }
    const int count = cushions(facts_.struck, second);
    return "Cannon from " + first() + " to " + name(second->other) + (count > 0 ? " off " + cushions_words(count) : "");
  }

  const MatchState& state_;
  const ShotFacts& facts_;
};

}  // namespace

std::string shot_words(const MatchState& state, const Strike& strike, const ShotFacts& facts, const Ruling& ruling,
                       const std::optional<Pot>& meant) {
  if (state.now.rules.stage == Stage::lag) return "Lag off the foot cushion, and back to the head";
  const Telling telling(state, facts);
  if (breaks_hard(state)) return telling.opening() + spin_words(strike);
  if (ruling.foul) return "No legal shot was found, so give away as little as you can";
  return (succeeds(ruling) ? telling.score(meant) : telling.safety()) + spin_words(strike);
}

}  // namespace cuelock
