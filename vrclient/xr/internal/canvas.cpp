#include "vrclient/xr/internal/canvas.hpp"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QQuickGraphicsDevice>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickRenderTarget>
#include <QQuickWindow>
#include <algorithm>
#include <string>

#include "vrclient/xr/headset_unavailable.hpp"

namespace cuelock::vrclient::xr {
namespace {

constexpr std::pair quick3d_opengl_version{3, 3};

}  // namespace

Canvas::Canvas()
    : control_(std::make_unique<QQuickRenderControl>()), window_(std::make_unique<QQuickWindow>(control_.get())) {
  window_->setColor(Qt::transparent);
}

Canvas::~Canvas() {
  make_current();
  // The render control frees the scene graph through its window, so it goes first.
  control_.reset();
}

void Canvas::start_opengl(std::pair<int, int> least_version) {
  const auto version = std::max(least_version, quick3d_opengl_version);
  const auto require = [&](bool met) {
    if (met) return;
    throw HeadsetUnavailable(HeadsetUnavailable::Cause::graphics,
                             "VR needs OpenGL " + std::to_string(version.first) + "." + std::to_string(version.second) +
                                 ", which could not be started. Check the graphics driver.");
  };

  QSurfaceFormat format;
  format.setRenderableType(QSurfaceFormat::OpenGL);
  format.setProfile(QSurfaceFormat::CoreProfile);
  format.setVersion(version.first, version.second);
  auto context = std::make_unique<QOpenGLContext>();
  context->setFormat(format);
  require(context->create() && context->format().version() >= version);
  surface_ = std::make_unique<QOffscreenSurface>();
  surface_->setFormat(context->format());
  surface_->create();
  require(context->makeCurrent(surface_.get()));
  context_ = std::move(context);

  window_->setFormat(context_->format());
  window_->setGraphicsDevice(QQuickGraphicsDevice::fromOpenGLContext(context_.get()));
  require(control_->initialize());
  make_current();
}

void Canvas::set_size(QSize size) {
  size_ = size;
  make_current();
  QOpenGLExtraFunctions& gl = *context_->extraFunctions();
  gl.glGenTextures(1, &texture_);
  gl.glBindTexture(GL_TEXTURE_2D, texture_);
  gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width(), size.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  gl.glGenFramebuffers(1, &source_framebuffer_);
  gl.glGenFramebuffers(1, &target_framebuffer_);

  window_->setGeometry({QPoint(), size});
  window_->contentItem()->setSize(size);
  window_->setRenderTarget(QQuickRenderTarget::fromOpenGLTexture(texture_, size));
}

void Canvas::make_current() {
  if (context_) context_->makeCurrent(surface_.get());
}

void Canvas::draw() {
  control_->polishItems();
  control_->beginFrame();
  control_->sync();
  control_->render();
  control_->endFrame();
  make_current();
}

void Canvas::copy_to(std::uint32_t texture) {
  QOpenGLExtraFunctions& gl = *context_->extraFunctions();
  gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, source_framebuffer_);
  gl.glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
  gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target_framebuffer_);
  gl.glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  // The drawing is sRGB already, and must not be encoded a second time.
  gl.glDisable(GL_FRAMEBUFFER_SRGB);
  gl.glDisable(GL_SCISSOR_TEST);
  gl.glBlitFramebuffer(0, 0, size_.width(), size_.height(), 0, 0, size_.width(), size_.height(), GL_COLOR_BUFFER_BIT,
                       GL_NEAREST);
  gl.glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

QImage Canvas::read(std::uint32_t texture) {
  QOpenGLExtraFunctions& gl = *context_->extraFunctions();
  QImage picture(size_, QImage::Format_RGBA8888_Premultiplied);
  gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, target_framebuffer_);
  gl.glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  gl.glReadPixels(0, 0, size_.width(), size_.height(), GL_RGBA, GL_UNSIGNED_BYTE, picture.bits());
  gl.glBindFramebuffer(GL_FRAMEBUFFER, 0);
  // OpenGL's first row is the bottom one.
  return picture.mirrored();
}

}  // namespace cuelock::vrclient::xr
