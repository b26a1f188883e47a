// The jitter buffer, and a voice in the mixer.
#include <cmath>
#include <functional>
#include <memory>
#include <random>
#include <vector>

#include <gtest/gtest.h>

#include "scene/model/sound/mixer.hpp"
#include "scene/model/sound/placed_voice.hpp"
#include "scene/model/sound/voice_buffer.hpp"

namespace cuelock::test {
namespace {

using namespace scene;

struct Playout {
  int gaps_ms = 0;   ///< Of silence, after the first sound.
  int delay_ms = 0;  ///< At the end.
};

/// Packets of 20 ms, each of which holds its own number, and arrives when `arrival_ms` says.
Playout play_out(int for_ms, const std::function<int(int)>& arrival_ms) {
  const auto buffer = std::make_unique<VoiceBuffer>();
  Playout playout;
  bool started = false;
  int packet = 0;
  int due_ms = arrival_ms(0);
  for (int ms = 0; ms < for_ms; ++ms) {
    for (; due_ms <= ms; due_ms = arrival_ms(++packet))
      buffer->add(std::vector(960, static_cast<std::int16_t>(packet)));
    std::array<float, 48> block{};
    const bool playing = buffer->take(block);
    started = started || playing;
    if (started && !playing) ++playout.gaps_ms;
    if (playing) playout.delay_ms = ms - 20 * static_cast<int>(std::lround(32'768 * block.back()));
  }
  return playout;
}

TEST(JitterBuffer, PacketsThatAreALittleLateLeaveNoGap) {
  std::minstd_rand random(1);
  const Playout heard = play_out(20'000, [&](int packet) { return 20 * packet + static_cast<int>(random() % 23); });
  EXPECT_EQ(heard.gaps_ms, 0);
  EXPECT_LT(heard.delay_ms, 70);
}

TEST(JitterBuffer, TheDelayOfAStallIsTakenBack) {
  for (const int stall_ms : {200, 3000}) {
    const Playout heard =
        play_out(9000, [&](int packet) { return packet < 50 ? 20 * packet : std::max(20 * packet, 1000 + stall_ms); });
    EXPECT_LT(heard.delay_ms, 70) << stall_ms;
  }
}

TEST(JitterBuffer, PacketsThatComeInBunchesPlayEvenly) {
  EXPECT_EQ(play_out(20'000, [](int packet) { return 100 * (packet / 5) + 80; }).gaps_ms, 0);
}

/// The power at the left ear and the right, of a hiss from that head.
std::array<double, 2> heard_from(const Talker& talker) {
  Mixer mixer;
  mixer.listen({});
  mixer.add(talker);
  std::minstd_rand random(1);
  std::array<double, 2> power{};
  for (int packet = 0; packet < 25; ++packet) {
    std::vector<std::int16_t> samples(960);
    for (std::int16_t& sample : samples) sample = static_cast<std::int16_t>(static_cast<int>(random() % 4000) - 2000);
    mixer.add_voice(samples);
    samples.resize(2 * samples.size());
    mixer.render(samples);
    for (std::size_t index = 0; index < samples.size(); ++index) power[index % 2] += std::pow(samples[index], 2);
  }
  return power;
}

TEST(PlacedVoice, ItComesFromTheTalkersHeadAtTheChosenVolume) {
  const auto from_right = heard_from({{1, 0, 0}});
  const auto from_left = heard_from({{-1, 0, 0}});
  EXPECT_GT(from_right[1], 4 * from_right[0]);
  EXPECT_GT(from_left[0], 4 * from_left[1]);
  EXPECT_LT(heard_from({{2.5, 0, 0}})[1], from_right[1] / 2);
  EXPECT_NEAR(heard_from({{1, 0, 0}, 0.5})[1] / from_right[1], 0.25, 0.01);
}

}  // namespace
}  // namespace cuelock::test
