#pragma once

#include <map>

#include "vrclient/controls/desk_controls.hpp"

namespace cuelock::vrclient {

/// Turns fingers on the table into play. A drag moves the cue or the ball from where it is, so a finger never has to
/// cover what it is placing. Places are in the window's pixels.
class TouchControls {
 public:
  explicit TouchControls(DeskControls& desk) : desk_(desk) {}

  void press(int finger, Vec2 place);
  void move(int finger, Vec2 place);
  /// A finger that has stayed where it came down has tapped, unless the system `cancelled` it.
  void lift(int finger, bool cancelled);
  /// The wheel for fine aim was dragged to the right by that many pixels.
  void turn_wheel(double pixels);

 private:
  void drag(Vec2 from, Vec2 to);
  void drag_aim(Vec2 from, Vec2 to);
  void tap(Vec2 place);

  DeskControls& desk_;
  std::map<int, Vec2> fingers_;
  bool moved_ = false;    ///< Too far for a tap.
  bool pinched_ = false;  ///< There have been two fingers, so the one that is left does nothing.
};

}  // namespace cuelock::vrclient
