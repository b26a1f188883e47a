#include "vrclient/browser/page_game.hpp"

#include <algorithm>

#include "vrclient/presentation/desk_readout.hpp"

namespace cuelock::vrclient {
namespace {

/// A longer gap between frames was a pause, and the balls must not leap through it.
constexpr double longest_frame_s = 1;

}  // namespace

PageGame::PageGame(const Start& start, BrowserControls& browser, scene::TableStage& stage)
    : session(start.home, InputKind::desktop), view(session, &browser), start_(start), stage_(stage) {
  Preferences& chosen = session.preferences();
  const bool first_visit = chosen.server == Preferences().server;
  if (first_visit) chosen.appearance.quality = start.small_gpu ? scene::Quality::low : scene::Quality::medium;
  chosen.server = start.server;
  // A browser grants it only to a click.
  chosen.full_screen = false;
  if (start.touch) desk.expect_touch();
}

void PageGame::flat_frame(double seconds) {
  seconds = std::min(seconds, longest_frame_s);
  view.begin_frame(seconds);
  desk.advance(seconds);
  const PlayerAvatar avatar = desk_avatar(desk);
  ears_ = avatar.eyes;
  view.end_frame(stage_, avatar, desk_presence(desk), seconds);
}

void PageGame::unseen_frame(double seconds) {
  view.begin_frame(session.current.match().kind() == MatchKind::bot ? 0 : seconds);
  view.sounds.follow(session, ears_);
}

void PageGame::enter_vr(HeadsetDevice& headset, PanelMouse& mouse, const PanelSheet& menu_sheet,
                        const PanelSheet& board_sheet) {
  leave_vr();
  desk.gesture.cancel();
  vr_ = std::make_unique<InHeadset>(*this, headset, mouse);
  vr_->controls.panels().menu.sheet = &menu_sheet;
  vr_->controls.panels().board.sheet = &board_sheet;
  session.set_input(InputKind::vr);
  view.menu.open();
}

void PageGame::vr_frame(const HeadsetFrame& frame) {
  if (!vr_) return;
  VrControls& controls = vr_->controls;
  vr_->grips.add({frame.time, {frame.hands.left.grip, frame.hands.right.grip}},
                 [this](const GripSample& sample) { vr_->samples.push(sample); });
  const double seconds = std::min(controls.elapsed(frame), longest_frame_s);
  view.begin_frame(controls.holds_play(frame) ? 0 : seconds);
  const PlayerAvatar avatar = controls.update(frame, seconds);
  ears_ = avatar.eyes;
  view.end_frame(stage_, avatar, controls.presence(avatar), seconds);
}

void PageGame::leave_vr() {
  if (!vr_) return;
  // Some pages are only for a headset.
  view.menu.close();
  vr_.reset();
  session.set_input(InputKind::desktop);
  view.menu.open();
}

}  // namespace cuelock::vrclient
