#include "scene/model/sound/placed_voice.hpp"

namespace cuelock::scene {

void PlacedVoice::place(Vec3 source, double level) {
  ears_[0].path.turn_to({source, -1});
  ears_[1].path.turn_to({source, 1});
  level_ = static_cast<float>(level);
}

std::array<float, 2> PlacedVoice::operator()(float in) {
  past_[++now_ % past_.size()] = gliding_level_(level_) * in;
  const auto hear = [this](Ear& ear) {
    const float delay = ear.delay(static_cast<float>(std::max(0.0, ear.path.delay_s()) * samples_per_second));
    const auto whole = static_cast<std::size_t>(delay);
    return ear.path(std::lerp(past_[(now_ - whole) % past_.size()], past_[(now_ - whole - 1) % past_.size()],
                              delay - static_cast<float>(whole)));
  };
  return {hear(ears_[0]), hear(ears_[1])};
}

}  // namespace cuelock::scene
