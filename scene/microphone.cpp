#include "scene/microphone.hpp"

#include <string_view>
#include <utility>

#include "scene/model/sound/signal.hpp"
#include "scene/sound_stream.hpp"

namespace cuelock::scene {
namespace {

constexpr pa_sample_spec mono_format{PA_SAMPLE_S16NE, samples_per_second, 1};

/// With no microphone, a sound server falls back on a copy of all that the computer plays, which must not be sent.
bool records_a_speaker(pa_stream* stream) {
  const char* device = pa_stream_get_device_name(stream);
  return device == nullptr || std::string_view(device).ends_with(".monitor");
}

void read_recording(pa_stream* stream, std::size_t /*ready*/, void* receiver) {
  const void* data = nullptr;
  for (std::size_t bytes = 0; pa_stream_peek(stream, &data, &bytes) == 0 && bytes > 0; pa_stream_drop(stream)) {
    if (data == nullptr || records_a_speaker(stream)) continue;
    (*static_cast<Microphone::Receiver*>(receiver))(
        {static_cast<const std::int16_t*>(data), bytes / sizeof(std::int16_t)});
  }
}

bool connect_recording(pa_stream* stream, Microphone::Receiver& receiver) {
  constexpr auto server_default = static_cast<std::uint32_t>(-1);
  const auto bytes_in = [](pa_usec_t ms) {
    return static_cast<std::uint32_t>(pa_usec_to_bytes(ms * 1000, &mono_format));
  };
  const pa_buffer_attr asked{bytes_in(500), server_default, server_default, server_default, bytes_in(10)};
  pa_stream_set_read_callback(stream, read_recording, &receiver);
  return pa_stream_connect_record(stream, nullptr, &asked, PA_STREAM_ADJUST_LATENCY) >= 0;
}

}  // namespace

Microphone::Microphone(Receiver receive)
    : thread_([this, receive = std::move(receive)](const std::stop_token& stop) {
        Receiver noting = [&](std::span<const std::int16_t> samples) {
          heard_ = std::chrono::steady_clock::now();
          receive(samples);
        };
        keep_sound_stream_open(
            "Voice", mono_format, [&](pa_stream* stream) { return connect_recording(stream, noting); }, stop);
      }) {}

}  // namespace cuelock::scene
