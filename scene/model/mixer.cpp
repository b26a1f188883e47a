#include "scene/model/mixer.hpp"

#include <algorithm>
#include <numbers>

namespace cuelock::scene {
namespace {

struct Mode {
  double hertz = 0;
  double decay_s = 0;
  double level = 0;
  double delay_s = 0;
};

/// Lowest first. These were chosen from what is known of each sound, and not from recordings.
std::array<Mode, 4> modes_of(EventKind kind) {
  switch (kind) {
    case EventKind::ball:
      return {{{1150, 0.004, 0.3}, {2450, 0.0035, 0.7}, {3700, 0.0028, 0.6}, {5900, 0.0015, 0.4}}};
    case EventKind::strike:
      return {{{210, 0.02, 0.3}, {620, 0.009, 0.45}, {1350, 0.005, 0.35}, {2500, 0.002, 0.2}}};
    case EventKind::cushion:
      return {{{95, 0.035, 0.45}, {170, 0.022, 0.35}, {330, 0.012, 0.2}, {740, 0.004, 0.08}}};
    case EventKind::skittle:
      return {{{820, 0.008, 0.35}, {1650, 0.012, 0.5}, {3100, 0.005, 0.3}, {4700, 0.002, 0.15}}};
    case EventKind::pocket:
      return {{{120, 0.05, 0.4, 0.14}, {260, 0.025, 0.4, 0.02}, {480, 0.015, 0.25, 0.14}, {900, 0.006, 0.2, 0.02}}};
    default:
      return {{{140, 0.02, 0.4}, {390, 0.01, 0.4}, {820, 0.005, 0.25}, {1500, 0.002, 0.1}}};
  }
}

}  // namespace

void Mixer::add(const Impact& impact, double delay_s) {
  const double force = std::clamp(impact.speed / 8, 0.0, 1.5);
  double exponent = 0.6;
  double level = impact.muffled ? 0.8 : 1;
  for (const Mode& mode : modes_of(impact.kind)) {
    const double turn = 2 * std::numbers::pi * mode.hertz / samples_per_second;
    const double fade = std::exp(-1 / (mode.decay_s * samples_per_second));
    tones_[next_++ % tones_.size()] = {static_cast<float>(level * mode.level * std::pow(force, exponent)),
                                       std::polar(static_cast<float>(fade), static_cast<float>(turn)),
                                       static_cast<int>((delay_s + mode.delay_s) * samples_per_second)};
    exponent += 0.08;
    if (impact.muffled) level *= 0.6;  // The slate and the cabinet keep in the higher tones.
  }
}

void Mixer::render(std::span<std::int16_t> samples) {
  for (std::int16_t& sample : samples) {
    float sum = 0;
    for (Tone& tone : tones_) {
      if (std::norm(tone.state) < 1e-10F) continue;
      if (tone.wait > 0) {
        --tone.wait;
        continue;
      }
      sum += tone.state.imag();
      tone.state *= tone.step;
    }
    sample = static_cast<std::int16_t>(32'000 * std::tanh(sum));
  }
}

}  // namespace cuelock::scene
