#include "scene/model/meshes/figures.hpp"

#include "sim/math/elementary.hpp"

namespace cuelock::scene {
namespace {

/// Runs from one angle to another, in a figure that is 1 wide and 2 high.
void add_bow(Outline& stroke, Vec2 centre, Vec2 radii, int from_deg, int to_deg) {
  const int steps = std::abs(to_deg - from_deg) / 30 + 1;
  for (int step = 0; step <= steps; ++step) {
    const Vec2 spoke = heading(from_deg + (to_deg - from_deg) * static_cast<double>(step) / steps);
    stroke.push_back(centre + Vec2{radii.x * spoke.x, radii.y * spoke.y});
  }
}

}  // namespace

std::vector<Outline> figure(char digit) {
  const Vec2 round{0.5, 0.52};
  const Vec2 upper{0.5, 1.48};
  const Vec2 lower{0.5, 0.52};
  const auto bow = [](Vec2 centre, Vec2 radii, int from_deg, int to_deg) {
    Outline stroke;
    add_bow(stroke, centre, radii, from_deg, to_deg);
    return stroke;
  };
  switch (digit) {
    case '1':
      return {{{0.6, 0}, {0.6, 2}}, {{0.6, 1.95}, {0.15, 1.5}}};
    case '2':
      return {bow(upper, round, 170, -40), {{0.9, 1.17}, {0, 0.03}}, {{-0.05, 0}, {1.05, 0}}};
    case '3':
      return {bow(upper, {0.45, 0.5}, 150, -100), bow(lower, round, 100, -155)};
    case '4':
      return {{{0.8, 0}, {0.8, 2}}, {{0.8, 2}, {0, 0.55}}, {{-0.05, 0.55}, {1.1, 0.55}}};
    case '5':
      return {{{1, 2}, {0.1, 2}}, {{0.2, 2}, {0.12, 1}}, bow({0.47, 0.63}, {0.53, 0.63}, 135, -150)};
    case '6':
      return {bow(lower, round, 0, 360), bow({0.8, 0.6}, {0.8, 1.4}, 185, 85)};
    case '7':
      return {{{0, 2}, {1.05, 2}}, {{1, 2}, {0.3, 0}}};
    case '8':
      return {bow(upper, {0.42, 0.48}, 0, 360), bow(lower, round, 0, 360)};
    case '9':
      return {bow(upper, round, 0, 360), bow({0.2, 1.4}, {0.8, 1.4}, 5, -95)};
    default:
      return {bow({0.5, 1}, {0.5, 1}, 0, 360)};
  }
}

}  // namespace cuelock::scene
