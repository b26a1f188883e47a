#include "scene/model/meshes/grain.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sim/math/random.hpp"

namespace cuelock::scene {
namespace {

/// Value noise from -1 to 1 that repeats over the unit square.
class Noise {
 public:
  Noise(int columns, int rows, Random& random) : columns_(columns), rows_(rows) {
    for (int i = 0; i < columns * rows; ++i) values_.push_back(random.uniform(-1, 1));
  }

  double at(double u, double v) const {
    const auto column = static_cast<int>(u * columns_);
    const auto row = static_cast<int>(v * rows_);
    const auto ease = [](double t) { return t * t * (3 - 2 * t); };
    const auto across = [&](int r) {
      const auto value = [&](int c) { return values_[r % rows_ * columns_ + c % columns_]; };
      return value(column) + ease(u * columns_ - column) * (value(column + 1) - value(column));
    };
    return across(row) + ease(v * rows_ - row) * (across(row + 1) - across(row));
  }

 private:
  int columns_;
  int rows_;
  std::vector<double> values_;
};

std::uint8_t level(double signed_value) {
  return static_cast<std::uint8_t>(std::clamp(128 + 127 * signed_value, 0.0, 255.0));
}

}  // namespace

std::vector<std::uint8_t> grain_pixels() {
  Random random(7);
  const Noise nap(96, 96, random);
  const Noise wander(3, 4, random);
  const Noise ripple(14, 18, random);
  const Noise streak(5, 60, random);
  const Noise pores(64, 400, random);
  std::vector<std::uint8_t> pixels;
  pixels.reserve(std::size_t{4} * grain_size * grain_size);
  for (int y = 0; y < grain_size; ++y) {
    for (int x = 0; x < grain_size; ++x) {
      const double u = static_cast<double>(x) / grain_size;
      const double v = static_cast<double>(y) / grain_size;
      const double threads = (x + y) % 2 == 0 ? 0.15 : -0.15;
      const double weave = threads + 0.45 * random.uniform(-1, 1) + 0.12 * nap.at(u, v);
      const double rings = std::sin(2 * std::numbers::pi * (22 * v + 2.2 * wander.at(u, v) + 0.25 * ripple.at(u, v)));
      const double grain = -0.25 * rings * rings * rings + 0.35 * streak.at(u, v) + 0.22 * pores.at(u, v);
      pixels.insert(pixels.end(), {level(weave), level(grain), 0, 255});
    }
  }
  return pixels;
}

}  // namespace cuelock::scene
