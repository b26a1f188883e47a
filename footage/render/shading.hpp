#pragma once

#include <vector>

#include "scene/model/meshes/mesh.hpp"
#include "scene/model/playback.hpp"
#include "sim/table/look.hpp"

namespace cuelock::footage {

/// Red, green and blue in linear light, as x, y and z.
using Light = Vec3;

inline Light light_of(scene::Colour colour) {
  return {colour.red, colour.green, colour.blue};
}

/// A point that a ray has met.
struct Hit {
  Vec3 place;
  Vec3 normal;
  Vec3 view;     ///< Towards the eye.
  double pixel;  ///< How wide a pixel is there, m.
};

/// A mesh's finish at one point.
struct SurfacePaint {
  Light colour;
  Vec2 uv;
  double uv_per_metre = 0;
  Vec2 pattern;  ///< Weave and grain.
  Vec2 shine;    ///< Gloss and glow.
};

/// Where the lamp throws a sphere's shadow on the cloth.
struct Shadow {
  Vec3 centre;  ///< Of the sphere.
  double radius = 0;
  Vec2 blot;
  double blur = 0;

  /// From the blot, beyond which it takes no light.
  double reach() const { return 2.4 * radius + blur; }
  /// From 0 to 1.
  double darkness(Vec2 place) const;
};

/// The light and the materials of scene/shaders/, for a picture that is drawn with no graphics driver.
class Shading {
 public:
  Shading(const Table& table, const TableLook& look);

  Light surface(const Hit& hit, const SurfacePaint& paint) const;
  Light ball(const Hit& hit, const scene::BallPose& ball) const;
  Shadow shadow_of(Vec3 centre, double radius) const;

 private:
  Vec3 lamp_point(Vec3 at) const;
  Light diffuse(Vec3 at, Vec3 normal) const;
  Light mirrored(const Hit& hit, double softness) const;
  /// The weave and the grain, from -1 to 1, averaged over that span of the texture.
  Vec2 texture(Vec2 uv, double span) const;

  Vec3 lamp_;
  Vec2 frame_;
  Light cloth_;
  std::vector<std::vector<Vec2>> textures_;  ///< Each is half as wide as the one before.
};

}  // namespace cuelock::footage
