#include "tests/vrclient/training/training_fixture.hpp"

namespace cuelock::test {
namespace {

class CareerInClient : public AtPractice {
 protected:
  const analysis::Career& career() { return training().career.career(); }

  void play_a_shot() {
    const auto has_shot = [&] { return me->now().rules.shots[0] > 0; };
    while (!has_shot()) {
      me->until([&] { return me->session.current.may_act() || has_shot(); });
      if (!has_shot()) me->take_turn();
    }
    me->until([&] { return me->session.current.playback().settled(match()); });
  }

  void lose_the_next() {
    me->walk({"Play the next match"});
    play_a_shot();
    from_home({"Concede", "Yes, concede", "Back to the career"});
  }

  std::vector<std::filesystem::path> match_files() {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(home.path())) {
      if (entry.path().filename().string().starts_with("career-")) files.push_back(entry.path());
    }
    return files;
  }
};

TEST_F(CareerInClient, AMatchIsPlayedToItsEndAndCounted) {
  from_home({"Career", "Play the next match"});
  EXPECT_EQ(match().players()[1].name, "Novice bot");
  me->until([&] {
    if (me->session.current.may_act())
      me->session.current.act(bot_action(match().state(), characters().back(), me->random, Effort::reduced).body);
    return match().over() && me->menu.is_open();
  });
  const bool won = match().winner() == 0;
  EXPECT_THAT(me->words(), testing::Not(HasSubstr("Play again")));
  restart();
  EXPECT_EQ(career().wins, won ? 1 : 0);
  EXPECT_EQ(career().losses, won ? 0 : 1);
  EXPECT_THAT(match_files(), testing::IsEmpty());
}

TEST_F(CareerInClient, ConcedingLosesAndAnEventLeadsToTheNext) {
  from_home({"Career"});
  for (int round = 0; round < 4; ++round) lose_the_next();
  EXPECT_THAT(me->words(), HasSubstr("wins the Pub Cup, and you are fifth."));
  me->press("Go to the next event");
  restart();
  from_home({"Career"});
  EXPECT_THAT(me->words(), HasSubstr("event 2 of 3"));
  EXPECT_EQ(career().losses, 4);
}

TEST_F(CareerInClient, QuittingResumesTheSameMatchAndSparesACasualOne) {
  from_home({"Play a bot", "Start the match"});
  play_a_shot();
  const Action casual_rack = match().history().front()->action;
  me->session.offline.practise();
  from_home({"Career", "Play the next match"});
  play_a_shot();
  restart();
  EXPECT_TRUE(training().career.on_table());
  EXPECT_EQ(me->now().rules.shots[0], 1);

  from_home({"Concede", "Yes, concede", "Back to the career"});
  from_home({"Play a bot", "Resume the unfinished match"});
  EXPECT_EQ(match().history().front()->action, casual_rack);
  me->session.current.act(act::Concede{});
  restart();
  EXPECT_EQ(career().losses, 1);
}

TEST_F(CareerInClient, AResultThatACrashKeptFromTheCareerCountsOnce) {
  from_home({"Career", "Play the next match"});
  play_a_shot();
  me->session.current.act(act::Concede{});
  me.reset();
  const std::filesystem::path file = match_files().at(0);
  const std::string lost = contents(file.filename());
  restart();
  me->walk({"Back to the career"});
  EXPECT_EQ(career().losses, 1);

  me.reset();
  os::write_private_file(file, lost);
  restart();
  EXPECT_EQ(career().losses, 1);
  EXPECT_FALSE(training().career.match_begun());
}

TEST_F(CareerInClient, LeavingBeforeTheFirstShotLeavesTheFixtureToBePlayed) {
  from_home({"Career", "Play the next match"});
  me->until([&] { return me->session.current.may_act(); });
  from_home({"Leave, unrated", "Back to the career", "Play the next match"});
  EXPECT_EQ(career().wins + career().losses, 0);
  EXPECT_FALSE(match().over());
}

TEST_F(CareerInClient, AFileWhoseResultsDoNotFitIsKeptAside) {
  os::write_private_file(home / "career.json", R"({"version": 1, "contents": {"seed": 1, "division": 7, "wins": 0,
      "losses": 0, "places": [], "results": [], "seasons": []}})");
  restart();
  EXPECT_THAT(notice(), HasSubstr("career.json.unreadable"));
  EXPECT_EQ(career().division, 0);
}

}  // namespace
}  // namespace cuelock::test
