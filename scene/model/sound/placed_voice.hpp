#pragma once

#include <array>
#include <cstddef>

#include "scene/model/sound/head.hpp"

namespace cuelock::scene {

/// Where the other player's voice comes from.
struct Talker {
  Vec3 head;  ///< In table coordinates.
  double volume = 1;
};

/// A lasting sound on its way to two ears, from a source that moves. Its delays and its level glide, so that neither
/// head can make it click by turning.
class PlacedVoice {
 public:
  /// `source` is a unit direction in the listener's frame.
  void place(Vec3 source, double level);
  /// The next sample, at the left ear and the right.
  std::array<float, 2> operator()(float in);

 private:
  static constexpr double glide_hertz = 8;
  struct Ear {
    EarPath path;
    LowPass delay{glide_hertz};  ///< In samples.
  };

  std::array<Ear, 2> ears_{Ear{{{0, 0, -1}, -1}}, Ear{{{0, 0, -1}, 1}}};
  std::array<float, 128> past_{};  ///< Longer than the way round a head.
  std::size_t now_ = 0;
  float level_ = 0;
  LowPass gliding_level_{10 * glide_hertz};
};

}  // namespace cuelock::scene
