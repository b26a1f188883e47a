#pragma once

#include "scene/model/sound/signal.hpp"
#include "sim/math/vector.hpp"

namespace cuelock::scene {

/// The way from a source round a spherical head to one ear, after Brown and Duda (1998).
class EarPath {
 public:
  /// `source` is a unit direction in the head's frame. `side` is −1 for the left ear and 1 for the right.
  EarPath(Vec3 source, double side);

  /// Takes the other's direction, and goes on with the sound that is passing.
  void turn_to(const EarPath& other) {
    delay_s_ = other.delay_s_;
    treble_ = other.treble_;
  }

  /// After the sound reaches the nearest point of the head.
  double delay_s() const { return delay_s_; }
  /// The head shades the higher tones from the far ear, and doubles them at the near one.
  float operator()(float in) { return treble_ * in + (1 - treble_) * bass_(in); }

 private:
  double delay_s_;
  float treble_;
  LowPass bass_;
};

}  // namespace cuelock::scene
