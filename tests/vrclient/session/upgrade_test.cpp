#include <gmock/gmock.h>

#include "sim/formats/record_json.hpp"
#include "tests/support/released_club.hpp"
#include "tests/vrclient/support/windowless_player.hpp"

namespace cuelock::test {
namespace {

using testing::HasSubstr;

/// A player's home as release 0.1.0 left it, in the middle of a match against a bot.
class ReleasedHome : public testing::Test {
 protected:
  ReleasedHome() { unpack_released_club(folder); }

  void restart() {
    player.reset();
    player = std::make_unique<WindowlessPlayer>(home);
  }

  const History& history() const { return player->session.current.match().history(); }

  /// By one action, whoever's it is.
  void play_on() {
    const std::size_t length = history().size();
    player->until([&] {
      if (history().size() > length) return true;
      if (player->session.current.may_act()) player->take_turn();
      return false;
    });
  }

  void make_the_saved_match_older() const {
    Replay replay = read_replay(contents(saved), saved);
    --replay.header.physics_revision;
    write(saved, replay_text(replay));
  }

  ScratchFolder folder;
  const std::string home = folder / "homes/headset";
  const std::string saved = home + "/bot-match.json";
  std::unique_ptr<WindowlessPlayer> player;
};

TEST_F(ReleasedHome, ItsSettingsAreReadAndItsMatchGoesOn) {
  restart();
  EXPECT_EQ(player->board().notice, "");
  const Preferences& settings = player->session.preferences();
  EXPECT_EQ(settings.name, "Zoë #1 = \"Z\"");
  EXPECT_EQ(settings.table_height_cm, 81.5);
  EXPECT_EQ(settings.cue.mode, CueMode::real_cue);
  EXPECT_EQ(settings.server, "127.0.0.1:7147");
  EXPECT_FALSE(settings.sound);
  EXPECT_EQ(history().size(), read_replay(contents(saved), saved).actions.size());
  EXPECT_EQ(run({"cuelock", "verify", std::filesystem::directory_iterator(home + "/replays")->path()}).status, 0);
}

TEST_F(ReleasedHome, AMatchAgainstABotGoesOnAcrossARevisionAndItsReplaySaysWhere) {
  restart();
  play_on();
  const Situation left = player->now();
  const std::size_t length = history().size();
  player.reset();
  make_the_saved_match_older();
  restart();
  EXPECT_TRUE(player->now() == left);
  play_on();
  restart();

  std::filesystem::remove_all(home + "/replays");
  player->session.save_match();
  player->until([&] { return player->session.notices.text().starts_with("The match is saved"); });
  const Finished verify = run({"cuelock", "verify", std::filesystem::directory_iterator(home + "/replays")->path()});
  EXPECT_EQ(verify.status, 3) << verify.out << verify.err;
  EXPECT_THAT(verify.out, HasSubstr("upgrade after action " + std::to_string(length - 1)));
}

TEST_F(ReleasedHome, AMatchThatCannotGoOnIsExplainedAndKept) {
  make_the_saved_match_older();
  const std::string before = contents(saved);
  restart();
  EXPECT_THAT(player->board().notice, HasSubstr("cannot go on: it was played under physics revision"));
  EXPECT_EQ(contents(saved + ".old"), before);
}

}  // namespace
}  // namespace cuelock::test
