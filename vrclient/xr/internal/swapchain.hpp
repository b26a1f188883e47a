#pragma once

#include <cstdint>
#include <vector>

#include "vrclient/xr/internal/call.hpp"

namespace cuelock::vrclient::xr {

/// One eye's ring of sRGB textures. The OpenGL context must be current for every call.
class Swapchain {
 public:
  Swapchain(XrSession session, XrExtent2Di size);

  /// Waits until the compositor has done with the next texture, and returns it.
  std::uint32_t acquire() const;
  void release() const;
  XrSwapchainSubImage whole_image() const { return {handle_.get(), {{0, 0}, size_}, 0}; }

 private:
  XrExtent2Di size_;
  Handle<XrSwapchain> handle_{nullptr, xrDestroySwapchain};
  std::vector<std::uint32_t> textures_;
};

}  // namespace cuelock::vrclient::xr
