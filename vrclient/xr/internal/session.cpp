#include "vrclient/xr/internal/session.hpp"

#include <utility>

namespace cuelock::vrclient::xr {

void Session::enter(XrSessionState state) {
  switch (state) {
    case XR_SESSION_STATE_IDLE:
      state_ = leaving_ ? HeadsetState::exited : HeadsetState::idle;
      break;
    case XR_SESSION_STATE_READY: {
      const XrSessionBeginInfo info{.type = XR_TYPE_SESSION_BEGIN_INFO,
                                    .primaryViewConfigurationType = XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO};
      check(xrBeginSession(get(), &info), "xrBeginSession");
      running_ = true;
      state_ = HeadsetState::ready;
      break;
    }
    case XR_SESSION_STATE_SYNCHRONIZED:
      state_ = HeadsetState::synchronized;
      break;
    case XR_SESSION_STATE_VISIBLE:
      state_ = HeadsetState::visible;
      break;
    case XR_SESSION_STATE_FOCUSED:
      state_ = HeadsetState::focused;
      break;
    case XR_SESSION_STATE_STOPPING:
      running_ = false;
      state_ = HeadsetState::stopping;
      check(xrEndSession(get()), "xrEndSession");
      break;
    case XR_SESSION_STATE_EXITING:
      finish(HeadsetState::exited);
      break;
    case XR_SESSION_STATE_LOSS_PENDING:
      lose("The headset was disconnected.");
      break;
    default:
      break;
  }
}

void Session::request_exit() {
  if (std::exchange(leaving_, true)) return;
  // Only a running session can ask the runtime.
  if (running_) {
    check(xrRequestExitSession(get()), "xrRequestExitSession");
  } else {
    finish(HeadsetState::exited);
  }
}

void Session::lose(std::string why) {
  why_lost_ = std::move(why);
  finish(HeadsetState::lost);
}

void Session::finish(HeadsetState state) {
  running_ = false;
  state_ = state;
}

}  // namespace cuelock::vrclient::xr
