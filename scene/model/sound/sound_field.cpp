#include "scene/model/sound/sound_field.hpp"

#include "scene/model/sound/head.hpp"

namespace cuelock::scene {
namespace {

constexpr double full_scale_pa = 5;

/// A distant camera hears the table as a spectator at its side would, and stays inside the room.
Vec3 within_earshot(Vec3 position) {
  constexpr double furthest = 3;  // m
  constexpr double highest = 2;
  const Vec3 nearer = position / std::max(1.0, length(position) / furthest);
  return at_height(plan(nearer), std::min(nearer.z, highest));
}

/// Any direction will do for no distance at all.
Vec3 direction_of(Vec3 offset) {
  return length(offset) > 1e-6 ? unit(offset) : Vec3{0, 0, 1};
}

}  // namespace

SoundField::SoundField() : room_(acoustics_of(listener_.venue)) {
  reverberation_.set_room(room_);
}

void SoundField::listen(const Listener& listener) {
  if (listener.venue != listener_.venue) {
    room_ = acoustics_of(listener.venue);
    reverberation_.set_room(room_);
  }
  listener_ = listener;
  listener_.position = within_earshot(listener.position);
}

void SoundField::send_to_ears(std::span<const float> sound, Vec3 source, double gain, double delay_s) {
  // A face that is down on the cue ball is not deafened.
  constexpr double nearest = 0.6;  // m
  const Vec3 offset = source - listener_.position;
  const double distance = length(offset);
  const auto level = static_cast<float>(gain / std::max(nearest, distance));
  const Vec3 direction = inverse(listener_.attitude) * direction_of(offset);
  std::array ears{EarPath(direction, -1), EarPath(direction, 1)};
  const double arrival_s = delay_s + distance / speed_of_sound;
  std::size_t left = samples_in(arrival_s + ears[0].delay_s());
  std::size_t right = samples_in(arrival_s + ears[1].delay_s());
  for (const float sample : sound) {
    frame(left++).ears[0] += ears[0](level * sample);
    frame(right++).ears[1] += ears[1](level * sample);
  }
}

void SoundField::send_to_room(std::span<const float> sound, Vec3 source, double gain, double delay_s) {
  std::size_t ahead = samples_in(delay_s + length(source - listener_.position) / speed_of_sound);
  for (const float sample : sound) frame(ahead++).room += static_cast<float>(gain) * sample;
  silent_from_ = std::max(silent_from_, now_ + ahead + samples_in(2 * room_.reverberation_s));
}

void SoundField::add(const Impact& impact, double delay_s) {
  impact_.make(impact, direction_of(listener_.position - impact.place));
  // In life a break is 60 dB louder than a kiss, which is more than loudspeakers and living rooms allow.
  const double gain = 1 / (full_scale_pa * std::sqrt(impact.speed));
  send_to_ears(impact_.direct.samples(), impact.place, gain, delay_s);
  const std::span<float> diffuse = impact_.diffuse.samples();
  send_to_room(diffuse, impact.place, gain, delay_s);

  // Only a sound's start is heard as an echo. The reverberation stands for the rest.
  const std::span<float> start = diffuse.first(std::min(diffuse.size(), samples_in(0.01)));
  for (std::size_t index = start.size() / 2; index < start.size(); ++index) {
    start[index] *= 2 * static_cast<float>(start.size() - index) / static_cast<float>(start.size());
  }
  for (const Vec3 image : images_of(impact.place, room_)) send_to_ears(start, image, room_.reflection * gain, delay_s);
}

void SoundField::add(const Rolling& ball) {
  const std::size_t until = now_ + samples_in(ball.seconds);
  rollers_[ball.ball % rollers_.size()] = {ball, until};
  silent_from_ = std::max(silent_from_, until);
}

void SoundField::add(Chime chime) {
  scratch_.clear();
  add_chime(scratch_, chime);
  for (std::size_t ahead = 0; const float sample : scratch_.samples()) {
    for (float& ear : frame(ahead++).ears) ear += sample;
  }
  send_to_room(scratch_.samples(), listener_.position, 0.3, 0);
}

void SoundField::add(const Talker& talker) {
  const Vec3 offset = within_earshot(talker.head) - listener_.position;
  // It fades less with distance than in life, so that it can be followed from anywhere in the room.
  const double level = talker.volume / std::sqrt(std::max(1.0, length(offset)));
  voice_.place(inverse(listener_.attitude) * direction_of(offset), level);
  voice_in_room_ = static_cast<float>(0.2 * talker.volume);
}

void SoundField::add_voice(std::span<const float> speech) {
  for (std::size_t ahead = 0; const float sample : speech) {
    Frame& heard = frame(ahead++);
    const std::array<float, 2> ears = voice_(sample);
    heard.ears[0] += ears[0];
    heard.ears[1] += ears[1];
    heard.room += voice_in_room_ * sample;
  }
  silent_from_ = std::max(silent_from_, now_ + speech.size() + samples_in(2 * room_.reverberation_s));
}

void SoundField::add_cloth_grains() {
  for (const auto& [ball, until] : rollers_) {
    if (until <= now_) continue;
    scratch_.clear();
    add_cloth_grain(scratch_, ball, random_);
    send_to_ears(scratch_.samples(), ball.place, 1 / full_scale_pa, 0);
    send_to_room(scratch_.samples(), ball.place, 1 / full_scale_pa, 0);
  }
}

Limiter::Block SoundField::next_block() {
  Limiter::Block block{};
  if (silent()) return block;
  if (now_ % cloth_grain_spacing == 0) add_cloth_grains();
  for (std::size_t index = 0; index < Limiter::block_frames; ++index) {
    const Frame heard = std::exchange(frame(index), {});
    const std::array<float, 2> room = reverberation_(heard.room);
    block[2 * index] = heard.ears[0] + room[0];
    block[2 * index + 1] = heard.ears[1] + room[1];
  }
  now_ += Limiter::block_frames;
  block = limiter_(block);
  // Loudness follows the square of the setting better than the setting itself.
  for (float& sample : block) sample *= static_cast<float>(listener_.volume * listener_.volume);
  return block;
}

}  // namespace cuelock::scene
