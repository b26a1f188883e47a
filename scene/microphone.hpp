#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <span>
#include <thread>

namespace cuelock::scene {

/// Records one channel at `samples_per_second` from the default source of PulseAudio or PipeWire, in a thread of its
/// own. The device is open for as long as this lasts. With no device it gives nothing, and keeps trying.
class Microphone {
 public:
  using Receiver = std::function<void(std::span<const std::int16_t>)>;

  /// It does not wait for the device. `receive` is called in the microphone's thread.
  explicit Microphone(Receiver receive);

  /// Whether it has had no sound for some seconds.
  bool missing() const { return std::chrono::steady_clock::now() - heard_.load() > std::chrono::seconds(3); }

 private:
  std::atomic<std::chrono::steady_clock::time_point> heard_ = std::chrono::steady_clock::now();
  std::jthread thread_;
};

}  // namespace cuelock::scene
