// Measures the delay from a player's mouth to their opponent's ear, through PulseAudio and a server on loopback.
#include <cstdio>

#include "tests/vrclient/voice/voice_call.hpp"

namespace cuelock::test {
namespace {

TEST_F(VoiceCall, MouthToEar) {
  constexpr int utterances = 40;
  both_turn_voice_on();
  red->until(microphone_is_open);
  const std::vector<Frame> frames = record_speech(utterances);
  const auto onset = [&](auto from, Channel channel) {
    return std::find_if(from, frames.end(), [&](const Frame& frame) { return std::abs(frame[channel]) > 800; });
  };
  std::vector<double> delays_ms;
  for (auto spoken = onset(frames.begin(), mouth); frames.end() - spoken > rate / 2;
       spoken = onset(spoken + rate / 2, mouth)) {
    delays_ms.push_back(1000.0 * static_cast<double>(onset(spoken, right_ear) - spoken) / rate);
  }
  ASSERT_FALSE(delays_ms.empty());
  std::ranges::sort(delays_ms);
  std::printf("%zu utterances: least %.0f ms, median %.0f ms, most %.0f ms\n", delays_ms.size(), delays_ms.front(),
              delays_ms[delays_ms.size() / 2], delays_ms.back());
}

}  // namespace
}  // namespace cuelock::test
