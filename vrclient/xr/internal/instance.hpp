#pragma once

#include <string>

#include "vrclient/xr/internal/call.hpp"

namespace cuelock::vrclient::xr {

/// The connection to the runtime, and the headset that it drives.
class Instance {
 public:
  /// Throws `HeadsetUnavailable` for what the player can mend.
  explicit Instance(bool headless);

  XrInstance get() const { return handle_.get(); }
  XrSystemId system() const { return system_; }
  bool has_local_floor() const { return has_local_floor_; }
  const std::string& description() const { return description_; }

  XrPath path(const std::string& text) const;
  /// False once no event is waiting.
  bool poll(XrEventDataBuffer& event) const;
  Handle<XrSession> create_session(const void* graphics_binding) const;

  /// An extension's function, which the loader does not export.
  template <class Function>
  Function function(const char* name) const {
    PFN_xrVoidFunction found = nullptr;
    check(xrGetInstanceProcAddr(get(), name, &found), name);
    return reinterpret_cast<Function>(found);
  }

 private:
  void find_headset();

  Handle<XrInstance> handle_{nullptr, xrDestroyInstance};
  XrSystemId system_ = XR_NULL_SYSTEM_ID;
  bool has_local_floor_ = false;
  std::string description_;
};

}  // namespace cuelock::vrclient::xr
