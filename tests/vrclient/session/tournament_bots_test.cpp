// `cuelock bot --tournament`, in a club whose organiser changes things.
#include "tests/vrclient/support/club_server.hpp"

namespace cuelock::test {
namespace {

class TournamentBots : public ClubServer {
 protected:
  void SetUp() override { open_club(); }

  std::vector<std::string> entrant(const std::string& name) const { return bot(name, {"--tournament", "1"}); }

  static void expect_it_over(std::initializer_list<Process*> bots) {
    for (Process* each : bots) {
      const Finished finished = each->wait();
      EXPECT_EQ(finished.status, 0) << finished.err;
      EXPECT_THAT(finished.err, HasSubstr("the tournament is over"));
    }
  }
};

TEST_F(TournamentBots, OneOnTheWaitingListIsASubstituteAndOneThatIsLateIsEntered) {
  create({.name = "Cup", .format = Format::round_robin, .races = {1}, .capacity = 2});
  add_members({"Blue", "Green"});
  arrange({.what = Arrangement::check_in, .players = {"Blue", "Green"}});
  Process red(entrant("Red"));
  red.await_in_err("on its waiting list");
  arrange({.what = Arrangement::start});
  Process pink(entrant("Pink"));
  for (Process* each : {&red, &pink}) each->await_in_err("has started without this bot");
  arrange({.what = Arrangement::enter, .players = {"Pink"}});
  arrange({.what = Arrangement::substitute, .players = {"Green", "Red"}});
  arrange({.what = Arrangement::withdraw, .players = {"Blue"}});
  expect_it_over({&red, &pink});
  EXPECT_EQ(summary_of(exported()).status, MatchStatus::finished);

  Process after(entrant("Gold"));
  expect_it_over({&after});
}

TEST_F(TournamentBots, TwoThatTheOrganiserEntersArrangeTheirLeagueMatch) {
  create({.name = "League", .format = Format::round_robin, .races = {1}, .sign_up = false, .season = Season{}});
  Process red(entrant("Red"));
  Process blue(entrant("Blue"));
  for (Process* each : {&red, &blue}) each->await_in_err("sign-up is off");
  start_with({"Red", "Blue"});
  expect_it_over({&red, &blue});
  EXPECT_EQ(summary_of(exported()).status, MatchStatus::finished);
}

}  // namespace
}  // namespace cuelock::test
