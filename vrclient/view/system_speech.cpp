#include "vrclient/presentation/system_speech.hpp"

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>
#include <utility>

#include <speech-dispatcher/libspeechd.h>

namespace cuelock::vrclient {
namespace {

using SpeechConnection = std::unique_ptr<SPDConnection, decltype([](SPDConnection* open) { spd_close(open); })>;

/// Null unless there is a voice to speak with.
SpeechConnection connect_to_speech() {
  char* error = nullptr;
  // Unlike `spd_open`, this prints nothing when it fails.
  SpeechConnection connection(spd_open2("cuelock", "referee", nullptr, SPD_MODE_SINGLE, nullptr, 1, &error));
  std::free(error);
  if (!connection) return nullptr;
  SPDVoice** voices = spd_list_synthesis_voices(connection.get());
  const bool has_voice = voices != nullptr && voices[0] != nullptr;
  if (voices != nullptr) free_spd_voices(voices);
  // Players' names must never be read as markup.
  if (!has_voice || spd_set_data_mode(connection.get(), SPD_DATA_TEXT) != 0) return nullptr;
  spd_set_language(connection.get(), "en");
  return connection;
}

}  // namespace

struct SystemSpeech::Shared {
  void run() {
    // A service that dies must not take the game with it.
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);

    SpeechConnection connection = connect_to_speech();
    while (true) {
      missing = !connection;
      std::unique_lock lock(mutex);
      changed.wait(lock, [this] { return closed || !words.empty(); });
      if (closed) return;
      const std::string text = std::exchange(words, {});
      const auto level = static_cast<int>(200 * volume - 100);
      lock.unlock();
      const auto speak = [&] {
        return connection && spd_set_volume(connection.get(), level) == 0 &&
               spd_say(connection.get(), SPD_MESSAGE, text.c_str()) >= 0;
      };
      if (speak()) continue;
      connection = connect_to_speech();
      speak();
    }
  }

  std::mutex mutex;
  std::condition_variable changed;
  std::string words;
  double volume = 1;
  bool closed = false;
  std::atomic<bool> missing = false;
};

SystemSpeech::SystemSpeech() : shared_(std::make_shared<Shared>()) {
  // The library's calls cannot be cancelled, and a service that hangs must not keep the program from ending.
  std::thread([shared = shared_] { shared->run(); }).detach();
}

SystemSpeech::~SystemSpeech() {
  const std::scoped_lock lock(shared_->mutex);
  shared_->closed = true;
  shared_->changed.notify_one();
}

void SystemSpeech::say(std::string words, double volume) {
  const std::scoped_lock lock(shared_->mutex);
  shared_->words = std::move(words);
  shared_->volume = volume;
  shared_->changed.notify_one();
}

bool SystemSpeech::missing() const {
  return shared_->missing;
}

}  // namespace cuelock::vrclient
