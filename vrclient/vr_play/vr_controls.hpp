#pragma once

#include "vrclient/controls/movement.hpp"
#include "vrclient/menu/headset_controls.hpp"
#include "vrclient/menu/menu_focus.hpp"
#include "vrclient/menu/stick_steps.hpp"
#include "vrclient/presentation/player_avatar.hpp"
#include "vrclient/vr_play/ray_pointer.hpp"
#include "vrclient/vr_play/stroke_reader.hpp"

namespace cuelock::vrclient {

/// Routes the controllers' buttons and sticks, and the menu's commands, to movement, the ray and the cue.
class VrControls : public HeadsetControls {
 public:
  /// Check-ups are saved in `home`, and name that `version` of the program.
  VrControls(Menu& menu, MenuFocus& focus, HeadsetDevice& headset, PanelMouse& mouse,
             const SampleRing<GripSample>& samples, const std::filesystem::path& home, std::string version);
  ~VrControls() override { menu_.headset = nullptr; }
  VrControls(const VrControls&) = delete;
  VrControls& operator=(const VrControls&) = delete;

  /// Call it first in each frame. Returns the time since the last.
  double elapsed(const HeadsetFrame& frame);
  /// Offline, the balls wait for a player who has taken the headset off or is in the system's menu.
  bool holds_play(const HeadsetFrame& frame) const;
  /// Returns what is to be drawn of the player.
  PlayerAvatar update(const HeadsetFrame& frame, double seconds);
  /// What the opponent is to see of the player.
  netcode::Presence presence(const PlayerAvatar& avatar) const;

  const Locomotion& locomotion() const { return movement_.locomotion(); }
  const TrackedCue& cue() const { return cue_; }
  /// Where the cue will be when this frame is seen.
  DrawnCue drawn_cue() const { return strokes_.drawn(locomotion().room()); }
  bool passthrough() const { return preferences_.passthrough && headset_.offers_passthrough(); }
  PanelLayout& panels() { return panels_; }
  const PanelLayout& panels() const { return panels_; }

  bool offers_passthrough() const override { return headset_.offers_passthrough(); }
  Movement& movement() override { return movement_; }
  CheckUp& check_up() override { return check_up_; }
  bool has_rest() const override { return cue_.rest().has_value(); }
  void toggle_rest() override;
  void fit_cue(FittingWay way) override;
  std::optional<Page> fitting_page() override;
  void stop_fitting() override;

 private:
  const Table& table() const { return current_.match().state().table(); }
  void follow_room(const HeadsetFrame& frame, double seconds);
  void handle_buttons();
  void handle_menu_buttons();
  void handle_overhead_buttons();
  void handle_sticks(double seconds);
  void handle_table_sticks(double seconds);
  void handle_ray();
  void touch_corner(HandSide side);
  void place_panels();
  void follow_stroke(bool free, double seconds);
  void follow_check_up(double seconds);
  void pulse_when_turn_begins();
  PlayerAvatar make_avatar();

  CurrentMatch& current_;
  const Preferences& preferences_;
  Notices& notices_;
  Shooter& shooter_;
  Menu& menu_;
  MenuFocus& focus_;
  HeadsetDevice& headset_;

  VrInput input_;
  Movement movement_;
  PanelLayout panels_;
  TrackedCue cue_;
  CheckUp check_up_;
  RayPointer pointer_;
  StrokeReader strokes_;
  StickSteps focus_steps_;
  bool sticks_were_the_menus_ = false;  ///< They must come back to the centre before they move the table.
  bool overhead_while_held_ = false;    ///< The view from above was opened by a button, and ends with its release.
  bool my_turn_ = false;
  std::optional<double> time_;
  double grip_unusable_s_ = 0;
};

}  // namespace cuelock::vrclient
