#include "footage/clip/take.hpp"

#include <algorithm>

#include "scene/model/sound/shot_sound.hpp"
#include "scene/model/sound/signal.hpp"

namespace cuelock::footage {
namespace {

// On the clip's clock, s.
constexpr double slows_at_s = 1.6;
constexpr double hold_s = 3;
// On the shot's clock, s.
constexpr double slows_from = -0.1;
constexpr double cue_fades_from = 0.25;
constexpr double cue_gone = 0.45;

}  // namespace

Take::Take(scene::Playback shot, std::optional<TracedStroke> stroke, int slowness)
    : shot_(std::move(shot)),
      stroke_(std::move(stroke)),
      slowness_(slowness),
      settled_(std::max(scene::last_movement(shot_), cue_gone)) {}

double Take::clip_time(double shot_time) const {
  return slows_at_s + (shot_time - slows_from) * (shot_time > slows_from ? slowness_ : 1);
}

double Take::shot_time(double clip_time) const {
  return slows_from + (clip_time - slows_at_s) / (clip_time > slows_at_s ? slowness_ : 1);
}

int Take::frames() const {
  return static_cast<int>((settled_s() + hold_s) * frames_per_second);
}

Moment Take::moment(int frame) const {
  const double time = shot_time(static_cast<double>(frame) / frames_per_second);
  Moment moment = scene::moment_of(shot_, time);
  if (time < cue_gone) moment.cue = stroke_ ? stroke_->cue(time) : shot_.cue(time);
  moment.cue_opacity = std::clamp((cue_gone - time) / (cue_gone - cue_fades_from), 0.0, 1.0);
  return moment;
}

std::string Take::sound(const scene::Viewpoint& camera) const {
  scene::Mixer mixer;
  mixer.listen({camera.eye(), camera.turn()});
  scene::ShotSound shot_sound;
  std::array<std::int16_t, 2 * scene::samples_per_second / frames_per_second> samples{};
  std::string bytes;
  for (int frame = 0; frame < frames(); ++frame) {
    const double from = shot_time(static_cast<double>(frame) / frames_per_second);
    const double to = shot_time(static_cast<double>(frame + 1) / frames_per_second);
    shot_sound.play(mixer, shot_, {from, to, (to - from) * frames_per_second}, stroke_ && stroke_->miscue());
    mixer.render(samples);
    for (const std::int16_t sample : samples) {
      const auto bits = static_cast<std::uint16_t>(sample);
      bytes += {static_cast<char>(bits % 256), static_cast<char>(bits / 256)};
    }
  }
  return bytes;
}

}  // namespace cuelock::footage
