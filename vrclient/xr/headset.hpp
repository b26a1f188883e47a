#pragma once

#include <QImage>
#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "vrclient/xr/headset_device.hpp"
#include "vrclient/xr/headset_frame.hpp"
#include "vrclient/xr/headset_options.hpp"
#include "vrclient/xr/headset_unavailable.hpp"

class QQuickWindow;

namespace cuelock::vrclient {

/// Chooses the Qt platform and graphics interface that a `Headset` needs, which also suit a desktop window.
/// Call it before making the `QGuiApplication`.
void prepare_qt_for_headset();

/// Whether a runtime answers and has a headset. Any thread may ask, while there is no `Headset`. It may take seconds.
bool headset_present();

class HeadsetListener {
 public:
  virtual ~HeadsetListener() = default;
  /// Called in every `Headset::frame`, whatever the state, and again if drawing loses the session.
  /// Move the scene here.
  virtual void update(const HeadsetFrame& frame) = 0;
  /// Called after `update` for each eye of a frame that is drawn: set the camera here.
  virtual void before_eye(const EyeView& eye) = 0;
};

/// The bytes that the compositor was given: sRGB, with premultiplied alpha.
struct EyePictures {
  QImage left;
  QImage right;
};

/// An OpenXR session that shows a Qt Quick window. There is one at a time, and it is used on the GUI thread.
class Headset : public HeadsetDevice {
 public:
  /// Throws `HeadsetUnavailable`. Later faults of the runtime never throw. They cost a frame, or end in
  /// `HeadsetState::lost` if the runtime has gone or keeps failing.
  explicit Headset(HeadsetOptions options = {});
  ~Headset() override;
  Headset(const Headset&) = delete;
  Headset& operator=(const Headset&) = delete;

  /// The size of one eye, and cleared to transparent black. Put the scene in its `contentItem()`, and destroy the
  /// scene before this object. Its colours reach the compositor unchanged, as sRGB. So does the depth of a `View3D`
  /// that is drawn as an `Underlay`.
  QQuickWindow& window();

  /// Handles the runtime's events, waits for the display if the session is running, and calls the listener.
  /// Returns how long to leave before the next call, which is zero while the display sets the pace.
  [[nodiscard]] std::chrono::milliseconds frame(HeadsetListener& listener);

  HeadsetState state() const;
  /// A sentence for the player, once the state is `lost`.
  const std::string& why_lost() const;
  /// Keep calling `frame` until the state is `exited` or `lost`.
  void request_exit();

  HeadsetFacts facts() const override;

  /// False, once, if the runtime or the GPU refuses, which leaves the picture as it was.
  bool set_picture(PictureSettings picture);
  /// Draws the window for nobody to see, so that its shaders are compiled before they are needed.
  void draw_unseen();

  bool offers_passthrough() const override;
  /// Shows the real room wherever the window is transparent, from the next frame submitted. Ignored if not offered.
  void set_passthrough(bool on);

  void pulse(HandSide hand, double amplitude, double seconds) override;

  /// Reads back the next frame drawn, which stalls it. `take_pictures` then gives it once.
  void request_pictures();
  std::optional<EyePictures> take_pictures();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cuelock::vrclient
