#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "sim/physics/timeline.hpp"
#include "sim/rules/game.hpp"

// What the balls did in a shot, as evidence for a referee.
namespace cuelock::wording {

/// The balls of a timeline, by its own numbering. Whichever was struck is called the cue ball.
struct ShotBalls {
  std::span<const std::string> names;
  std::size_t struck = 0;
  const Game* game = nullptr;  ///< If it is known.
};

/// "The cue ball hits the 3". Empty for a kind of event that is not told, such as the start of rolling.
std::string event_words(const Table& table, const ShotBalls& balls, const Event& event);

/// "A white skittle falls".
std::string skittle_fall_words(const Table& table, std::size_t skittle);

/// The struck ball meets another.
struct Hit {
  std::size_t ball = 0;
  double time = 0;  ///< s
};

/// "The cue ball hit the 3 before the 7, by 0.4 ms." `hits` are with the first two balls that it met, or with fewer.
std::string first_contact_words(const ShotBalls& balls, std::span<const Hit> hits);

/// In ms or s, to a precision that suits its size.
std::string duration_words(double seconds);

}  // namespace cuelock::wording
