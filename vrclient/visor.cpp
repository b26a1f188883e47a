#include "vrclient/visor.hpp"

#include <QCoreApplication>
#include <algorithm>
#include <thread>
#include <utility>

namespace cuelock::vrclient {

HeadsetOptions Visor::with_ring(HeadsetOptions options) {
  options.on_grips = [&ring = *ring_](const GripSample& sample) { ring.push(sample); };
  return options;
}

Visor::Visor(Club& club, HeadsetOptions options)
    : sitting_(club),
      headset_(with_ring(std::move(options))),
      hands_(sitting_, headset_, *ring_),
      scene_(headset_.window(), "VisorScene.qml", {{"visor", QVariant::fromValue(this)}}) {
  const auto item = [&](const char* name) { return scene_.root().property(name).value<QQuickItem*>(); };
  hands_.menu_pane.sheet = item("menuSheet");
  hands_.menu_pane.card = item("menuCard");
  hands_.board_pane.sheet = item("boardSheet");
  hands_.board_pane.card = item("boardCard");
  club.set_input(InputKind::vr);
}

void Visor::run() {
  while (headset_.state() != HeadsetState::exited && headset_.state() != HeadsetState::lost) {
    QCoreApplication::processEvents();
    // With no event loop running, nothing else frees what QML has finished with.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    std::this_thread::sleep_for(headset_.frame(*this));
  }
}

void Visor::update(const HeadsetFrame& frame) {
  const double seconds = std::max(0.0, frame.time - time_.value_or(frame.time));
  time_ = frame.time;
  // Offline, the balls wait for a player who has taken the headset off or is in the system's menu.
  const bool waits = frame.state != HeadsetState::focused && sitting_.club.contest().kind() != ContestKind::online;
  sitting_.begin_frame(waits ? 0 : seconds);
  hands_.update(frame, seconds);
  sitting_.end_frame(hands_.figure(), hands_.presence(), seconds);
  headset_.set_passthrough(passthrough());
  Q_EMIT roomChanged();
  if (sitting_.menu.leaving != Menu::Leaving::no && !std::exchange(exiting_, true)) headset_.request_exit();
}

void Visor::before_eye(const EyeView& eye) {
  const Frame seen = hands_.seen_from() * frame_of(eye.pose);
  eye_position_ = scene::to_qt(seen.position);
  eye_rotation_ = scene::to_qt(seen.turn);
  eye_edges_ = {static_cast<float>(eye.left), static_cast<float>(eye.right), static_cast<float>(eye.bottom),
                static_cast<float>(eye.top)};
  Q_EMIT eyeMoved();
}

}  // namespace cuelock::vrclient
