#pragma once

#include "scene/model/sound/mixer.hpp"
#include "vrclient/browser/page_game.hpp"
#include "vrclient/browser/page_link.hpp"
#include "vrclient/browser/wasm/page_controls.hpp"
#include "vrclient/browser/wasm/page_headset.hpp"
#include "vrclient/browser/wasm/page_stage.hpp"
#include "vrclient/presentation/desk_readout.hpp"

namespace cuelock::vrclient {

/// What the page needs after each frame, beyond the panels and the scene.
struct PageState {
  bool touch = false;
  bool online = false;  ///< Connected, or trying to be.
  bool online_match = false;
  bool calls_player = false;  ///< It is their turn in one, or one is ready.
  bool full_screen = false;
  bool reduced_motion = false;
  bool passthrough = false;  ///< As the player would like it.
  double text_size = 1;
  double render_scale = 1;
  double replay_share = 0;
};

struct FlatView {
  viewer::Camera camera;
  CueReadout cue;
  std::string power_words;
  double rumble = 0;
};

struct VrView {
  Frame seen_from;  ///< From the room's coordinates to the table's.
  Frame menu;
  Frame board;
  double menu_metres_a_pixel = 0;
  double board_metres_a_pixel = 0;
  bool menu_open = false;
  bool overhead = false;
};

struct XrFrame {
  bool focused = false;
  double time = 0;
  double period = 0;
  double busy = 0;
  TrackedPose head;
  ControllerState left;
  ControllerState right;
};

/// A `PageGame`, joined to its page. Places are in CSS pixels, and times in seconds.
class BoundGame {
 public:
  BoundGame(bool touch, bool small_gpu, const PageLink& link);

  FlatView flat_frame(double seconds);
  VrView vr_frame(const XrFrame& given);
  void unseen_frame(double seconds);
  PageState state() const;

  void enter_vr(const emscripten::val& headset);
  void leave_vr();
  void recentre(std::optional<RoomPose> new_origin) { recentring_ = Recentring{new_origin}; }
  void set_pad(const emscripten::val& pad);
  void hold_replay(double share);

  PageGame& game() { return game_; }

 private:
  void hand_over();
  void pass_sounds_on();

  PageControls browser_;
  PageStage stage_;
  std::optional<PageHeadset> headset_;
  PageGame game_;
  std::optional<Recentring> recentring_;
  std::array<std::byte, scene::Mixer::passing_bytes> sounds_{};
};

}  // namespace cuelock::vrclient
