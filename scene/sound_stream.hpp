#pragma once

#include <functional>
#include <stop_token>

#include <pulse/pulseaudio.h>

namespace cuelock::scene {

/// Keeps one stream open on the sound server until a stop is requested, and tries again each second while the server
/// or the stream fails. `connect` sets each new stream's callbacks and connects it, and says whether it could.
void keep_sound_stream_open(const char* name, const pa_sample_spec& format,
                            const std::function<bool(pa_stream*)>& connect, const std::stop_token& stop);

}  // namespace cuelock::scene
