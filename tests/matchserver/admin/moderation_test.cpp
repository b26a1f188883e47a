#include "record/verify.hpp"
#include "sim/formats/record_json.hpp"
#include "tests/matchserver/three_players.hpp"

namespace cuelock::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Moderating : public ThreePlayers {
 protected:
  void SetUp() override {
    ThreePlayers::SetUp();
    simulation.keeps_faults = true;
  }
  /// Logs in again asking for that name, and returns the one that is given.
  std::string log_in_as(TestPlayer& player, const std::string& name) {
    simulation.disconnect(player);
    player.name = name;
    player.restart();
    simulation.connect(player);
    simulation.pass(1000);
    return player.client->online() ? read_account(simulation.database, player.account())->name : "(refused)";
  }
  void flag_with(const std::string& words) {
    beat(first, second, 2);
    const Replay match = simulation.stored();
    flagged =
        std::ranges::find_if(match.actions, [](const Entry& entry) { return entry.action.is<act::Shoot>(); })->seq;
    EXPECT_FALSE(first.client->flag(flagged, words));
    simulation.pass(1000);
  }
  /// The text of the replay that this player of the match gets, which must verify.
  std::string replay_for(TestPlayer& player) {
    player.client->fetch_replay();
    simulation.pass(2000);
    EXPECT_EQ(verify(player.replays.back(), simulation.key.public_key()).detail, "");
    return replay_text(player.replays.back());
  }

  std::int64_t flagged = 0;
};

TEST_F(Moderating, ANameThatLooksLikeAnothersIsToldApart) {
  ASSERT_EQ(log_in_as(first, "Ren\u00e9 Cole"), "Ren\u00e9 Cole");
  for (const char* twin :
       {"Ren\u00e9 Cole", "REN\u00c9 COLE", "Ren\u00e9 \u0421ole", "Ren\u00e9 C\u03bfle", "Ren\u00e9 Cole ",
        "Rene\u0301 Cole", "Ren\u00e9  Cole", "Ren\u00e9 Co\u034fle", "Ren\u00e9 Co\u200dle", "Ren\u00e9 CoIe",
        "Ren\u00e9 C0le", "\uff32en\u00e9 Cole", "Ren\u00e9 Cole\u3164", "anonymous"}) {
    EXPECT_THAT(log_in_as(simulation.add_player(), twin),
                testing::AnyOf(testing::ContainsRegex(" #[0-9a-f]{4}$"), "(refused)"))
        << twin;
  }
  EXPECT_EQ(log_in_as(first, "Ren\u00e9 Cole"), "Ren\u00e9 Cole");
}

TEST_F(Moderating, NamesInAnyOneScriptAreKeptAsTheyAre) {
  for (const char* name : {"Красный", "Κόκκινο", "赤い玉", "빨강", "أحمر", "אדום", "लाल", "แดง", "Đỏ", "Red 2"})
    EXPECT_EQ(log_in_as(simulation.add_player(), name), name);
}

TEST_F(Moderating, ANameThatWasJustGivenUpStillMeansItsLastHolder) {
  log_in_as(first, "Red");
  log_in_as(first, "Innocent");
  restart();
  EXPECT_THAT(log_in_as(second, "Red"), StartsWith("Red #"));
  EXPECT_THAT(simulation.command("ban\tRed\tAbuse").text, StartsWith(hex(first.account())));
  EXPECT_TRUE(second.client->online());
}

TEST_F(Moderating, ABannedAccountsKeysStayOutOnceItIsAnonymised) {
  const std::string id = hex(first.account());
  simulation.command("ban\t" + id + "\tAbuse");
  EXPECT_TRUE(simulation.command("anonymise\t" + id).done);
  first.fault.reset();
  restart();
  EXPECT_THAT(first.fault.value(), HasSubstr("banned"));
}

TEST_F(Moderating, AFlagsWordsAreForThePlayersAndCanBeRemovedWithTheRecordVerifying) {
  flag_with("You rotter");
  EXPECT_THAT(replay_for(second), HasSubstr("You rotter"));
  for (const char* target : {"/match/1", "/api/match/1", "/match/1/replay"})
    EXPECT_THAT(page(target).body, Not(HasSubstr("rotter"))) << target;
  EXPECT_EQ(verify(read_replay(page("/match/1/replay").body, "download"), simulation.key.public_key()).detail, "");

  EXPECT_FALSE(simulation.command("redact\t1\t" + std::to_string(flagged + 1)).done);
  EXPECT_TRUE(simulation.command("redact\t1\t" + std::to_string(flagged)).done);
  EXPECT_THAT(replay_for(second), Not(HasSubstr("rotter")));
  rule(1, {Decision::uphold});
  EXPECT_EQ(verify(simulation.stored(), simulation.key.public_key()).detail, "");
  EXPECT_THAT(replay_text(simulation.stored()), AllOf(Not(HasSubstr("rotter")), HasSubstr("Because.")));
}

TEST_F(Moderating, AMutedPlayersWordsReachOnlyReferees) {
  simulation.command("mute\tplayer 0\tAbuse");
  restart();
  flag_with("You rotter");
  EXPECT_THAT(second.notes, testing::IsEmpty());
  EXPECT_THAT(replay_for(second), Not(HasSubstr("rotter")));
  EXPECT_THAT(replay_text(simulation.stored()), HasSubstr("rotter"));
  EXPECT_EQ(log_in_as(first, "You rotter"), "player 0");
}

TEST_F(Moderating, AWarningWaitsForThePlayerAndIsGivenOnce) {
  simulation.disconnect(first);
  simulation.command("warn\tplayer 0\tMind your words");
  restart();
  restart();
  EXPECT_THAT(first.notices, Contains(HasSubstr("Mind your words")).Times(1));
}

TEST_F(Moderating, AModeratorActsOverTheNetworkAndEachActIsAudited) {
  const msg::Moderate rename{"rename", {"player 0", "Polite"}};
  EXPECT_THAT(ask(third, rename), StartsWith("not_moderator"));
  simulation.command("grant\t" + hex(third.key.public_key()) + "\tmoderator");
  EXPECT_THAT(ask(third, msg::Moderate{"ban", {"player 0", "Because"}}), StartsWith("not_moderator"));
  EXPECT_EQ(ask(third, rename), "");
  EXPECT_THAT(read_audit(simulation.database).back().command,
              AllOf(StartsWith("rename " + hex(first.account())), HasSubstr(hex(third.key.public_key()))));
  EXPECT_EQ(log_in_as(first, "Rude"), "Polite");
  ask(third, msg::Moderate{"rename", {"Polite"}});
  EXPECT_EQ(log_in_as(first, "Reformed"), "Reformed");
}

}  // namespace
}  // namespace cuelock::test
