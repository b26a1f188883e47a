#pragma once

#include <array>
#include <complex>
#include <cstdint>
#include <span>

#include "scene/model/playback.hpp"

namespace cuelock::scene {

constexpr int samples_per_second = 48'000;

/// Makes the sound of impacts, each as a few decaying tones. A harder one is louder and brighter. It never allocates.
class Mixer {
 public:
  /// The impact is heard `delay_s` after the next sample. When too many are sounding, the oldest gives way.
  void add(const Impact& impact, double delay_s);
  void render(std::span<std::int16_t> samples);

 private:
  struct Tone {
    std::complex<float> state;
    std::complex<float> step;
    int wait = 0;
  };
  std::array<Tone, 128> tones_{};
  std::size_t next_ = 0;
};

}  // namespace cuelock::scene
