#include "tests/vrclient/support/frame_loop.hpp"

#include <QCoreApplication>
#include <thread>

namespace cuelock::test {

using namespace vrclient;

void run_frames_until(Headset& headset, HeadsetListener& listener, const std::function<bool()>& condition) {
  using namespace std::chrono_literals;
  const auto give_up = std::chrono::steady_clock::now() + 2min;
  while (std::chrono::steady_clock::now() < give_up) {
    QCoreApplication::processEvents();
    const auto pause = headset.frame(listener);
    if (condition()) return;
    if (headset.state() == HeadsetState::exited || headset.state() == HeadsetState::lost) {
      throw std::runtime_error("the session ended during a wait. " + headset.why_lost());
    }
    std::this_thread::sleep_for(pause);
  }
  throw std::runtime_error("waited in vain for a condition on the headset's frames");
}

}  // namespace cuelock::test
