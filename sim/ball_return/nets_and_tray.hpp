#pragma once

// Where the nets and the tray are. The same shapes are simulated and drawn.

#include "sim/table/table.hpp"

namespace cuelock {

/// From the cloth down to the cabinet's lower edge, m.
constexpr double cabinet_depth = 0.19;

/// Whether potted balls run to a tray. If not, each pocket has a net.
bool has_return(const Table& table);

/// An upright tube with a round bottom.
struct Net {
  Vec3 centre;  ///< Of the bottom's sphere.
  double radius = 0;
};

Net net_of(const Table& table, std::size_t pocket);

/// A trough across one end of the cabinet, which slopes down to a stop.
struct Tray {
  Vec3 stop;    ///< The middle of the floor's lower end.
  Vec3 uphill;  ///< A unit vector along the floor.
  Vec3 up;      ///< The floor's normal.
  double length = 0;
  double half_width = 0;
};

/// At the playing end of a table with holes, and otherwise at the foot.
Tray tray_of(const Table& table);

/// The centre of a ball of that radius that lies a distance up the tray from its stop.
constexpr Vec3 place_in_tray(const Tray& tray, double distance, double radius) {
  return tray.stop + distance * tray.uphill + radius * tray.up;
}

}  // namespace cuelock
