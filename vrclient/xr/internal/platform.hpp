#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "vrclient/xr/internal/instance.hpp"

// All that depends on the operating system and its window system. Each platform implements it in one file, such as
// `xr/platform_linux_glx.cpp`.
namespace cuelock::vrclient::xr {

extern const char* const opengl_extension;
extern const char* const clock_extension;

/// Major and minor. The runtime must be asked this before it will make a session.
std::pair<int, int> least_opengl_version(const Instance& instance);
/// A session on the current OpenGL context.
Handle<XrSession> create_opengl_session(const Instance& instance);
std::vector<std::uint32_t> opengl_textures(XrSwapchain swapchain);

/// Relates the runtime's time to `headset_clock`. Any thread may use it.
class Clock {
 public:
  explicit Clock(const Instance& instance);
  XrTime now() const;
  double seconds(XrTime time) const;

 private:
  XrInstance instance_;
  PFN_xrVoidFunction to_runtime_;
  PFN_xrVoidFunction from_runtime_;
};

}  // namespace cuelock::vrclient::xr
