#include "scene/sound_stream.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace cuelock::scene {
namespace {

/// One connection to the sound server. Nothing in it blocks but the wait for events, which a stop request ends.
class SoundConnection {
 public:
  SoundConnection() = default;
  ~SoundConnection() {
    if (stream_ != nullptr) pa_stream_unref(stream_);
    if (context_ != nullptr) {
      pa_context_disconnect(context_);
      pa_context_unref(context_);
    }
    if (loop_ != nullptr) pa_mainloop_free(loop_);
  }
  SoundConnection(const SoundConnection&) = delete;
  SoundConnection& operator=(const SoundConnection&) = delete;

  /// Runs until it is stopped, or the server or the stream fails.
  void run(const char* name, const pa_sample_spec& format, const std::function<bool(pa_stream*)>& connect,
           const std::stop_token& stop) {
    if (context_ == nullptr || pa_context_connect(context_, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr) < 0) return;
    const std::stop_callback wake(stop, [this] { pa_mainloop_wakeup(loop_); });
    while (!stop.stop_requested() && PA_CONTEXT_IS_GOOD(pa_context_get_state(context_))) {
      if (stream_ == nullptr && pa_context_get_state(context_) == PA_CONTEXT_READY) {
        stream_ = pa_stream_new(context_, name, &format, nullptr);
        if (stream_ == nullptr || !connect(stream_)) return;
      }
      if (stream_ != nullptr && !PA_STREAM_IS_GOOD(pa_stream_get_state(stream_))) return;
      // The wait has a limit because `prepare` swallows a wake-up that comes just before it.
      constexpr int longest_wait_us = 100'000;
      if (pa_mainloop_prepare(loop_, longest_wait_us) < 0 || pa_mainloop_poll(loop_) < 0) return;
      if (pa_mainloop_dispatch(loop_) < 0) return;
    }
  }

 private:
  pa_mainloop* loop_ = pa_mainloop_new();
  pa_context* context_ = loop_ != nullptr ? pa_context_new(pa_mainloop_get_api(loop_), "Cuelock") : nullptr;
  pa_stream* stream_ = nullptr;
};

}  // namespace

void keep_sound_stream_open(const char* name, const pa_sample_spec& format,
                            const std::function<bool(pa_stream*)>& connect, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  do {
    SoundConnection().run(name, format, connect, stop);
    std::condition_variable_any().wait_for(lock, stop, std::chrono::seconds(1), [] { return false; });
  } while (!stop.stop_requested());
}

}  // namespace cuelock::scene
