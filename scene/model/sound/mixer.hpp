#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "scene/model/sound/chime.hpp"
#include "scene/model/sound/impact.hpp"
#include "scene/model/sound/listener.hpp"

namespace cuelock::scene {

struct Rolling;
struct Talker;

/// Makes what a listener's two ears hear. One thread may add sounds while another renders them: neither waits for the
/// other, and only the constructor allocates. Sounds that are added while nothing renders are in the end dropped.
class Mixer {
 public:
  static constexpr double longest_delay_s = 0.25;

  Mixer();
  ~Mixer();
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;

  // For the thread that adds.
  /// It holds for the sounds that follow. A pose that is not finite is ignored.
  void listen(const Listener& listener);
  /// The impact happens `delay_s` after the next sample.
  void add(const Impact& impact, double delay_s);
  void add(const Rolling& ball);
  void add(Chime chime);
  /// Places the voice, for the listener as last given.
  void add(const Talker& talker);

  /// One channel of speech, as it arrives. One further thread may call this.
  void add_voice(std::span<const std::int16_t> samples);

  // For the thread that renders.
  /// Left and right in turn. The samples never clip.
  void render(std::span<std::int16_t> samples);
  /// Forgets the sounds that have been added and not begun, as after a time in which nothing was rendered.
  void drop_waiting();
  bool silent() const;

  // Where threads share no memory, as in a browser, one mixer passes its sounds on to another of the same build.
  static constexpr std::size_t passing_bytes = 65'536;  ///< Enough for any frame's.
  /// In place of `render`. Returns the part of `room` that it has filled.
  std::span<std::byte> pass_on(std::span<std::byte> room);
  void add_passed_on(std::span<const std::byte> sounds);

 private:
  class Queue;
  class Output;
  std::unique_ptr<Queue> queue_;
  std::unique_ptr<Output> output_;
};

}  // namespace cuelock::scene
