#include "vrclient/xr/internal/swapchain.hpp"

#include <algorithm>

#include "vrclient/xr/headset_unavailable.hpp"
#include "vrclient/xr/internal/platform.hpp"

namespace cuelock::vrclient::xr {
namespace {

/// `GL_SRGB8_ALPHA8`. A compositor takes any other 8-bit format to hold linear light.
constexpr std::int64_t srgb_format = 0x8C43;

}  // namespace

Swapchain::Swapchain(XrSession session, XrExtent2Di size) : size_(size) {
  const auto formats = enumerate("xrEnumerateSwapchainFormats", std::int64_t{}, xrEnumerateSwapchainFormats, session);
  if (std::find(formats.begin(), formats.end(), srgb_format) == formats.end()) {
    throw HeadsetUnavailable(HeadsetUnavailable::Cause::graphics, "The VR runtime takes no sRGB pictures from OpenGL.");
  }
  const XrSwapchainCreateInfo info{.type = XR_TYPE_SWAPCHAIN_CREATE_INFO,
                                   .usageFlags = XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT |
                                                 XR_SWAPCHAIN_USAGE_TRANSFER_DST_BIT | XR_SWAPCHAIN_USAGE_SAMPLED_BIT,
                                   .format = srgb_format,
                                   .sampleCount = 1,
                                   .width = static_cast<std::uint32_t>(size.width),
                                   .height = static_cast<std::uint32_t>(size.height),
                                   .faceCount = 1,
                                   .arraySize = 1,
                                   .mipCount = 1};
  XrSwapchain created = XR_NULL_HANDLE;
  check(xrCreateSwapchain(session, &info, &created), "xrCreateSwapchain");
  handle_.reset(created);
  textures_ = opengl_textures(created);
}

std::uint32_t Swapchain::acquire() const {
  const XrSwapchainImageAcquireInfo info{XR_TYPE_SWAPCHAIN_IMAGE_ACQUIRE_INFO};
  std::uint32_t index = 0;
  check(xrAcquireSwapchainImage(handle_.get(), &info, &index), "xrAcquireSwapchainImage");
  const XrSwapchainImageWaitInfo wait{.type = XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO, .timeout = XR_INFINITE_DURATION};
  check(xrWaitSwapchainImage(handle_.get(), &wait), "xrWaitSwapchainImage");
  return textures_.at(index);
}

void Swapchain::release() const {
  const XrSwapchainImageReleaseInfo info{XR_TYPE_SWAPCHAIN_IMAGE_RELEASE_INFO};
  check(xrReleaseSwapchainImage(handle_.get(), &info), "xrReleaseSwapchainImage");
}

}  // namespace cuelock::vrclient::xr
