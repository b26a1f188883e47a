#pragma once

#include <mutex>
#include <optional>

#include <gmock/gmock.h>

#include "tests/vrclient/support/frame_loop.hpp"
#include "tests/vrclient/support/monado.hpp"
#include "tests/vrclient/support/runtime_overrides.hpp"

namespace cuelock::test {

using namespace vrclient;

/// Poses cross the runtime as floats.
inline bool near(Vec3 a, Vec3 b) {
  return length(a - b) < 1e-4;
}

inline bool near(const Attitude& one, const Attitude& other) {
  const QQuaternion a = quaternion_of(one);
  const QQuaternion b = quaternion_of(other);
  return (a - b).length() < 1e-4F || (a + b).length() < 1e-4F;
}

/// A headset on its own Monado, with the latest frame and grip sample. The validation layer must stay silent.
class HeadsetFixture : public testing::Test, public HeadsetListener {
 protected:
  explicit HeadsetFixture(Compositor compositor = Compositor::null) : monado(compositor) { runtime_overrides() = {}; }

  void TearDown() override {
    headset.reset();
    EXPECT_EQ(monado.validation_report(), "");
  }

  void open(HeadsetOptions options = {}) {
    options.on_grips = [this](const GripSample& sample) {
      const std::scoped_lock lock(mutex_);
      grips_ = sample;
    };
    headset.emplace(std::move(options));
  }
  void start(HeadsetOptions options = {}) {
    open(std::move(options));
    await(HeadsetState::focused);
  }
  void await(const std::function<bool()>& condition) { run_frames_until(*headset, *this, condition); }
  void await(HeadsetState state) {
    await([&] { return frame.state == state; });
  }
  void next_frame() {
    await([] { return true; });
  }

  GripSample grips() {
    const std::scoped_lock lock(mutex_);
    return grips_;
  }

  void update(const HeadsetFrame& latest) override { frame = latest; }
  void before_eye(const EyeView& /*eye*/) override { ++eyes_drawn; }

  Monado monado;
  std::optional<Headset> headset;
  HeadsetFrame frame;
  int eyes_drawn = 0;

 private:
  std::mutex mutex_;
  GripSample grips_;
};

}  // namespace cuelock::test
