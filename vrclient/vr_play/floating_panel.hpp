#pragma once

#include <cstdint>
#include <optional>

#include "vrclient/controls/room_placement.hpp"

namespace cuelock::vrclient {

/// The flat picture on a panel. Places are in its pixels, from its top left corner.
class PanelSheet {
 public:
  virtual ~PanelSheet() = default;
  virtual Vec2 size() const = 0;
  /// False where it is empty.
  virtual bool covers(Vec2 place) const = 0;
};

/// The mouse that a ray works.
class PanelMouse {
 public:
  virtual ~PanelMouse() = default;
  /// The sheet is null when the ray is on none, which also lets the button go.
  virtual void move(const PanelSheet* sheet, Vec2 place) = 0;
  virtual void press() = 0;
  virtual void release() = 0;
};

/// A sheet that floats in the room, and is pointed at with a ray.
struct FloatingPanel {
  const PanelSheet* sheet = nullptr;
  double metres_a_pixel = 0;
  Frame frame;  ///< Of the sheet's centre, which faces +z.

  struct Hit {
    Vec2 at;  ///< On the sheet.
    double distance = 0;
  };
  std::optional<Hit> hit(const Frame& pointer) const;
  /// In table coordinates.
  Vec3 place_of(Vec2 on_sheet) const;
};

/// Keeps the menu and the scoreboard in the player's sight. They are fixed in the room and not to the table, so moving
/// the table leaves them where they were.
class PanelLayout {
 public:
  struct Needs {
    std::uint64_t menu_openings = 0;  ///< The menu moves in front of the head when this changes.
    bool menu_follows = false;        ///< And also whenever it is out of sight, for a player who must walk about.
    bool seated = false;
  };
  /// `room` and `head` are in table coordinates.
  void update(const Frame& room, const Frame& head, const Needs& needs);
  /// Makes the next `update` put both panels in front of the player.
  void reset();

  // Where they are put, a pixel of the menu spans 3.4 minutes of arc, and one of the scoreboard 3.1.
  FloatingPanel menu{.metres_a_pixel = 0.00105};
  FloatingPanel board{.metres_a_pixel = 0.0021};

 private:
  std::optional<std::uint64_t> menu_openings_;
  Frame menu_in_room_;
  std::optional<Frame> board_in_room_;
};

}  // namespace cuelock::vrclient
