#pragma once

// What stands on a bar billiards bed, or is cut into it.

#include <optional>
#include <vector>

#include "sim/math/box.hpp"
#include "sim/table/table_fault.hpp"
#include "sim/table/table_spec.hpp"

namespace cuelock {

struct Hole {
  Vec2 centre;
  double radius = 0;   ///< Of the bore.
  double opening = 0;  ///< The radius at which the cloth stops being level.
  int points = 0;
};

/// A hole's lip is a quarter round, whose axis is a circle under the edge of the level cloth. This is the vector to a
/// point from the nearest point of that axis, with no level part for a point over the level cloth.
inline Vec3 offset_from_lip(const Hole& hole, Vec3 point) {
  const Vec2 spoke = plan(point) - hole.centre;
  const double out = length(spoke);
  return at_height(lesser(out - hole.opening, 0) * (out > 0 ? spoke / out : Vec2{1, 0}),
                   point.z + (hole.opening - hole.radius));
}

struct Skittle {
  Vec2 spot;
  SkittleColour colour = SkittleColour::white;
};

/// Whether a table of that shape and pocket style can have holes and skittles.
bool takes_fixtures(const TableSpec& spec);

/// These need only the specification, so a refused table can still be drawn.
std::vector<Hole> holes_of(const TableSpec& spec);
std::vector<Skittle> skittles_of(const TableSpec& spec);

/// Why the holes and skittles cannot be where or as they are, or nothing.
std::optional<TableFault> fixture_fault(const TableSpec& spec);

/// How far a ball resting at `centre` is from touching a skittle that stands at `spot`. Negative inside it.
double skittle_gap(const SkittlesSpec& spec, Vec2 spot, Vec2 centre, double ball_radius);

}  // namespace cuelock
