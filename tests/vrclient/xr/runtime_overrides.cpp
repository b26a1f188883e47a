#include "tests/vrclient/xr/runtime_overrides.hpp"

#include <cstdint>
#include <span>

namespace cuelock::test {

RuntimeOverrides& runtime_overrides() {
  static RuntimeOverrides only;
  return only;
}

// The linker's --wrap sends the layer's calls to staged_NAME, and real_NAME to the loader.
#define CUELOCK_STAGE(name)                        \
  decltype(name) real_##name asm("__real_" #name); \
  decltype(name) staged_##name asm("__wrap_" #name)

CUELOCK_STAGE(xrPollEvent);
XrResult staged_xrPollEvent(XrInstance instance, XrEventDataBuffer* event) {
  if (runtime_overrides().events.empty()) return real_xrPollEvent(instance, event);
  *event = runtime_overrides().events.front();
  runtime_overrides().events.pop_front();
  return XR_SUCCESS;
}

CUELOCK_STAGE(xrEnumerateInstanceExtensionProperties);
XrResult staged_xrEnumerateInstanceExtensionProperties(const char* layer, std::uint32_t capacity, std::uint32_t* count,
                                                       XrExtensionProperties* extensions) {
  const XrResult result = real_xrEnumerateInstanceExtensionProperties(layer, capacity, count, extensions);
  for (XrExtensionProperties& extension : std::span(extensions, capacity)) {
    if (extension.extensionName == runtime_overrides().hidden_extension) extension.extensionName[0] = '\0';
  }
  return result;
}

CUELOCK_STAGE(xrGetSystem);
XrResult staged_xrGetSystem(XrInstance instance, const XrSystemGetInfo* info, XrSystemId* system) {
  return runtime_overrides().hide_headset ? XR_ERROR_FORM_FACTOR_UNAVAILABLE : real_xrGetSystem(instance, info, system);
}

CUELOCK_STAGE(xrEnumerateEnvironmentBlendModes);
XrResult staged_xrEnumerateEnvironmentBlendModes(XrInstance instance, XrSystemId system, XrViewConfigurationType views,
                                                 std::uint32_t capacity, std::uint32_t* count,
                                                 XrEnvironmentBlendMode* modes) {
  const XrResult result = real_xrEnumerateEnvironmentBlendModes(instance, system, views, capacity, count, modes);
  if (runtime_overrides().offer_alpha_blend) {
    if (capacity > *count) modes[*count] = XR_ENVIRONMENT_BLEND_MODE_ALPHA_BLEND;
    ++*count;
  }
  return result;
}

CUELOCK_STAGE(xrBeginSession);
XrResult staged_xrBeginSession(XrSession session, const XrSessionBeginInfo* info) {
  runtime_overrides().session = session;
  ++runtime_overrides().begins;
  return runtime_overrides().absorb_begin_and_end ? XR_SUCCESS : real_xrBeginSession(session, info);
}

CUELOCK_STAGE(xrEndSession);
XrResult staged_xrEndSession(XrSession session) {
  ++runtime_overrides().ends;
  return runtime_overrides().absorb_begin_and_end ? XR_SUCCESS : real_xrEndSession(session);
}

CUELOCK_STAGE(xrEndFrame);
XrResult staged_xrEndFrame(XrSession session, const XrFrameEndInfo* info) {
  runtime_overrides().last_blend_mode = info->environmentBlendMode;
  if (info->layerCount > 0) runtime_overrides().last_layer_flags = info->layers[0]->layerFlags;
  XrFrameEndInfo passed = *info;
  if (runtime_overrides().offer_alpha_blend) passed.environmentBlendMode = XR_ENVIRONMENT_BLEND_MODE_OPAQUE;
  return real_xrEndFrame(session, &passed);
}

CUELOCK_STAGE(xrApplyHapticFeedback);
XrResult staged_xrApplyHapticFeedback(XrSession session, const XrHapticActionInfo* info,
                                      const XrHapticBaseHeader* feedback) {
  runtime_overrides().pulses.push_back(*reinterpret_cast<const XrHapticVibration*>(feedback));
  return real_xrApplyHapticFeedback(session, info, feedback);
}

}  // namespace cuelock::test
