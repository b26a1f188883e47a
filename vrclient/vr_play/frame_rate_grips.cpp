#include "vrclient/vr_play/frame_rate_grips.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "scene/model/blended_turn.hpp"

namespace cuelock::vrclient {
namespace {

constexpr std::size_t curve_points = 5;
/// Across a longer pause, the samples say nothing of each other, s.
constexpr double longest_frame_step_s = 0.05;
/// The speed is taken to change evenly over a shorter step than this, m.
constexpr double long_step_m = 0.025;
/// About what a headset's jitter does to the slope through five samples, m/s.
constexpr double slope_jitter = 0.03;
/// No arm goes this much more than twice as far in one frame as in the frames on each side, m.
constexpr double leap_m = 0.01;

struct Fix {
  double t = 0;
  Vec3 position;
};

struct OnCurve {
  Vec3 position;
  Vec3 velocity;
};

/// The polynomial through those points, by Neville's scheme.
OnCurve curve_through(std::span<const Fix> fixes, double t) {
  std::vector<OnCurve> partial;
  partial.reserve(fixes.size());
  for (const Fix& fix : fixes) partial.push_back({fix.position});
  for (std::size_t reach = 1; reach < fixes.size(); ++reach) {
    for (std::size_t first = 0; first + reach < fixes.size(); ++first) {
      const double span = fixes[first + reach].t - fixes[first].t;
      const double share = (t - fixes[first].t) / span;
      const OnCurve early = partial[first];
      const OnCurve& late = partial[first + 1];
      const Vec3 gap = late.position - early.position;
      partial[first] = {early.position + share * gap,
                        early.velocity + share * (late.velocity - early.velocity) + gap / span};
    }
  }
  return partial.front();
}

/// The latest frames in which the hand was followed with no break, oldest first.
std::vector<Fix> unbroken_fixes(const std::deque<GripSample>& frames, HandSide side) {
  std::vector<Fix> fixes;
  for (const GripSample& frame : frames) {
    const TrackedPose& grip = frame.grips[side];
    if (!grip.known || (!fixes.empty() && frame.time - fixes.back().t > longest_frame_step_s)) fixes.clear();
    if (grip.known) fixes.push_back({frame.time, grip.pose.position});
  }
  return fixes;
}

/// Whether the step before the last is the tracking putting itself right. Its own slope would explain it to the guards.
bool has_leapt(std::span<const Fix> fixes) {
  if (fixes.size() < 4) return false;
  const std::span<const Fix> last = fixes.last(4);
  const auto speed = [&](std::size_t to) {
    return length(last[to].position - last[to - 1].position) / (last[to].t - last[to - 1].t);
  };
  return (speed(2) - 2 * std::max(speed(1), speed(3))) * (last[2].t - last[1].t) > leap_m;
}

/// The longer curve follows a hard stroke, and the shorter is steadier. The first counts where they differ by more than
/// jitter would make them.
Vec3 slope_before_last(std::span<const Fix> fixes) {
  const double t = fixes[fixes.size() - 2].t;
  const Vec3 steady = curve_through(fixes.last(3), t).velocity;
  const Vec3 more = curve_through(fixes, t).velocity - steady;
  return steady + (dot(more, more) / (dot(more, more) + slope_jitter * slope_jitter)) * more;
}

}  // namespace

void FrameRateGrips::add(const GripSample& frame, const std::function<void(const GripSample&)>& take) {
  if (!frames_.empty() && frame.time <= frames_.back().time) return;
  frames_.push_back(frame);
  if (frames_.size() > curve_points) frames_.pop_front();
  if (frames_.size() < 3) return;

  GripSample& held = frames_[frames_.size() - 2];
  const GripSample& before = frames_[frames_.size() - 3];
  GripSample middle{.time = (before.time + held.time) / 2};
  bool is_long = false;
  for (const HandSide side : {HandSide::left, HandSide::right}) {
    const std::vector<Fix> fixes = unbroken_fixes(frames_, side);
    TrackedPose& grip = held.grips[side];
    if (has_leapt(fixes)) grip = {};
    if (fixes.size() < 3 || !grip.known) continue;
    const RoomPose& from = before.grips[side].pose;
    const OnCurve between = curve_through(fixes, middle.time);
    grip.velocity = slope_before_last(fixes);
    middle.grips[side] = grip;
    middle.grips[side].pose = {between.position, scene::blended(from.orientation, grip.pose.orientation, 0.5)};
    middle.grips[side].velocity = between.velocity;
    is_long = is_long || length(grip.pose.position - from.position) > long_step_m;
  }
  if (is_long) take(middle);
  take(held);
}

}  // namespace cuelock::vrclient
