#pragma once

#include "sim/stroke/sample_ring.hpp"
#include "vrclient/buttons.hpp"
#include "vrclient/panes.hpp"
#include "vrclient/play/held_cue.hpp"
#include "vrclient/sitting.hpp"
#include "vrclient/xr/headset.hpp"

namespace cuelock::vrclient {

/// What a player in a headset does with two controllers. The grip hand is the one on the cue's butt, and every control
/// goes by grip and bridge, so that a left-hander's are the mirror image.
class Hands : public Gear {
 public:
  Hands(Sitting& sitting, Headset& headset, const SampleRing<GripSample>& ring);
  ~Hands() override { sitting_.menu.gear = nullptr; }
  Hands(const Hands&) = delete;
  Hands& operator=(const Hands&) = delete;

  void update(const HeadsetFrame& frame, double seconds);

  const Figure& figure() const { return figure_; }
  netcode::Presence presence() const;
  /// From the room's coordinates to the table's: for the hands, and for the eyes, which may be looking from above.
  Frame room() const { return stance_.room(); }
  Frame seen_from() const { return overhead_.value_or(room()); }
  bool overhead() const { return overhead_.has_value(); }
  const HeldCue& cue() const { return cue_; }

  bool offers_passthrough() const override { return headset_.offers_passthrough(); }
  void go_to_cue_ball() override;
  void snap_turn(int step) override;
  void slide_table(Vec2 step) override;
  void look_from_above() override;
  bool has_rest() const override { return cue_.rest().has_value(); }
  void toggle_rest() override;
  void fit_cue(bool by_pivots) override;
  std::optional<std::string> fitting() const override;
  void stop_fitting() override { cue_.fitting.reset(); }

  Pane menu_pane{.metres_a_pixel = 0.00105};
  Pane board_pane{.metres_a_pixel = 0.0018};

 private:
  HandSide grip() const { return sitting_.club.preferences().cue.left_handed ? HandSide::left : HandSide::right; }
  HandSide bridge() const { return grip() == HandSide::left ? HandSide::right : HandSide::left; }
  Frame head() const { return room() * frame_of(frame_.head.pose); }
  Frame aim(HandSide side) const { return room() * frame_of(frame_.hands[side].aim.pose); }
  Vec2 cue_ball_place() const;

  // hands.cpp
  void announce_turn();
  void press_buttons();
  void point();
  void point_at_cloth();
  void add_beam(const Frame& pointer, double reach);
  void stroke(bool free);
  void draw();
  // hands_moving.cpp
  void face_table();
  void move(double seconds);
  void hang_panes();

  Sitting& sitting_;
  Headset& headset_;
  const SampleRing<GripSample>& ring_;
  std::uint64_t cursor_ = 0;
  HeadsetFrame frame_;
  PerHand<Buttons> buttons_;
  HeldCue cue_;
  Figure figure_;

  RayMouse mouse_;
  std::optional<HandSide> pointing_;  ///< The hand that last pulled its trigger in the menu.
  bool trigger_spent_ = false;        ///< The grip's pull went to something other than the cue.
  double cue_trigger_ = 0;
  bool my_visit_ = false;

  Stance stance_;
  bool placed_ = false;
  std::optional<Vec2> grabbed_;
  std::optional<Frame> overhead_;
  bool glancing_ = false;  ///< The view from above lasts while a button is held.
  std::uint64_t opening_ = 0;
  Frame menu_in_room_;
  std::optional<Frame> board_in_room_;
};

}  // namespace cuelock::vrclient
