#include "analysis/fairplay/stroke_marks.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace cuelock::analysis {
namespace {

constexpr int shape_steps = 5;
constexpr double shape_step_m = 0.02;
constexpr double shape_step_s = 0.03;

/// The last unbroken run of tracked samples. x is the time before contact, and y the distance back along the cue.
std::vector<Vec2> travel_along_cue(const StrokeTrace& trace, double contact_s) {
  std::vector<Vec2> travel;
  if (trace.samples.empty()) return travel;
  const auto after = std::ranges::lower_bound(trace.samples, contact_s, {}, &TipSample::t);
  const auto last = std::min(after, trace.samples.end() - 1);
  const Vec3 axis = unit(last->axis);
  for (auto sample = std::make_reverse_iterator(last + 1); sample != trace.samples.rend() && sample->tracked;
       ++sample) {
    travel.push_back({contact_s - sample->t, dot(last->tip - sample->tip, axis)});
  }
  return travel;
}

/// The weight of one of these points in their divided difference.
double divided_weight(std::span<const Vec2> points, const Vec2& point) {
  double product = 1;
  for (const Vec2& other : points) product *= &other == &point ? 1 : point.x - other.x;
  return 1 / product;
}

/// By the cubic through the four nearest samples.
double distance_at(std::span<const Vec2> travel, double time) {
  const std::ptrdiff_t next = std::ranges::lower_bound(travel, time, {}, &Vec2::x) - travel.begin();
  const auto first = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(next - 2, 0, std::ssize(travel) - 4));
  const std::span<const Vec2> near = travel.subspan(first, 4);
  double distance = 0;
  for (const Vec2& point : near) {
    double share = divided_weight(near, point);
    for (const Vec2& other : near) share *= &other == &point ? 1 : time - other.x;
    distance += share * point.y;
  }
  return distance;
}

std::optional<double> time_at(std::span<const Vec2> travel, double distance) {
  const auto beyond = std::ranges::find_if(travel, [&](Vec2 point) { return point.y >= distance; });
  if (beyond == travel.begin() || beyond == travel.end()) return std::nullopt;
  double low = (beyond - 1)->x;
  double high = beyond->x;
  for (int halving = 0; halving < 24; ++halving) {
    const double middle = (low + high) / 2;
    (distance_at(travel, middle) < distance ? low : high) = middle;
  }
  return high;
}

/// Each value as a share of the last, which is left out. Empty unless each exceeds the one before it by `least_step`:
/// cues at rest all have one shape.
template <class Measure>
std::vector<double> shares_of_last(Measure measure, double least_step) {
  std::vector<double> values;
  values.reserve(shape_steps);
  for (int step = 1; step <= shape_steps; ++step) {
    const std::optional<double> value = measure(step);
    if (!value || !(*value > (values.empty() ? 0 : values.back()) + least_step)) return {};
    values.push_back(*value);
  }
  const double whole = values.back();
  values.pop_back();
  for (double& value : values) value = std::round(1e6 * value / whole) / 1e6;
  return values;
}

std::optional<double> roughness_um(std::span<const Vec2> travel) {
  // A runtime that is asked more often than it measures fills the gaps with a smooth forecast.
  constexpr double least_gap_s = 0.0075;
  constexpr std::size_t run = 7;
  constexpr double median_deviations = 0.6745;
  std::vector<Vec2> spaced;
  for (const Vec2 point : travel) {
    if (spaced.empty() || point.x - spaced.back().x >= least_gap_s) spaced.push_back(point);
  }
  if (spaced.size() < run + 4) return std::nullopt;
  std::vector<double> left;
  left.reserve(spaced.size());
  for (std::size_t first = 0; first + run <= spaced.size(); ++first) {
    const std::span<const Vec2> points = std::span(spaced).subspan(first, run);
    double sum = 0;
    double squares = 0;
    for (const Vec2& point : points) {
      const double weight = divided_weight(points, point);
      sum += weight * point.y;
      squares += weight * weight;
    }
    left.push_back(std::abs(sum) / std::sqrt(squares));
  }
  std::ranges::sort(left);
  return std::round(1e8 * left[left.size() / 2] / median_deviations) / 100;
}

}  // namespace

StrokeMarks stroke_marks(const StrokeTrace& trace, double contact_s) {
  const std::vector<Vec2> travel = travel_along_cue(trace, contact_s);
  if (travel.size() < 4) return {};
  const double at_ball = distance_at(travel, 0);
  const auto time_for = [&](int step) { return time_at(travel, at_ball + step * shape_step_m); };
  const auto travel_in = [&](int step) {
    const double time = step * shape_step_s;
    return time <= travel.back().x ? std::optional(distance_at(travel, time) - at_ball) : std::nullopt;
  };
  return {roughness_um(travel), shares_of_last(time_for, 1e-4), shares_of_last(travel_in, 1e-3)};
}

}  // namespace cuelock::analysis
