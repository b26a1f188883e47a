#pragma once

#include "vrclient/browser/hud.hpp"
#include "vrclient/controls/touch_controls.hpp"
#include "vrclient/presentation/replay_scrubber.hpp"
#include "vrclient/presentation/session_view.hpp"
#include "vrclient/vr_play/frame_rate_grips.hpp"
#include "vrclient/vr_play/vr_controls.hpp"

namespace cuelock::vrclient {

/// The client in a page: flat, or in a headset. It has no clock, and does nothing between the calls for its frames.
class PageGame {
 public:
  struct Start {
    std::filesystem::path home;
    std::string server;  ///< "HOST:PORT". A page may connect to no other.
    std::string version;
    bool touch = false;      ///< The device is more likely to be touched than to have a mouse.
    bool small_gpu = false;  ///< Of a phone or a headset. The first settings are chosen for it.
  };

  PageGame(const Start& start, BrowserControls& browser, scene::TableStage& stage);

  void flat_frame(double seconds);
  /// For while nothing is drawn, as in a hidden tab. A server's match goes on, and any other waits.
  void unseen_frame(double seconds);

  /// All of these must last until `leave_vr`.
  void enter_vr(HeadsetDevice& headset, PanelMouse& mouse, const PanelSheet& menu_sheet, const PanelSheet& board_sheet);
  void vr_frame(const HeadsetFrame& frame);
  void leave_vr();
  /// Null on a flat page.
  const VrControls* vr() const { return vr_ ? &vr_->controls : nullptr; }

  GameSession session;
  SessionView view;
  MenuFocus focus{view.menu};
  DeskControls desk{view.menu, focus};
  TouchControls touch{desk};
  ReplayScrubber scrubber{session.current};
  Hud hud{desk};

 private:
  struct InHeadset {
    InHeadset(PageGame& game, HeadsetDevice& headset, PanelMouse& mouse)
        : controls(game.view.menu, game.focus, headset, mouse, samples, game.start_.home, game.start_.version) {}

    SampleRing<GripSample> samples;
    FrameRateGrips grips;
    VrControls controls;
  };

  Start start_;
  scene::TableStage& stage_;
  std::unique_ptr<InHeadset> vr_;
  netcode::HeadPose ears_;
};

}  // namespace cuelock::vrclient
