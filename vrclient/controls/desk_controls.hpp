#pragma once

#include "vrclient/controls/table_commands.hpp"

namespace cuelock::vrclient {

/// What the player last played with.
enum class Using { mouse, keyboard, pad, touch };

/// Turns a window's keys, mouse and gamepad into play. Places are in its pixels, and times in seconds.
class DeskControls : public Desk {
 public:
  using Desk::Desk;

  /// Call it in each frame, after the menu has followed the session.
  void advance(double seconds);
  Using in_use() const { return using_; }
  bool has_pointer() const { return using_ == Using::mouse || using_ == Using::touch; }
  /// For a device on which a finger is likelier than a mouse.
  void expect_touch() { using_ = Using::touch; }
  /// The player's cue, as it is to be drawn.
  std::optional<scene::CuePose> cue_pose() const;

  /// A change gives up whatever is under way. While the window is not active, the pad is not heard.
  void set_active(bool active);
  void set_window(Vec2 pixels, const Margins& margins);

  /// The name is empty for a key that has none. The system's repeats are not to be passed on.
  void key_down(const std::string& name);
  void key_up(const std::string& name);
  void set_pad(const PadState& pad);
  /// It was unplugged, or another has taken over.
  void lose_pad();

  /// For a press anywhere in the window. False if it is to be ignored: the second of a double click whose first changed
  /// what is under the pointer, or one that cancels a shot.
  bool admit_click(Vec2 place, double time_s, Using pointer = Using::mouse);
  /// For a press that no part of the HUD has taken.
  void press_table(Vec2 place, bool right_button);
  void release_table() { drag_ = Drag::none; }
  void move_pointer(Vec2 place, double time_s);
  void lose_pointer() { pointer_.reset(); }
  /// What is seen there, at the height of a ball's centre.
  std::optional<Vec2> cloth_at(Vec2 place) const;

 private:
  enum class Drag { none, aim, look };

  /// What a click would land on.
  struct Layout {
    unsigned activity = 0;
    std::size_t menu_depth = 0;
    std::uint64_t menu_openings = 0;
    bool carrying = false;
    bool typing = false;
    bool operator==(const Layout&) const = default;
  };

  void set_input(Device device, std::string_view name, const Pressure& pressure);
  void press(const HeldInput& input);
  void cancel_or_open_menu(const HeldInput& input);
  void follow_activity();
  Layout layout() const;

  Using using_ = Using::mouse;
  unsigned activity_ = 0;
  bool active_ = true;
  double active_s_ = never;  ///< Since the window last became so.
  Vec2 pixels_{1280, 800};
  Screen screen_;

  std::optional<Vec2> pointer_;
  Drag drag_ = Drag::none;
  Vec2 clicked_at_;
  double clicked_s_ = -never;
  Layout clicked_on_;
  bool at_start_ = true;  ///< The first menu is still open.
};

}  // namespace cuelock::vrclient
