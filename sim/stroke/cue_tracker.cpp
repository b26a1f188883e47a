#include "sim/stroke/cue_tracker.hpp"

#include <algorithm>

#include "sim/physics/cue_clearance.hpp"
#include "sim/stroke/packed_trace.hpp"

namespace cuelock {
namespace {

constexpr double trace_s = 0.25;
constexpr double rearming_gap = 0.05;  ///< m
constexpr double least_step_s = 1e-5;

double as_packed(double value) {
  return millionths(value) / 1e6;
}

Vec3 as_packed(Vec3 point) {
  return {as_packed(point.x), as_packed(point.y), as_packed(point.z)};
}

/// 1 up to `near`, and falling to 0 at `far`.
double fade(double distance, double near, double far) {
  return std::clamp((far - distance) / (far - near), 0.0, 1.0);
}

}  // namespace

CueTracker::CueTracker(const CueSettings& settings) : hold_(settings_fault(settings) ? CueSettings{} : settings) {
  raw_.reserve(max_packed_samples);
  played_.reserve(max_packed_samples);
}

void CueTracker::address(const Table& table, std::span<const Ball> balls, std::size_t struck) {
  const double reach = table.radius(balls[struck].role) + as_packed(settings().tip_radius);
  target_ = {table, {balls.begin(), balls.end()}, struck, as_packed(balls[struck].motion.position), reach};
  in_play_ = true;
  needs_rearming_ = settings().mode == CueMode::real_cue || hold_.locked();
  played_.clear();
}

void CueTracker::disarm() {
  in_play_ = false;
}

bool CueTracker::armed() const {
  return in_play_ && !needs_rearming_ && (settings().mode == CueMode::real_cue || hold_.locked());
}

void CueTracker::record_sample() {
  const double now = hold_.raw().t;
  const auto is_recent = [&](const TipSample& sample) { return now - sample.t <= trace_s; };
  raw_.resize(played_.size());
  const auto old = std::max<std::ptrdiff_t>(std::ranges::find_if(played_, is_recent) - played_.begin(),
                                            played_.size() == max_packed_samples ? 1 : 0);
  raw_.erase(raw_.begin(), raw_.begin() + old);
  played_.erase(played_.begin(), played_.begin() + old);

  raw_.push_back(hold_.raw());
  TipSample& played = played_.emplace_back(hold_.smoothed());
  played.tip = as_packed(played.tip);
  // Nothing is known of the step to a first sample, so that too must settle.
  played.tracked = raw_.size() > 1 && !glitch_in_last(raw_);
}

Result<PlayedStroke, NoShot> CueTracker::strike(const Target& target) const {
  // The shot must come from the very numbers that others will be given.
  StrokeTrace trace = *unpack(pack({target.centre, settings().tip_radius, settings().feel, played_}));
  const Body ball = body(target.table, target.balls[target.struck].role);
  const auto held = read_stroke(trace, ball);
  if (!held) return glitch_in_last(raw_).value_or(held.error());

  const double least_deg = least_elevation_deg(target.table, target.balls, target.struck, strike_of(held->shot));
  if (millionths(least_deg) > held->shot.elevation) trace.feel.least_elevation_deg = as_packed(least_deg);
  const TipContact contact = *read_stroke(trace, ball);
  return PlayedStroke{contact, std::move(trace), pulse_of(contact.shot)};
}

std::optional<Result<PlayedStroke, NoShot>> CueTracker::feed(const Controllers& hands) {
  if (!(std::abs(hands.t) < 1e10)) return std::nullopt;
  if (last_t_ && hands.t - *last_t_ < least_step_s) {
    if (*last_t_ - hands.t < 1) return std::nullopt;
    // The clock has started again, which is as good as losing both hands.
    hold_.follow({.t = hands.t});
    played_.clear();
  }
  last_t_ = hands.t;
  hold_.follow(hands);
  // A follow-through stays raised for as long as its line is held.
  if (!in_play_ && !hold_.locked()) target_.reset();
  if (!target_) return std::nullopt;

  const TipSample& cue = hold_.smoothed();
  const bool drawn_back = cue.tracked && length(cue.tip - target_->centre) > target_->reach + rearming_gap;
  if (settings().mode == CueMode::real_cue ? drawn_back : !hold_.locked()) needs_rearming_ = false;
  if (!armed()) {
    played_.clear();
    return std::nullopt;
  }
  record_sample();
  if (played_.size() < 2 ||
      !entry_share(played_[played_.size() - 2].tip, played_.back().tip, target_->centre, target_->reach)) {
    return std::nullopt;
  }
  auto played = strike(*target_);
  needs_rearming_ = static_cast<bool>(played);
  played_.clear();
  return played;
}

DrawnCue CueTracker::drawn() const {
  const TipSample& held = hold_.smoothed();
  DrawnCue cue{{held.tip, held.axis}, hold_.bridge(), held.tracked, armed() && held.tracked};
  if (!target_) return cue;

  const CueAim aim = aim_at(target_->centre, cue.line);
  const double least_deg =
      std::max(least_elevation_deg(target_->table, target_->balls, target_->struck, strike_along(aim, target_->reach)),
               settings().feel.least_elevation_deg);
  // The help fades in as the cue comes to the ball, so that it never leaps.
  const double help = fade(length(plan(aim.tip)) / target_->reach, 1, 4) * fade(std::abs(aim.tip.z), 0.5, 0.8);
  cue.line = raised(cue.line, target_->centre, aim.elevation_deg + help * (least_deg - aim.elevation_deg));
  return cue;
}

}  // namespace cuelock
