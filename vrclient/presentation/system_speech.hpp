#pragma once

#include <memory>
#include <string>

namespace cuelock::vrclient {

/// Speaks through Speech Dispatcher, which is started if need be, or in a browser's voice. Nothing here waits for it,
/// not even the destructor.
class SystemSpeech {
 public:
  SystemSpeech();
  ~SystemSpeech();
  SystemSpeech(const SystemSpeech&) = delete;
  SystemSpeech& operator=(const SystemSpeech&) = delete;

  /// As plain text, after what is being said. It replaces any words that the service has not taken yet. `volume` is
  /// from 0 to 1.
  void say(std::string words, double volume);
  /// Whether the last try found no service, or one with no voice. Each `say` tries again.
  bool missing() const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace cuelock::vrclient
