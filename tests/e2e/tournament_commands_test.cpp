#include <chrono>
#include <csignal>
#include <ctime>
#include <thread>

#include "tests/e2e/club_desk.hpp"

namespace cuelock::test {
namespace {

using testing::ContainsRegex;
using testing::SizeIs;

class TournamentCommands : public ClubDesk {
 protected:
  const Words four{"Red", "Blue", "Green", "Pink"};

  void start_with_four(const Words& flags) {
    sign_up(four);
    create(flags);
    organise({"check-in", "1", "Red", "Blue", "Green", "Pink"});
    organise({"start", "1"});
  }
};

/// In UTC, as `strftime` writes it.
std::string days_from_now(int days, const char* format) {
  const std::time_t time = std::time(nullptr) + std::time_t{86'400} * days;
  std::tm parts{};
  std::string text(32, '\0');
  text.resize(std::strftime(text.data(), text.size(), format, gmtime_r(&time, &parts)));
  return text;
}

TEST_F(TournamentCommands, AnEditChangesOnlyWhatItNames) {
  create({"--groups", "4", "--third-place", "--races", "2,3", "--unrated", "--capacity", "24", "--seeding", "lot",
          "--option", "handicap_frames=1", "--round-option", "semi-finals:race_to=5", "--round-option",
          "Final:shot_clock_s=90"});
  TournamentPlan plan = stored().head.plan;
  EXPECT_EQ(std::tuple(plan.format, plan.groups, plan.knockout_of, plan.third_place, plan.rated, plan.capacity),
            std::tuple(Format::round_robin, 4, 8, true, false, 24));
  ASSERT_THAT(plan.round_options, SizeIs(2));
  EXPECT_THAT(organise({"edit", "1", "--shot-clock", "30", "--preview"}), HasSubstr("the shot clock from 60 to 30"));
  EXPECT_EQ(stored().head.plan, plan);

  // A round follows the plan in all that it did not set for itself.
  organise({"edit", "1", "--shot-clock", "30", "--final", "7"});
  plan.shot_clock_s = plan.round_options[0].options.shot_clock_s = 30;
  plan.final_race = plan.round_options[1].options.race_to = 7;
  EXPECT_EQ(stored().head.plan, plan);
  organise({"edit", "1", "--round-option", "semis:default", "--option", "breaks=winner"});
  EXPECT_THAT(stored().head.plan.round_options, SizeIs(1));
  EXPECT_EQ(stored().head.plan.options.value().handicap_frames, 1);
  organise({"edit", "1", "--format", "swiss"});
  EXPECT_EQ(stored().head.plan.knockout_of, 0);
  expect_failure(attempt({"edit", "1"}), 2, "the plan as it stands");
  expect_failure(attempt({"edit", "1", "--round-option", "playoff:sets=2"}), 2, "there is no round \"playoff\"");
}

TEST_F(TournamentCommands, AStartIsInUtcUnlessItHasAnOffsetOrAZone) {
  const std::string july = days_from_now(800, "%Y-07-01T");
  EXPECT_THAT(create({"--starts", july + "18:30"}), ContainsRegex("19:30 BST. It was read as UTC"));
  create({"--starts", july + "20:30+02:00"});
  create({"--starts", july + "19:30", "--zone", "local", "--repeat", "7"});
  create({"--starts", july + "14:30", "--zone", "America/New_York"});
  for (const TournamentId id : {2, 3, 4}) EXPECT_EQ(stored(id).head.plan.starts_ms, stored(1).head.plan.starts_ms);
  EXPECT_EQ(stored(3).head.plan.time_zone, "Europe/London");
  organise({"edit", "1", "--starts", "none"});
  EXPECT_FALSE(stored().head.plan.starts_ms);

  const auto refused = [&](const std::string& time, const std::string& zone, const std::string& cause) {
    expect_failure(attempt({"edit", "1", "--starts", time, "--zone", zone}), 2, cause);
  };
  refused("2027-03-28T01:30", "local", "never comes in Europe/London");
  refused("2027-10-31T01:30", "local", "Add +01:00 for the first, or +00:00");
  refused(july + "18:30", "BST", "--zone: expected");
  refused("01/02/2030 18:30", "UTC", "such as 2027-01-31T18:30");
}

TEST_F(TournamentCommands, ACoOrganiserPutsAnEveningRightAndTheTrailSaysSo) {
  start_with_four({"--third-place"});
  sign_up({"Grey", "Brown"});
  expect_failure(as("Grey", {"hold", "1"}), 1, "organiser");
  ASSERT_EQ(run(command("desk", {"organisers", "add", url, "1", "grey"})).status, 0);
  EXPECT_EQ(as("Grey", {"hold", "1", "FINAL"}).status, 0);
  expect_failure(attempt({"hold", "1", "quarter-finals"}), 2, R"(Its rounds are "Semi-finals", "Final")");
  organise({"substitute", "1", "Pink", "Brown"});
  organise({"result", "1", "Brown", "Red", "2-1"});
  EXPECT_EQ(as("Grey", {"result", "1", "Red", "Brown", "2\u20130", "--reason", "The card was misread"}).status, 0);
  organise({"result", "1", "Blue", "Green", "walkover"});
  organise({"announce", "1", "The final is on table 1"});
  const std::string shown = organise({"show", "1"});
  for (const char* part :
       {"Co-organiser: Grey", "Held: Final", "The final is on table 1", R"(Red \* +2-0 +Brown \(for Pink\))"})
    EXPECT_THAT(shown, ContainsRegex(part));
  expect_failure(attempt({"message", "1", "Red", "Five minutes"}), 1, "Neither player is online");

  organise({"release", "1"});
  organise({"result", "1", "Green", "Brown", "2-0"});
  EXPECT_THAT(organise({"result", "1", "Blue", "Red", "2-1"}), HasSubstr("finished. Won by Blue"));
  const Tournament finished = stored();
  EXPECT_THAT(organise({"replay", "1", "Red", "Blue"}), HasSubstr("running"));
  expect_failure(attempt({"undo", "1", "--step", "2"}), 1, "not the latest step");
  EXPECT_THAT(organise({"undo", "1"}), HasSubstr("to play again"));
  EXPECT_EQ(stored().fixtures, finished.fixtures);
  EXPECT_THAT(organise({"trail", "1"}), ContainsRegex("Grey +Entered that Red beat Brown.*The card was misread"));
  expect_failure(attempt({"result", "1", "Red", "Blue", "two-nil"}), 2, "expected a score");
}

TEST_F(TournamentCommands, VoidingAMatchIsPreviewedAndAtATerminalItIsAskedAbout) {
  create({"--races", "1"});
  Process red(bot("Red", {"--tournament", "1"}));
  Process blue(bot("Blue", {"--tournament", "1"}));
  while (attempt({"start", "1"}).status != 0 && red.running() && blue.running())
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  ASSERT_EQ(red.wait().status, 0);
  ASSERT_EQ(blue.wait().status, 0);
  const Words replay{"replay", "1", "Red", "Blue"};
  EXPECT_THAT(organise({"replay", "1", "Red", "Blue", "--preview"}), HasSubstr("it no longer counts"));
  expect_failure(at_a_terminal(replay, "n\n"), 1, "Nothing was changed.");
  EXPECT_EQ(stored().head.status, TournamentStatus::finished);
  EXPECT_EQ(at_a_terminal(replay, "y\n").status, 0);
  EXPECT_EQ(stored().head.status, TournamentStatus::running);
  EXPECT_THAT(organise({"undo", "1"}), HasSubstr("it counts again"));
  expect_verified();
}

TEST_F(TournamentCommands, ALeaguesPlayersAgreeATimeAndTheNextSeasonPromotesTheWinner) {
  start_with_four({"--divisions", "2", "--promote", "1"});
  const std::string time = days_from_now(3, "%Y-%m-%dT18:30");
  expect_failure(as("Blue", {"schedule", "1", "Red", "--accept"}), 2, "no time on offer");
  EXPECT_THAT(as("Red", {"schedule", "1", "Blue", "--at", time}).err, HasSubstr("Red has offered a time"));
  expect_failure(as("Red", {"schedule", "1", "Blue", "--accept"}), 2, "no time on offer");
  EXPECT_THAT(as("Blue", {"schedule", "1", "red", "--accept"}).err, HasSubstr("Arranged"));
  EXPECT_THAT(organise({"calendar", "1", "--player", "Blue"}), HasSubstr(days_from_now(3, "DTSTART:%Y%m%dT183000Z")));
  organise({"schedule", "1", "Green", "Pink", "--at", time});
  for (const Fixture& fixture : stored().fixtures) EXPECT_TRUE(fixture.appointment.agreed());

  organise({"result", "1", "Red", "Blue", "2-0"});
  organise({"result", "1", "Pink", "Green", "2-0"});
  EXPECT_EQ(attempt({"next-season", "1"}).out, "2\n");
  EXPECT_THAT(organise({"show", "2"}), ContainsRegex("Pink [^\n]* Division 1"));
  EXPECT_THAT(organise({"show", "1"}), HasSubstr("Followed by: tournament 2"));
}

TEST_F(TournamentCommands, ALeagueOfTeamsShowsTheTeamsTable) {
  sign_up(four);
  create({"--team-size", "2"});
  organise({"enter", "1", "--list", list_file("Team,Player\nOwls,Red\nOWLS,Blue\n,Green\n")});
  organise({"enter", "1", "Pink", "--team", "Jays"});
  organise({"assign", "1", "Green", "--team", "Jays", "--handicap", "-1"});
  organise({"start", "1"});
  organise({"result", "1", "Red", "Green", "2-1"});
  organise({"result", "1", "Blue", "Pink", "2-1"});
  EXPECT_THAT(organise({"show", "1"}), ContainsRegex("Won by Owls.* 1  Owls +1 +0 +0 +2 +2-0"));
}

TEST_F(TournamentCommands, ListsAndTrailsAreWholeAndADatabaseGivesWhatItsServerDoes) {
  start_with_four({});
  organise({"cancel", "1"});
  constexpr int more = 55;
  {
    netcode::Home home(folder / "desk");
    netcode::Visit visit(netcode::parse_address(url), {}, home, [](const std::string& /*line*/) {});
    for (TournamentId id = 2; id < 2 + more; ++id) {
      visit.arrange({.what = Arrangement::create, .plan = TournamentPlan{"Another", "8-ball"}});
      visit.arrange({.what = Arrangement::cancel, .tournament = id});
    }
    for (int step = 0; step < database::trail_page; ++step)
      visit.arrange({.what = Arrangement::announce, .tournament = 1, .text = "Sorry"});
  }
  const std::vector<Words> readings{
      {"list"}, {"trail", "1"}, {"list", "--json"}, {"show", "1"}, {"trail", "1", "--csv"}};
  Words from_server;
  for (const Words& words : readings) from_server.push_back(attempt(words).out);
  EXPECT_THAT(lines(from_server[0]), SizeIs(1 + more));
  EXPECT_THAT(lines(from_server[1]), SizeIs(4 + database::trail_page));

  stop(SIGTERM);
  url = database;
  for (std::size_t index = 0; index < readings.size(); ++index)
    EXPECT_EQ(organise(readings[index]), from_server[index]);
  EXPECT_THAT(organise({"print", "1"}), HasSubstr("Club night"));
  EXPECT_THAT(organise({"export", "1", folder / "out"}), HasSubstr("0 replays"));
  expect_failure(attempt({"print", "1", "--output", database}), 2, "must end in .html");
  expect_failure(attempt({"show", "99"}), 2, "there is no tournament 99");
  expect_failure(attempt({"cancel", "1"}), 2, "is a file");
}

}  // namespace
}  // namespace cuelock::test
