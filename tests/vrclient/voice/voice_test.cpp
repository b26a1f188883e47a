#include "tests/vrclient/voice/voice_call.hpp"

namespace cuelock::test {
namespace {

constexpr double audible = 100;

TEST_F(VoiceCall, SpeechIsHeardFromTheSpeakersHeadOnlyOnceBothHaveTurnedVoiceOn) {
  red->walk({"Chat", "Voice", "Voice"});
  blue->until([&] { return blue->board().talk.starts_with("Red has turned voice on"); });
  const std::vector<Frame> before = record_speech(1);
  EXPECT_GT(level(before, mouth), audible);
  EXPECT_EQ(level(before, right_ear), 0);
  EXPECT_FALSE(microphone_is_open());

  both_turn_voice_on();
  red->until(microphone_is_open);
  const std::vector<Frame> from_right = record_speech(2);
  EXPECT_GT(level(from_right, right_ear), audible);
  EXPECT_GT(level(from_right, right_ear), 1.1 * level(from_right, left_ear));

  red_head = {-1, 0, 0};
  blue->until([&] { return blue->session.online.opponent().head.value_or(netcode::HeadPose()).position == red_head; });
  const std::vector<Frame> from_left = record_speech(2);
  EXPECT_GT(level(from_left, left_ear), 1.1 * level(from_left, right_ear));
}

TEST_F(VoiceCall, EitherPlayersMuteSilencesItAndTheSpeakersClosesTheMicrophone) {
  blue->session.conversation->other_muted = true;
  both_turn_voice_on();
  red->until(microphone_is_open);
  EXPECT_EQ(level(record_speech(1), right_ear), 0);

  red->walk({"Mute"});
  red->until([] { return !microphone_is_open(); });
  blue->session.conversation->other_muted = false;
  EXPECT_LT(level(record_speech(1), right_ear), 1);

  red->walk({"Unmute"});
  red->until(microphone_is_open);
  EXPECT_GT(level(record_speech(2), right_ear), audible);
}

TEST_F(VoiceCall, WithNoMicrophoneThePlayerIsToldAndWhatTheComputerPlaysIsNotSent) {
  ASSERT_TRUE(pactl({"unload-module", "module-remap-source"}));
  ASSERT_TRUE(pactl({"set-default-source", "studio.monitor"}));
  both_turn_voice_on();
  red->until([&] { return red->session.notices.text().find("no microphone") != std::string::npos; });
  EXPECT_EQ(level(record_speech(1), right_ear), 0);
}

}  // namespace
}  // namespace cuelock::test
