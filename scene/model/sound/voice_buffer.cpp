#include "scene/model/sound/voice_buffer.hpp"

#include "scene/model/sound/signal.hpp"

namespace cuelock::scene {

void VoiceBuffer::add(std::span<const std::int16_t> samples) {
  std::size_t at = added_;
  if (at - taken_ + samples.size() > samples_.size()) return;
  for (const std::int16_t sample : samples) samples_[at++ % samples_.size()] = sample;
  added_ = at;
}

void VoiceBuffer::cut_delay(std::size_t held, std::size_t block_size) {
  const std::size_t margin = samples_in(start_delay_s);
  least_held_ = std::min(least_held_, held);
  since_review_ += block_size;
  const bool too_late = held > samples_in(longest_delay_s);
  if (!too_late && since_review_ < samples_in(review_s)) return;
  const std::size_t spare = too_late ? held - margin : least_held_;
  // A small excess is left alone, since each cut can be heard.
  if (spare > margin + margin / 2) {
    taken_ += spare - margin;
    blend_ = 0;
  }
  since_review_ = 0;
  least_held_ = samples_.size();
}

bool VoiceBuffer::take(std::span<float> block) {
  const std::size_t held = added_ - taken_;
  if (!playing_) {
    waited_ = held > 0 ? waited_ + block.size() : 0;
    if (waited_ < samples_in(start_delay_s)) return false;
    playing_ = true;
    waited_ = since_review_ = 0;
    least_held_ = held;
    last_ = blend_ = 0;
  }
  cut_delay(held, block.size());
  const std::size_t end = added_;
  std::size_t at = taken_;
  for (float& sample : block) {
    if (at == end) {
      playing_ = false;
      last_ *= 0.85F;
    } else {
      blend_ = std::min(1.0F, blend_ + 0.01F);
      last_ += blend_ * (static_cast<float>(samples_[at++ % samples_.size()]) / 32'768 - last_);
    }
    sample = last_;
  }
  taken_ = at;
  return true;
}

}  // namespace cuelock::scene
