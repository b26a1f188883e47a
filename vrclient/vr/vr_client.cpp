#include "vrclient/vr/vr_client.hpp"

#include <QCoreApplication>
#include <algorithm>
#include <thread>
#include <utility>

#include "vrclient/session/shown_appearance.hpp"
#include "vrclient/vr/warm_up.hpp"

namespace cuelock::vrclient {
namespace {

constexpr double seated_eye_height = 1.2;  ///< m

PictureSettings picture_settings(const Preferences& chosen) {
  return {chosen.render_scale, chosen.appearance.quality == scene::Quality::low ? 2 : 4};
}

}  // namespace

HeadsetOptions VrClient::completed(HeadsetOptions options) {
  options.on_grips = [&ring = *ring_](const GripSample& sample) { ring.push(sample); };
  const Preferences& chosen = view_.session.preferences();
  // A render scale that the GPU refuses must not keep the player from the menu where it is changed.
  options.picture = picture_settings(chosen);
  options.picture.scale = std::min(options.picture.scale, 1.0);
  if (chosen.seated) options.eye_height = seated_eye_height;
  return options;
}

VrClient::VrClient(GameSession& session, HeadsetOptions options, const std::filesystem::path& home)
    : view_(session),
      headset_(completed(std::move(options))),
      controls_(view_.menu, view_.panels.focus(), headset_, mouse_, *ring_, home,
                QCoreApplication::applicationVersion().toStdString()),
      scene_(headset_.window(), "VrScene.qml", {{"client", QVariant::fromValue(this)}}) {
  session.set_input(InputKind::vr);
}

void VrClient::setMenuItems(QQuickItem* sheet, QQuickItem* card) {
  menu_sheet_.item = sheet;
  menu_sheet_.card = card;
  controls_.panels().menu.sheet = &menu_sheet_;
}

void VrClient::setBoardItems(QQuickItem* sheet, QQuickItem* card) {
  board_sheet_.item = sheet;
  board_sheet_.card = card;
  controls_.panels().board.sheet = &board_sheet_;
}

void VrClient::run() {
  while (headset_.state() != HeadsetState::exited && headset_.state() != HeadsetState::lost) {
    QCoreApplication::processEvents();
    // With no event loop running, nothing else frees what QML has finished with.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    std::this_thread::sleep_for(headset_.frame(*this));
  }
}

void VrClient::update(const HeadsetFrame& frame) {
  const double seconds = controls_.elapsed(frame);
  view_.begin_frame(controls_.holds_play(frame) ? 0 : seconds);
  const PlayerAvatar avatar = controls_.update(frame, seconds);
  view_.show_frame(avatar, controls_.presence(avatar), seconds);
  Q_EMIT roomChanged();
  follow_picture_settings();
  if (view_.menu.leaving != Menu::Leaving::no && !std::exchange(exiting_, true)) headset_.request_exit();
}

void VrClient::follow_picture_settings() {
  headset_.set_passthrough(passthrough());
  // An underlay has no background of its own.
  headset_.window().setColor(passthrough() ? QColor(Qt::transparent) : QColor(0x14, 0x16, 0x1a));
  if (!headset_.set_picture(picture_settings(view_.session.preferences()))) {
    view_.session.notices.show("The GPU has no room for a picture of that size. Lower the render scale.");
  }
  const scene::Appearance appearance = shown_appearance(view_.session);
  if (std::exchange(warmed_for_, appearance) != appearance) warm_up(headset_, scene_.root());
}

void VrClient::before_eye(const EyeView& eye) {
  const Frame seen = controls_.locomotion().seen_from() * frame_of(eye.pose);
  eye_position_ = scene::to_qt(seen.position);
  eye_rotation_ = scene::to_qt(seen.turn);
  eye_edges_ = {static_cast<float>(eye.left), static_cast<float>(eye.right), static_cast<float>(eye.bottom),
                static_cast<float>(eye.top)};
  Q_EMIT eyeMoved();
}

}  // namespace cuelock::vrclient
