// What web/src/play/sound_thread.ts may call.
#include <array>

#include <emscripten/em_macros.h>

#include "scene/model/sound/mixer.hpp"

namespace {

struct AudioThread {
  cuelock::scene::Mixer mixer;
  std::array<std::byte, cuelock::scene::Mixer::passing_bytes> sounds{};
  std::array<std::int16_t, 4096> samples{};
  std::array<std::int16_t, 960> voice{};
};

AudioThread& audio_thread() {
  static AudioThread made;
  return made;
}

}  // namespace

extern "C" {

/// Where to put what the page's mixer has passed on.
EMSCRIPTEN_KEEPALIVE std::byte* sounds() {
  return audio_thread().sounds.data();
}

EMSCRIPTEN_KEEPALIVE void add_sounds(std::size_t bytes) {
  audio_thread().mixer.add_passed_on(std::span(audio_thread().sounds).first(bytes));
}

/// Where to put one packet of the opponent's speech, of 960 samples at most.
EMSCRIPTEN_KEEPALIVE std::int16_t* voice() {
  return audio_thread().voice.data();
}

EMSCRIPTEN_KEEPALIVE void add_voice(std::size_t samples) {
  audio_thread().mixer.add_voice(std::span(audio_thread().voice).first(samples));
}

/// Left and right in turn, for 2,048 frames at most.
EMSCRIPTEN_KEEPALIVE const std::int16_t* render(std::size_t frames) {
  AudioThread& own = audio_thread();
  own.mixer.render(std::span(own.samples).first(2 * frames));
  return own.samples.data();
}
}
