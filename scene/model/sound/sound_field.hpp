#pragma once

#include "scene/model/sound/chime.hpp"
#include "scene/model/sound/cloth_noise.hpp"
#include "scene/model/sound/impact_sound.hpp"
#include "scene/model/sound/limiter.hpp"
#include "scene/model/sound/listener.hpp"
#include "scene/model/sound/placed_voice.hpp"
#include "scene/model/sound/room.hpp"
#include "sim/physics/timeline.hpp"

namespace cuelock::scene {

/// All that is on its way to a listener's ears. A sound is worked out whole as it is added, so there is no limit to how
/// many sound at once. Only the constructor allocates.
class SoundField {
 public:
  SoundField();

  void listen(const Listener& listener);
  void add(const Impact& impact, double delay_s);
  void add(const Rolling& ball);
  void add(Chime chime);
  void add(const Talker& talker);
  /// What the talker says during the next block.
  void add_voice(std::span<const float> speech);

  /// Full scale is 1.
  Limiter::Block next_block();
  bool silent() const { return now_ >= silent_from_; }

 private:
  /// Over a second: the longest delay, and then the longest sound.
  static constexpr std::size_t horizon = 65'536;
  struct Frame {
    std::array<float, 2> ears{};
    float room = 0;  ///< What the reverberation is given.
  };
  struct Roller {
    Rolling ball;
    std::size_t until = 0;
  };

  Frame& frame(std::size_t ahead) { return coming_[(now_ + ahead) % horizon]; }
  /// The first sound of each is `delay_s` and its time in the air from now.
  void send_to_ears(std::span<const float> sound, Vec3 source, double gain, double delay_s);
  void send_to_room(std::span<const float> sound, Vec3 source, double gain, double delay_s);
  void add_cloth_grains();

  Listener listener_;
  RoomAcoustics room_;
  Reverberation reverberation_;
  Limiter limiter_;
  std::vector<Frame> coming_ = std::vector<Frame>(horizon);
  std::size_t now_ = 0;
  std::size_t silent_from_ = 0;
  std::array<Roller, max_balls> rollers_{};
  std::minstd_rand random_{1};
  PlacedVoice voice_;
  float voice_in_room_ = 0;
  ImpactSound impact_;
  Signal scratch_;
};

}  // namespace cuelock::scene
