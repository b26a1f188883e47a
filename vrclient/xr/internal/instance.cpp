#include "vrclient/xr/internal/instance.hpp"

#include <QByteArray>
#include <algorithm>
#include <string_view>

#include "vrclient/xr/headset_unavailable.hpp"
#include "vrclient/xr/internal/platform.hpp"

namespace cuelock::vrclient::xr {
namespace {

using Cause = HeadsetUnavailable::Cause;

/// Newer than the headers of Debian 12.
constexpr const char* local_floor_extension = "XR_EXT_local_floor";

std::vector<XrExtensionProperties> offered_extensions() {
  // The loader otherwise prints several lines of its own when there is no runtime.
  if (!qEnvironmentVariableIsSet("XR_LOADER_DEBUG")) qputenv("XR_LOADER_DEBUG", "none");
  try {
    return enumerate("xrEnumerateInstanceExtensionProperties", XrExtensionProperties{XR_TYPE_EXTENSION_PROPERTIES},
                     xrEnumerateInstanceExtensionProperties, nullptr);
  } catch (const Failure&) {
    // Loaders differ in the error that they give for this.
    throw HeadsetUnavailable(Cause::no_runtime,
                             "No OpenXR runtime was found. Install one, such as SteamVR, Monado or WiVRn, and make it "
                             "the active runtime.");
  }
}

}  // namespace

Instance::Instance(bool headless) {
  const auto offered = offered_extensions();
  const auto offers = [&](std::string_view name) {
    return std::any_of(offered.begin(), offered.end(), [&](const auto& each) { return each.extensionName == name; });
  };
  std::vector<const char*> extensions{clock_extension, headless ? XR_MND_HEADLESS_EXTENSION_NAME : opengl_extension};
  for (const char* name : extensions) {
    if (offers(name)) continue;
    throw HeadsetUnavailable(Cause::missing_extension, std::string("The OpenXR runtime lacks ") + name +
                                                           ", which Cuelock needs. Update it, or choose another.");
  }
  has_local_floor_ = offers(local_floor_extension);
  if (has_local_floor_) extensions.push_back(local_floor_extension);

  const XrInstanceCreateInfo info{
      .type = XR_TYPE_INSTANCE_CREATE_INFO,
      .applicationInfo = {"Cuelock", 1, "", 0, XR_MAKE_VERSION(1, 0, 0)},
      .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
      .enabledExtensionNames = extensions.data(),
  };
  XrInstance created = XR_NULL_HANDLE;
  const XrResult result = xrCreateInstance(&info, &created);
  if (result == XR_ERROR_RUNTIME_UNAVAILABLE || result == XR_ERROR_RUNTIME_FAILURE ||
      result == XR_ERROR_INITIALIZATION_FAILED) {
    throw HeadsetUnavailable(Cause::no_runtime, "The OpenXR runtime is installed but does not answer. Start it first.");
  }
  check(result, "xrCreateInstance");
  handle_.reset(created);
  find_headset();
}

void Instance::find_headset() {
  XrInstanceProperties runtime{XR_TYPE_INSTANCE_PROPERTIES};
  check(xrGetInstanceProperties(get(), &runtime), "xrGetInstanceProperties");
  const std::string runtime_name = runtime.runtimeName;

  const XrSystemGetInfo info{.type = XR_TYPE_SYSTEM_GET_INFO, .formFactor = XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
  const XrResult result = xrGetSystem(get(), &info, &system_);
  if (result == XR_ERROR_FORM_FACTOR_UNAVAILABLE || result == XR_ERROR_FORM_FACTOR_UNSUPPORTED) {
    throw HeadsetUnavailable(Cause::no_headset,
                             runtime_name + " finds no headset. Check that it is connected and switched on.");
  }
  check(result, "xrGetSystem");

  XrSystemProperties device{XR_TYPE_SYSTEM_PROPERTIES};
  check(xrGetSystemProperties(get(), system_, &device), "xrGetSystemProperties");
  description_ = device.systemName + (" on " + runtime_name);
}

XrPath Instance::path(const std::string& text) const {
  XrPath found = XR_NULL_PATH;
  check(xrStringToPath(get(), text.c_str(), &found), "xrStringToPath");
  return found;
}

bool Instance::poll(XrEventDataBuffer& event) const {
  event = {XR_TYPE_EVENT_DATA_BUFFER};
  return check(xrPollEvent(get(), &event), "xrPollEvent") != XR_EVENT_UNAVAILABLE;
}

Handle<XrSession> Instance::create_session(const void* graphics_binding) const {
  const XrSessionCreateInfo info{.type = XR_TYPE_SESSION_CREATE_INFO, .next = graphics_binding, .systemId = system_};
  XrSession created = XR_NULL_HANDLE;
  check(xrCreateSession(get(), &info, &created), "xrCreateSession");
  return {created, xrDestroySession};
}

}  // namespace cuelock::vrclient::xr
