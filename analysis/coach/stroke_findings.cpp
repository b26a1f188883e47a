#include "analysis/coach/stroke_findings.hpp"

#include <algorithm>

#include "sim/math/elementary.hpp"

namespace cuelock::analysis {
namespace {

/// A shorter push, m, shows nothing of how the cue was delivered.
constexpr double shortest_delivery = 0.015;
/// Speeds are taken over this long, s, so that a tracker's noise is not taken for a peak.
constexpr double speed_baseline_s = 0.02;

}  // namespace

std::optional<StrokeFindings> stroke_findings(const StrokeTrace& trace, Body ball) {
  const auto contact = read_stroke(trace, ball);
  const std::optional<CueLine> struck = contact ? cue_at(trace, contact->t) : std::nullopt;
  if (!struck) return std::nullopt;
  const auto cue_then = [&](double t) { return cue_at(trace, t).value_or(*struck); };
  const auto short_of_ball = [&](double t) { return dot(struck->tip - cue_then(t).tip, struck->axis); };

  // The delivery starts where the tip was last at its furthest from the ball.
  double start_s = contact->t;
  for (const TipSample& sample : trace.samples) {
    if (sample.tracked && sample.t < contact->t && short_of_ball(sample.t) >= short_of_ball(start_s))
      start_s = sample.t;
  }
  if (short_of_ball(start_s) < shortest_delivery) return std::nullopt;

  double peak_speed = contact->tip_speed;
  for (const TipSample& sample : trace.samples) {
    const double later_s = sample.t + speed_baseline_s;
    if (sample.t < start_s || later_s > contact->t) continue;
    peak_speed = std::max(peak_speed, (short_of_ball(sample.t) - short_of_ball(later_s)) / speed_baseline_s);
  }
  const CueLine lined_up = cue_then(start_s);
  const Vec3 drift = aim_at(trace.ball, *struck).tip - aim_at(trace.ball, lined_up).tip;
  // The cue's line passes through the centre of the tip, which is further from the ball's centre than the touch is.
  const double to_surface_mm = 1000 * ball.radius / (ball.radius + trace.tip_radius);
  const Vec2 from = plan(lined_up.axis);
  const Vec2 to = plan(struck->axis);
  return StrokeFindings{angle_deg({dot(from, to), cross(from, to)}), to_surface_mm * drift.x, to_surface_mm * drift.y,
                        contact->tip_speed, peak_speed};
}

}  // namespace cuelock::analysis
