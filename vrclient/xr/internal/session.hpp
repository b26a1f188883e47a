#pragma once

#include <string>

#include "vrclient/xr/headset_frame.hpp"
#include "vrclient/xr/internal/call.hpp"

namespace cuelock::vrclient::xr {

/// The session's life cycle.
class Session {
 public:
  explicit Session(Handle<XrSession> handle) : handle_(std::move(handle)) {}

  XrSession get() const { return handle_.get(); }
  HeadsetState state() const { return state_; }
  /// Begun and not yet ended, so the runtime expects frames.
  bool running() const { return running_; }
  bool over() const { return state_ == HeadsetState::exited || state_ == HeadsetState::lost; }
  const std::string& why_lost() const { return why_lost_; }

  /// Follows the runtime into a state, and begins or ends the session as that demands.
  void enter(XrSessionState state);
  void request_exit();
  void lose(std::string why);

 private:
  void finish(HeadsetState state);

  Handle<XrSession> handle_;
  HeadsetState state_ = HeadsetState::idle;
  bool running_ = false;
  bool leaving_ = false;
  std::string why_lost_;
};

}  // namespace cuelock::vrclient::xr
