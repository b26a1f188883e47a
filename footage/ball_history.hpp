#pragma once

#include <map>
#include <optional>
#include <string>

#include "analysis/review/review.hpp"
#include "scene/model/playback.hpp"

// What is seen of a match's balls that its record does not hold: how each is turned, and where the potted ones lie.
namespace cuelock::footage {

/// Each ball's orientation, by its name.
using Turns = std::map<std::string, Attitude>;

/// A ball that is not in `turns` has the orientation in which it is racked.
scene::Playback playback_of(const Table& table, analysis::ReplayedShot shot, const Turns& turns = {},
                            const PottedBalls& potted = {});

struct BallCondition {
  Turns turns;
  PottedBalls potted;
};

BallCondition first_condition(const analysis::Review& review);
/// `timeline` is the action's, if it is a shot that has been simulated already.
BallCondition condition_after(const analysis::Review& review, std::size_t action, BallCondition balls,
                              std::optional<Timeline> timeline = {});

/// Works the conditions out as they are needed, from the latest rack, so that a long match opens at once.
class BallHistory {
 public:
  /// Every call must be for the same match, which may have grown.
  BallCondition before(const analysis::Review& review, std::size_t action);

 private:
  std::map<std::size_t, BallCondition> before_;
};

}  // namespace cuelock::footage
