#pragma once

#include <memory>

#include "scene/model/playback.hpp"

namespace cuelock::scene {

/// Plays impacts on the default sound device, which it opens at the first one. With no device it is silent.
class Speaker {
 public:
  Speaker();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  /// Sounds what happens in a shot from one time until just before another, spaced as when it is played at that rate.
  void play(const Playback& shot, double from, double to, double rate);

 private:
  class Output;
  std::unique_ptr<Output> output_;
};

}  // namespace cuelock::scene
