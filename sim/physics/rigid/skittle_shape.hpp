#pragma once

#include <array>
#include <vector>

#include "sim/physics/rigid/solver.hpp"
#include "sim/physics/skittle_track.hpp"

namespace cuelock::rigid {

struct Sphere {
  Vec3 centre;
  double radius = 0;
};

/// What a skittle is to the solver: a stem with round ends, a spherical head, and the rim of its foot. It is of one
/// density throughout. Each `touch_` function adds to `touches`, with `base` giving the two solids and the high bytes
/// of the key.
class SkittleShape {
 public:
  explicit SkittleShape(const TableSpec& table);

  Solid standing(Vec2 spot) const;
  SkittlePose pose(const Solid& skittle) const;
  /// The radius of a sphere about its centre of mass that holds it.
  double reach() const { return reach_; }
  double foot_radius() const { return foot_; }

  /// The part of the stem that is nearest to a point, and the head.
  std::array<Sphere, 2> parts_near(const Solid& skittle, Vec3 point) const;

  /// The cloth has no holes for a skittle, as the wire through a real one keeps it out of them.
  void touch_cloth(const Solid& skittle, Touch base, std::vector<Touch>& touches) const;
  /// The rail is taken to be solid down to the cloth.
  void touch_rails(const Solid& skittle, Touch base, std::vector<Touch>& touches) const;
  /// The ball is the first solid.
  void touch_ball(Sphere ball, const Solid& skittle, Touch base, std::vector<Touch>& touches) const;
  void touch_skittle(const Solid& first, const Solid& second, Touch base, std::vector<Touch>& touches) const;

  /// The cloth gives under a skittle, and so damps its rocking and its rolling. A damper holds nothing up, which leaves
  /// the tipping angle as it is.
  void damp(Solid& skittle, double step) const;

 private:
  Vec3 on_axis(const Solid& skittle, double height) const;

  Box bed_;
  double rail_top_;
  double foot_;
  double stem_;
  double head_;
  double head_height_;
  double centre_ = 0;
  double reach_ = 0;
  Solid upright_;
  Material on_cloth_;
  Material on_polish_;
};

}  // namespace cuelock::rigid
