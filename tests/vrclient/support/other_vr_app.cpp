// A second VR program, which takes the display and the controllers from the one under test until it is killed.
#include <QGuiApplication>
#include <thread>

#include "vrclient/xr/headset.hpp"

namespace {

struct EmptyScene : cuelock::vrclient::HeadsetListener {
  void update(const cuelock::vrclient::HeadsetFrame& /*frame*/) override {}
  void before_eye(const cuelock::vrclient::EyeView& /*eye*/) override {}
};

}  // namespace

int main(int argc, char** argv) {
  cuelock::vrclient::prepare_qt_for_headset();
  const QGuiApplication application(argc, argv);
  cuelock::vrclient::Headset headset({.resolution_scale = 0.1});
  EmptyScene scene;
  while (headset.state() != cuelock::vrclient::HeadsetState::lost) std::this_thread::sleep_for(headset.frame(scene));
}
