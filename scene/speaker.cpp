#include "scene/speaker.hpp"

#include <chrono>
#include <utility>

#include "scene/model/sound/signal.hpp"
#include "scene/sound_stream.hpp"

namespace cuelock::scene {
namespace {

constexpr pa_sample_spec stereo_format{PA_SAMPLE_S16NE, samples_per_second, 2};

/// Feeds a stream from a mixer.
class MixerPlayback {
 public:
  explicit MixerPlayback(Mixer& mixer) : mixer_(mixer) {}

  bool connect(pa_stream* stream) {
    stream_ = stream;
    latency_ms_ = least_latency_ms;
    written_ = {};
    pa_stream_set_write_callback(
        stream_, [](pa_stream*, std::size_t bytes, void* self) { static_cast<MixerPlayback*>(self)->write(bytes); },
        this);
    pa_stream_set_underflow_callback(
        stream_, [](pa_stream*, void* self) { static_cast<MixerPlayback*>(self)->lengthen_buffer(); }, this);
    const pa_buffer_attr asked = buffering();
    return pa_stream_connect_playback(stream_, nullptr, &asked, PA_STREAM_ADJUST_LATENCY, nullptr, nullptr) >= 0;
  }

 private:
  pa_buffer_attr buffering() const {
    constexpr auto server_default = static_cast<std::uint32_t>(-1);
    const auto bytes = static_cast<std::uint32_t>(pa_usec_to_bytes(latency_ms_ * 1000, &stereo_format));
    return {server_default, bytes, server_default, server_default, server_default};
  }

  void write(std::size_t bytes) {
    // What was added while the device was away is stale, and would all sound at once.
    const auto now = std::chrono::steady_clock::now();
    if (now - std::exchange(written_, now) > std::chrono::milliseconds(500)) mixer_.drop_waiting();
    for (std::size_t left = bytes / sizeof(std::int16_t); left > 0;) {
      const std::span<std::int16_t> part = std::span(samples_).first(std::min(left, samples_.size()));
      mixer_.render(part);
      pa_stream_write(stream_, part.data(), part.size_bytes(), nullptr, 0, PA_SEEK_RELATIVE);
      left -= part.size();
    }
  }

  /// A busy machine gets more delay instead of crackles. A gap in silence, as while the program loads, does no harm.
  void lengthen_buffer() {
    constexpr pa_usec_t longest_ms = 80;
    if (mixer_.silent() || latency_ms_ >= longest_ms) return;
    latency_ms_ += 10;
    const pa_buffer_attr asked = buffering();
    if (pa_operation* change = pa_stream_set_buffer_attr(stream_, &asked, nullptr, nullptr)) pa_operation_unref(change);
  }

  static constexpr pa_usec_t least_latency_ms = 20;

  Mixer& mixer_;
  pa_stream* stream_ = nullptr;
  pa_usec_t latency_ms_ = least_latency_ms;
  std::chrono::steady_clock::time_point written_;
  std::array<std::int16_t, 2048> samples_{};
};

}  // namespace

Speaker::Speaker()
    : thread_([this](const std::stop_token& stop) {
        MixerPlayback playback(mixer_);
        keep_sound_stream_open(
            "Table", stereo_format, [&](pa_stream* stream) { return playback.connect(stream); }, stop);
      }) {}

}  // namespace cuelock::scene
