#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>

namespace cuelock::scene {

/// A jitter buffer: it takes speech in packets that come unevenly, and gives it out evenly. One thread may add while
/// another takes, with no lock. A late packet lengthens the delay, and a delay that proves needless is cut again.
class VoiceBuffer {
 public:
  static constexpr double start_delay_s = 0.025;  ///< From the first packet after a silence to its first sound.
  static constexpr double longest_delay_s = 0.4;
  static constexpr double review_s = 1;  ///< How often the delay is cut to what the packets have needed.

  /// What does not fit is dropped.
  void add(std::span<const std::int16_t> samples);

  /// Fills `block`, at a full scale of 1. False, and `block` is untouched, while there is nothing to play.
  bool take(std::span<float> block);
  /// For the thread that takes.
  void clear() { taken_ = added_.load(); }

 private:
  void cut_delay(std::size_t held, std::size_t block_size);

  std::array<std::int16_t, 32'768> samples_{};
  std::atomic<std::size_t> added_ = 0;
  std::atomic<std::size_t> taken_ = 0;
  bool playing_ = false;
  std::size_t waited_ = 0;
  std::size_t since_review_ = 0;
  std::size_t least_held_ = 0;  ///< Since the last review.
  float last_ = 0;
  float blend_ = 0;  ///< Rises to 1 after a start or a cut, so that neither clicks.
};

}  // namespace cuelock::scene
