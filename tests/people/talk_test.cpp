#include "database/fair_play.hpp"
#include "matchserver/people/match_talk.hpp"
#include "sim/input_error.hpp"
#include "tests/people/people_fixture.hpp"

namespace cuelock::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class ChatAndVoice : public People {
 protected:
  void SetUp() override {
    People::SetUp();
    start_friendly();
  }

  std::string say(TestPlayer& player, const std::string& text) { return ask(player, msg::Say{1, text}); }
  std::string voice(TestPlayer& player, bool on) { return ask(player, msg::SwitchVoice{1, on}); }
  static std::vector<std::string> lines_of(const TestPlayer& player) {
    std::vector<std::string> texts;
    for (const ChatLine& line : known(player).lines) texts.push_back(line.text);
    return texts;
  }
  /// How many of those that the first player sends at once reach the second.
  std::int64_t packets_heard(int sent = 1) {
    second.announcements.clear();
    for (int count = 0; count < sent; ++count) first.client->request(msg::Voice{1, {0x78, 1, 2}});
    simulation.pass(1000);
    return std::ranges::count_if(second.announcements, [](const Announcement& heard) {
      return std::get_if<msg::Voice>(std::get_if<PeopleNews>(&heard)) != nullptr;
    });
  }
  void both_turn_voice_on() {
    ASSERT_EQ(voice(first, true), "");
    ASSERT_EQ(voice(second, true), "");
  }
  ReportedTalk reported() {
    EXPECT_EQ(ask(second, msg::ReportPlayer{1, "Rude"}), "");
    return read_case_of(simulation.database, "Red Fox", 0).reports.at(0).talk;
  }
};

TEST_F(ChatAndVoice, ALineReachesBothPlayersAndNoSpectator) {
  ask(third, msg::Watch{.match = 1});
  EXPECT_EQ(say(first, "Viel Glück <b>!"), "");
  EXPECT_EQ(known(second).lines, (std::vector<ChatLine>{{first.match().seat(), "Viel Glück <b>!"}}));
  EXPECT_EQ(known(first).lines, known(second).lines);
  EXPECT_THAT(lines_of(third), IsEmpty());
  EXPECT_THAT(say(third, "Let me in"), HasSubstr("Nothing more can be said"));
}

TEST_F(ChatAndVoice, APlayerWhoComesBackIsSentWhatTheyMissed) {
  say(second, "One moment.");
  simulation.disconnect(second);
  say(first, "Still there?");
  log_in_again(second, true);
  EXPECT_THAT(lines_of(second), ElementsAre("One moment.", "Still there?"));
}

TEST_F(ChatAndVoice, TalkGoesOnAfterACrashWithNothingKept) {
  say(first, "Before");
  both_turn_voice_on();
  restart();
  EXPECT_EQ(packets_heard(), 0);
  EXPECT_EQ(say(first, "After"), "");
  EXPECT_THAT(lines_of(second), ElementsAre("After"));
}

TEST_F(ChatAndVoice, ALineMustBeShortPlainAndNotTooSoon) {
  for (const std::string& bad : {std::string(201, 'a'), std::string(" "), std::string("a\nb"), std::string("\x1b[2J")})
    EXPECT_THAT(say(first, bad), HasSubstr("malformed")) << bad;
  EXPECT_EQ(say(first, std::string(200, 'a')), "");
  simulation.pass(2000);
  for (int count = 0; count < 20; ++count) first.client->request(msg::Say{1, "Again"});
  simulation.pass(500);
  EXPECT_EQ(lines_of(second).size(), 6U);
  EXPECT_THAT(first.refusals.back(), HasSubstr("too fast"));
}

TEST_F(ChatAndVoice, NobodyCanPushTheirWordsOutOfAReport) {
  leave(second, act::Concede{});
  say(first, "An insult");
  std::string refusal;
  while (refusal.empty()) {
    simulation.pass(1000);
    refusal = say(first, std::string(200, '"'));
  }
  EXPECT_THAT(refusal, HasSubstr("as much as one match allows"));
  EXPECT_EQ(reported().lines.at(0).text, "An insult");
}

TEST_F(ChatAndVoice, TalkClosesAfterTheMatchButCanStillBeReported) {
  leave(second, act::Concede{});
  EXPECT_EQ(say(first, "Good game!"), "");
  simulation.pass(MatchTalk::open_after_match_ms + 60'000);
  EXPECT_THAT(say(first, "And another thing"), HasSubstr("Nothing more"));
  EXPECT_EQ(reported().lines.size(), 1U);
}

TEST_F(ChatAndVoice, AnotherMatchEndsTheTalkOfTheLast) {
  both_turn_voice_on();
  leave(second, act::Concede{});
  simulation.pass(1000);
  ask(second, msg::Invite{"9-ball", 1, false, third.account()});
  ask(third, msg::Join{third.knows().challenges.at(0).code});
  EXPECT_THAT(say(first, "Come back"), HasSubstr("Nothing more"));
  EXPECT_EQ(packets_heard(), 0);
  EXPECT_FALSE(known(second).voice_open());
}

TEST_F(ChatAndVoice, VoiceIsOffUntilBothTurnItOnAndEndsWithEither) {
  EXPECT_EQ(packets_heard(), 0);
  voice(first, true);
  EXPECT_EQ(packets_heard(), 0);
  voice(second, true);
  EXPECT_EQ(packets_heard(), 1);
  voice(second, false);
  EXPECT_EQ(packets_heard(), 0);
  voice(second, true);
  log_in_again(second, true);
  EXPECT_EQ(packets_heard(), 0);
}

TEST_F(ChatAndVoice, ABacklogOfVoiceIsThinnedAndCostsNobodyTheirConnection) {
  both_turn_voice_on();
  EXPECT_EQ(packets_heard(1000), MatchTalk::voice_burst);
  EXPECT_TRUE(first.client->online());
}

TEST_F(ChatAndVoice, AServerCarriesOnlySoManyVoices) {
  simulation.limits.voice_matches = 1;
  restart();
  TestPlayer& fourth = simulation.add_player();
  log_in_again(fourth, true);
  ask(third, msg::Invite{"9-ball", 1, false, fourth.account()});
  ask(fourth, msg::Join{fourth.knows().challenges.at(0).code});
  both_turn_voice_on();
  EXPECT_THAT(ask(third, msg::SwitchVoice{2, true}), HasSubstr("all the voices"));
  simulation.disconnect(first);
  EXPECT_EQ(ask(third, msg::SwitchVoice{2, true}), "");
}

TEST_F(ChatAndVoice, ABlockSilencesChatAndVoiceAndTheBlockedPlayerIsNotTold) {
  both_turn_voice_on();
  ask(second, msg::Block{first.account()});
  EXPECT_EQ(packets_heard(), 0);
  EXPECT_EQ(say(first, "Hello?"), "");
  EXPECT_THAT(lines_of(first), ElementsAre("Hello?"));
  log_in_again(second, true);
  EXPECT_THAT(lines_of(second), IsEmpty());
  EXPECT_THAT(say(second, "Ha"), HasSubstr("You have blocked"));
  EXPECT_THAT(voice(second, true), HasSubstr("You have blocked"));
}

TEST_F(ChatAndVoice, OnlyRefereesReadAMutedPlayer) {
  both_turn_voice_on();
  simulation.command("mute\tRed Fox\tRude");
  say(first, "Unheard");
  EXPECT_THAT(lines_of(second), IsEmpty());
  EXPECT_EQ(packets_heard(), 0);
  EXPECT_THAT(voice(first, true), HasSubstr("muted"));
  EXPECT_EQ(reported().lines.at(0).text, "Unheard");
}

TEST_F(ChatAndVoice, AReportHasTheLinesThatTheServerSawUntilTheAccountIsAnonymised) {
  simulation.keeps_faults = true;
  say(second, "Good luck!");
  say(first, "You'll need it");
  both_turn_voice_on();
  packets_heard(50);
  EXPECT_EQ(reported(), (ReportedTalk{{{true, "Good luck!"}, {false, "You'll need it"}}, 1}));
  const std::string reported_account = hex(first.account());
  simulation.command("anonymise\tBlue");
  simulation.pass(500);
  EXPECT_EQ(read_case_of(simulation.database, reported_account, 0).reports.at(0).talk, ReportedTalk());
}

TEST(VoiceMessage, HoldsOneTo200Bytes) {
  const auto message = [](const std::string& digits) {
    return R"({"type":"voice","match":1,"opus":")" + digits + "\"}";
  };
  EXPECT_NO_THROW(decode_client_message(message(std::string(400, 'a'))));
  for (const std::string& bad : {std::string(), std::string("abc"), std::string("zz"), std::string(402, 'a')})
    EXPECT_THROW(decode_client_message(message(bad)), InputError) << bad;
}

}  // namespace
}  // namespace cuelock::test
