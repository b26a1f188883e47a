#pragma once

#include <array>
#include <optional>

#include "vrclient/xr/headset.hpp"
#include "vrclient/xr/internal/canvas.hpp"
#include "vrclient/xr/internal/instance.hpp"
#include "vrclient/xr/internal/swapchain.hpp"

namespace cuelock::vrclient::xr {

/// Takes frames to the compositor. Each is `begin_frame`, `locate_eyes`, `end_frame`.
class Display {
 public:
  Display(const Instance& instance, XrSession session, Canvas& canvas, double resolution_scale);

  /// Waits for the display, and returns when the frame will be seen.
  XrTime begin_frame();
  /// False when nothing is to be drawn: the frame would not be seen, or the head cannot be found.
  bool locate_eyes(XrSpace room);
  void end_frame(XrSpace room, HeadsetListener& listener);

  bool offers_passthrough() const;
  void set_passthrough(bool on) { passthrough_ = on && offers_passthrough(); }

  void request_pictures();
  std::optional<EyePictures> take_pictures();

 private:
  XrCompositionLayerProjectionView draw_eye(int index, HeadsetListener& listener, QImage* picture);
  bool offers(XrEnvironmentBlendMode mode) const;
  XrEnvironmentBlendMode blend_mode() const;

  XrSession session_;
  Canvas& canvas_;
  XrExtent2Di size_;
  std::array<Swapchain, 2> swapchains_;
  std::vector<XrEnvironmentBlendMode> blend_modes_;
  bool passthrough_ = false;

  XrFrameState frame_{};
  std::array<XrView, 2> eyes_{};
  bool drawing_ = false;

  bool pictures_wanted_ = false;
  std::optional<EyePictures> pictures_;
};

}  // namespace cuelock::vrclient::xr
