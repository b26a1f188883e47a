#include "vrclient/xr/internal/display.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "vrclient/xr/internal/room.hpp"

namespace cuelock::vrclient::xr {
namespace {

constexpr XrViewConfigurationType stereo = XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO;

/// One size serves both eyes, since one window draws them.
XrExtent2Di eye_size(const Instance& instance, double scale) {
  const auto views =
      enumerate("xrEnumerateViewConfigurationViews", XrViewConfigurationView{XR_TYPE_VIEW_CONFIGURATION_VIEW},
                xrEnumerateViewConfigurationViews, instance.get(), instance.system(), stereo);
  const auto scaled = [&](std::uint32_t recommended, std::uint32_t most) {
    return static_cast<std::int32_t>(std::fmin(std::fmax(std::round(scale * recommended), 1), most));
  };
  const XrViewConfigurationView& view = views.at(0);
  return {scaled(view.recommendedImageRectWidth, view.maxImageRectWidth),
          scaled(view.recommendedImageRectHeight, view.maxImageRectHeight)};
}

}  // namespace

Display::Display(const Instance& instance, XrSession session, Canvas& canvas, double resolution_scale)
    : session_(session),
      canvas_(canvas),
      size_(eye_size(instance, resolution_scale)),
      swapchains_{Swapchain(session, size_), Swapchain(session, size_)},
      blend_modes_(enumerate("xrEnumerateEnvironmentBlendModes", XR_ENVIRONMENT_BLEND_MODE_OPAQUE,
                             xrEnumerateEnvironmentBlendModes, instance.get(), instance.system(), stereo)) {
  canvas_.set_size({size_.width, size_.height});
}

XrTime Display::begin_frame() {
  const XrFrameWaitInfo wait{XR_TYPE_FRAME_WAIT_INFO};
  frame_ = {XR_TYPE_FRAME_STATE};
  check(xrWaitFrame(session_, &wait, &frame_), "xrWaitFrame");
  canvas_.make_current();
  const XrFrameBeginInfo begin{XR_TYPE_FRAME_BEGIN_INFO};
  check(xrBeginFrame(session_, &begin), "xrBeginFrame");
  return frame_.predictedDisplayTime;
}

bool Display::locate_eyes(XrSpace room) {
  drawing_ = false;
  if (frame_.shouldRender == XR_FALSE) return false;

  const XrViewLocateInfo info{XR_TYPE_VIEW_LOCATE_INFO, nullptr, stereo, frame_.predictedDisplayTime, room};
  XrViewState state{XR_TYPE_VIEW_STATE};
  std::uint32_t count = 0;
  eyes_.fill({XR_TYPE_VIEW});
  check(xrLocateViews(session_, &info, &state, 2, &count, eyes_.data()), "xrLocateViews");
  const XrViewStateFlags valid = XR_VIEW_STATE_POSITION_VALID_BIT | XR_VIEW_STATE_ORIENTATION_VALID_BIT;
  drawing_ = (state.viewStateFlags & valid) == valid;
  return drawing_;
}

void Display::end_frame(XrSpace room, HeadsetListener& listener) {
  std::array<XrCompositionLayerProjectionView, 2> views{};
  if (drawing_) {
    EyePictures* pictures = std::exchange(pictures_wanted_, false) ? &pictures_.emplace() : nullptr;
    views[0] = draw_eye(0, listener, pictures != nullptr ? &pictures->left : nullptr);
    views[1] = draw_eye(1, listener, pictures != nullptr ? &pictures->right : nullptr);
  }
  const XrCompositionLayerProjection projection{
      .type = XR_TYPE_COMPOSITION_LAYER_PROJECTION,
      .layerFlags = passthrough_ ? XR_COMPOSITION_LAYER_BLEND_TEXTURE_SOURCE_ALPHA_BIT : 0,
      .space = room,
      .viewCount = views.size(),
      .views = views.data()};
  const auto* layer = reinterpret_cast<const XrCompositionLayerBaseHeader*>(&projection);
  const XrFrameEndInfo info{.type = XR_TYPE_FRAME_END_INFO,
                            .displayTime = frame_.predictedDisplayTime,
                            .environmentBlendMode = blend_mode(),
                            .layerCount = drawing_ ? 1U : 0U,
                            .layers = drawing_ ? &layer : nullptr};
  canvas_.make_current();
  check(xrEndFrame(session_, &info), "xrEndFrame");
}

XrCompositionLayerProjectionView Display::draw_eye(int index, HeadsetListener& listener, QImage* picture) {
  const XrView& eye = eyes_[index];
  listener.before_eye({.index = index,
                       .pose = room_pose(eye.pose),
                       .left = std::tan(eye.fov.angleLeft),
                       .right = std::tan(eye.fov.angleRight),
                       .bottom = std::tan(eye.fov.angleDown),
                       .top = std::tan(eye.fov.angleUp)});
  canvas_.draw();

  const Swapchain& swapchain = swapchains_[index];
  const std::uint32_t texture = swapchain.acquire();
  canvas_.copy_to(texture);
  if (picture != nullptr) *picture = canvas_.read(texture);
  swapchain.release();
  return {XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW, nullptr, eye.pose, eye.fov, swapchain.whole_image()};
}

bool Display::offers(XrEnvironmentBlendMode mode) const {
  return std::find(blend_modes_.begin(), blend_modes_.end(), mode) != blend_modes_.end();
}

bool Display::offers_passthrough() const {
  return offers(XR_ENVIRONMENT_BLEND_MODE_ALPHA_BLEND);
}

XrEnvironmentBlendMode Display::blend_mode() const {
  if (passthrough_) return XR_ENVIRONMENT_BLEND_MODE_ALPHA_BLEND;
  // See-through glasses cannot be opaque.
  return offers(XR_ENVIRONMENT_BLEND_MODE_OPAQUE) ? XR_ENVIRONMENT_BLEND_MODE_OPAQUE : blend_modes_.at(0);
}

void Display::request_pictures() {
  pictures_.reset();
  pictures_wanted_ = true;
}

std::optional<EyePictures> Display::take_pictures() {
  return std::exchange(pictures_, std::nullopt);
}

}  // namespace cuelock::vrclient::xr
