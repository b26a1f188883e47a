#pragma once

#include <QImage>
#include <QSize>
#include <cstdint>
#include <memory>
#include <utility>

class QOffscreenSurface;
class QOpenGLContext;
class QQuickRenderControl;
class QQuickWindow;

namespace cuelock::vrclient::xr {

/// A Qt Quick window that draws on demand, with its OpenGL context.
///
/// It draws into one texture of its own, which is then copied. Pointing Qt at each swapchain image in turn would make
/// it free and allocate a depth buffer for every eye of every frame.
class Canvas {
 public:
  Canvas();
  ~Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  QQuickWindow& window() { return *window_; }

  /// Leaves the context current. Throws `HeadsetUnavailable`.
  void start_opengl(std::pair<int, int> least_version);
  /// Once, between `start_opengl` and the first `draw`.
  void set_size(QSize size);
  /// Does nothing before `start_opengl`.
  void make_current();

  void draw();
  /// Copies the last drawing, byte for byte, to a texture of the same size.
  void copy_to(std::uint32_t texture);
  QImage read(std::uint32_t texture);

 private:
  std::unique_ptr<QOffscreenSurface> surface_;
  std::unique_ptr<QOpenGLContext> context_;
  std::unique_ptr<QQuickRenderControl> control_;
  std::unique_ptr<QQuickWindow> window_;
  QSize size_;
  // These go with the context, which shares nothing.
  std::uint32_t texture_ = 0;
  std::uint32_t source_framebuffer_ = 0;
  std::uint32_t target_framebuffer_ = 0;
};

}  // namespace cuelock::vrclient::xr
