#pragma once

#include <optional>
#include <string>

#include "tests/support/process.hpp"
#include "tests/vrclient/support/remote_devices.hpp"
#include "tests/vrclient/support/scoped_environment.hpp"

namespace cuelock::test {

enum class Compositor {
  main,  ///< Composites into an X11 window, with eyes of 480 × 540. The slowest.
  null,  ///< Takes frames of 320 × 240 at 20 Hz and drops them. It also serves `HeadsetOptions::headless`.
};

/// A private Monado service with a headset and two controllers, which this process and its children use, through the
/// Khronos validation layer, while this object lives. It needs an X display, and must outlive every `Headset`.
class Monado {
 public:
  explicit Monado(Compositor compositor = Compositor::null);

  void send(const VirtualPlayer& player) const { devices_.send(player); }

  /// All that the validation layer has reported, from any process. A test expects it to be empty.
  std::string validation_report() const;

  /// Starts another VR program, which hides this one and takes its focus until the result is destroyed.
  [[nodiscard]] static Process start_other_app();
  /// As if it had crashed.
  void kill();

 private:
  ScratchFolder folder_;
  ScopedEnvironment environment_;
  RemoteDevices devices_;
  std::optional<Process> service_;
};

}  // namespace cuelock::test
