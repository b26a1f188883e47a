#include "scene/model/sound/mixer.hpp"

#include <atomic>
#include <cstring>
#include <optional>
#include <utility>
#include <variant>

#include "scene/model/sound/sound_field.hpp"
#include "scene/model/sound/voice_buffer.hpp"

namespace cuelock::scene {
namespace {

struct DelayedImpact {
  Impact impact;
  double delay_s = 0;
};
using SoundRequest = std::variant<Listener, DelayedImpact, Rolling, Chime, Talker>;

}  // namespace

/// From one thread to one other, with no lock.
class Mixer::Queue {
 public:
  void push(const SoundRequest& request) {
    if (pushed_ - popped_ == requests_.size()) return;
    requests_[pushed_ % requests_.size()] = request;
    ++pushed_;
  }

  std::optional<SoundRequest> pop() {
    if (popped_ == pushed_) return std::nullopt;
    const SoundRequest request = requests_[popped_ % requests_.size()];
    ++popped_;
    return request;
  }

 private:
  std::array<SoundRequest, 1024> requests_;
  std::atomic<std::size_t> pushed_ = 0;
  std::atomic<std::size_t> popped_ = 0;
};

/// The field's blocks, a sample at a time.
class Mixer::Output {
 public:
  void operator()(const Listener& listener) { field.listen(listener); }
  void operator()(const DelayedImpact& delayed) { field.add(delayed.impact, delayed.delay_s); }
  void operator()(const auto& sound) { field.add(sound); }

  std::int16_t next_sample() {
    if (taken_ == block_.size()) {
      if (std::array<float, Limiter::block_frames> speech{}; voice.take(speech)) field.add_voice(speech);
      block_ = field.next_block();
      taken_ = 0;
    }
    return static_cast<std::int16_t>(32'767 * block_[taken_++]);
  }

  SoundField field;
  VoiceBuffer voice;
  std::optional<Listener> unsent_listener;  ///< It is passed on only with a sound, so that silence costs nothing.

 private:
  Limiter::Block block_{};
  std::size_t taken_ = block_.size();
};

Mixer::Mixer() : queue_(std::make_unique<Queue>()), output_(std::make_unique<Output>()) {}

Mixer::~Mixer() = default;

void Mixer::listen(const Listener& listener) {
  if (std::isfinite(length(listener.position)) && is_unit(listener.attitude)) queue_->push(listener);
}

void Mixer::add(const Impact& impact, double delay_s) {
  if (impact.speed > 0) queue_->push(DelayedImpact{impact, std::clamp(delay_s, 0.0, longest_delay_s)});
}

void Mixer::add(const Rolling& ball) {
  queue_->push(ball);
}

void Mixer::add(Chime chime) {
  queue_->push(chime);
}

void Mixer::add(const Talker& talker) {
  if (std::isfinite(length(talker.head))) queue_->push(talker);
}

void Mixer::add_voice(std::span<const std::int16_t> samples) {
  output_->voice.add(samples);
}

void Mixer::render(std::span<std::int16_t> samples) {
  while (const std::optional<SoundRequest> request = queue_->pop()) std::visit(*output_, *request);
  for (std::int16_t& sample : samples) sample = output_->next_sample();
}

void Mixer::drop_waiting() {
  output_->voice.clear();
  while (const std::optional<SoundRequest> request = queue_->pop()) {
    if (const auto* listener = std::get_if<Listener>(&*request)) output_->field.listen(*listener);
  }
}

std::span<std::byte> Mixer::pass_on(std::span<std::byte> room) {
  static_assert(std::is_trivially_copyable_v<SoundRequest>);
  std::size_t filled = 0;
  const auto put = [&](const SoundRequest& request) {
    std::memcpy(&room[filled], &request, sizeof request);
    filled += sizeof request;
  };
  while (filled + 2 * sizeof(SoundRequest) <= room.size()) {
    const std::optional<SoundRequest> request = queue_->pop();
    if (!request) break;
    if (const auto* listener = std::get_if<Listener>(&*request)) {
      output_->unsent_listener = *listener;
      continue;
    }
    if (const std::optional<Listener> moved = std::exchange(output_->unsent_listener, std::nullopt)) put(*moved);
    put(*request);
  }
  return room.first(filled);
}

void Mixer::add_passed_on(std::span<const std::byte> sounds) {
  for (SoundRequest request; sounds.size() >= sizeof request; sounds = sounds.subspan(sizeof request)) {
    std::memcpy(static_cast<void*>(&request), sounds.data(), sizeof request);
    queue_->push(request);
  }
}

bool Mixer::silent() const {
  return output_->field.silent();
}

}  // namespace cuelock::scene
