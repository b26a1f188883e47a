#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "footage/render/lens.hpp"
#include "footage/render/shading.hpp"

namespace cuelock::footage {

struct Sample {
  std::array<std::uint8_t, 3> srgb{20, 18, 16};
  float depth = 1e9F;
};

/// Where a copy of a mesh is, and how it is tinted.
struct MeshPose {
  Vec3 position;
  Attitude turn;
  Light tint{1, 1, 1};
  double opacity = 1;
};

/// Draws on one sample for each pixel, row by row. Whatever is nearer hides what is drawn.
class Canvas {
 public:
  /// All three must outlive it.
  Canvas(const Lens& lens, const Shading& shading, std::span<Sample> samples)
      : lens_(lens), shading_(shading), samples_(samples) {}

  void draw_solid(const scene::Mesh& mesh, const MeshPose& pose = {});
  /// Unlit paint, through which the cloth shows.
  void draw_film(const scene::Mesh& mesh);
  void draw_ball(const scene::BallPose& ball);
  void draw_shadow(const Shadow& shadow);

 private:
  /// Calls `shade(sample, ray, depth, weights)` wherever the front of the triangle can be seen.
  template <class Shade>
  void fill(const std::array<Vec3, 3>& corners, const Shade& shade);
  Sample& at(int x, int y) { return samples_[static_cast<std::size_t>(y) * lens_.width + x]; }

  const Lens& lens_;
  const Shading& shading_;
  std::span<Sample> samples_;
};

/// The pixels that the canvas may change for each.
PixelBox box_of(const Lens& lens, const scene::BallPose& ball);
PixelBox box_of(const Lens& lens, const Shadow& shadow);
PixelBox box_of(const Lens& lens, const scene::Mesh& mesh, const MeshPose& pose);

}  // namespace cuelock::footage
