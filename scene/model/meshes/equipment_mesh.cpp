#include "scene/model/meshes/equipment_mesh.hpp"

#include <numbers>

#include "sim/math/elementary.hpp"

namespace cuelock::scene {

Mesh ball_mesh() {
  constexpr int bands = 18;
  constexpr int sides = 32;
  // Shared vertices, since each is transformed again for every ball.
  Mesh mesh;
  for (int band = 0; band <= bands; ++band) {
    const Vec2 latitude = heading(180.0 * band / bands);
    for (int side = 0; side < sides; ++side) {
      const Vec2 spoke = latitude.y * heading(360.0 * side / sides);
      const std::array point{static_cast<float>(spoke.x), static_cast<float>(spoke.y), static_cast<float>(latitude.x)};
      mesh.vertices.push_back({.position = point, .normal = point});
      const auto index = [](int b, int s) { return static_cast<std::uint32_t>(b * sides + s % sides); };
      const std::array quad{index(band, side), index(band + 1, side), index(band + 1, side + 1), index(band, side + 1)};
      if (band < bands - 1) mesh.indices.insert(mesh.indices.end(), {quad[0], quad[1], quad[2]});
      if (band > 0 && band < bands) mesh.indices.insert(mesh.indices.end(), {quad[0], quad[2], quad[3]});
    }
  }
  return mesh;
}

Mesh shadow_mesh() {
  Mesh mesh;
  mesh.add_floor(std::array<Vec2, 4>{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}}, 0, {});
  return mesh;
}

Mesh skittle_mesh(const SkittlesSpec& size) {
  const double foot = size.foot_diameter / 2;
  const double stem = size.stem_diameter / 2;
  const double head = size.head_diameter / 2;
  const double flare = foot - stem;
  Outline profile{{0, 0},
                  {0, foot},
                  {0.001, foot},
                  {0.001 + 0.4 * flare, stem + 0.45 * flare},
                  {0.001 + flare, stem + 0.15 * flare},
                  {0.002 + 2 * flare, stem}};
  const double neck = std::asin(stem / head);
  constexpr int bands = 8;
  for (int band = 0; band <= bands; ++band) {
    const double angle = neck + (std::numbers::pi - neck) * band / bands;
    profile.push_back({size.height - head - head * std::cos(angle), band == bands ? 0 : head * std::sin(angle)});
  }
  Mesh mesh;
  mesh.add_lathe(profile, {}, {0, 0, 1}, 16, {.colour = {1, 1, 1, 1}, .gloss = 0.8F, .glow = 0.12F});
  return mesh;
}

Mesh cue_mesh() {
  Mesh mesh;
  const auto radius = [](double back) { return 0.006 + 0.009 * back / 1.47; };
  const auto add = [&](std::initializer_list<Vec2> profile, const Finish& finish) {
    mesh.add_lathe(profile, {}, {-1, 0, 0}, 16, finish);
  };
  add({{0, 0}, {0.0006, 0.003}, {0.002, 0.0052}, {0.004, radius(0.004)}}, {.colour = colour_of(0x4f86b8)});
  double back = 0.004;
  const auto add_length = [&](double end, const Finish& finish) {
    add({{back, radius(back)}, {end, radius(end)}}, finish);
    back = end;
  };
  const Finish ivory{.colour = colour_of(0xf0ece0), .gloss = 0.6F};
  const Finish ebony{.colour = colour_of(0x3a1d16), .grain = 1, .gloss = 1};
  add_length(0.007, {.colour = colour_of(0x2a2220)});
  add_length(0.025, ivory);
  add_length(0.73, {.colour = colour_of(0xe3c493), .grain = 0.3F, .gloss = 0.6F});
  add_length(0.755, {.colour = colour_of(0xb8bcc0), .gloss = 1});
  add_length(1.04, ebony);
  add_length(1.048, ivory);
  add_length(1.33, {.colour = colour_of(0x24262a), .weave = 2});
  add_length(1.338, ivory);
  add_length(1.455, ebony);
  add({{back, radius(back)}, {1.467, 0.012}, {1.47, 0}}, {.colour = colour_of(0x111111)});
  return mesh;
}

}  // namespace cuelock::scene
