#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>

#include "editor/organise/plan_fields.hpp"
#include "os/time_zones.hpp"
#include "sim/match/option_list.hpp"
#include "tests/editor/organise/organiser_session.hpp"

namespace cuelock::test {
namespace {

using testing::ElementsAre;
using testing::Not;

class Planning : public Organising {
 protected:
  void refused(const std::string& words) {
    user().clicks("Open it for entries");
    user().awaits(words);
  }
  void open(TournamentPlan plan) {
    grant("organiser");
    plan.name = "Club night";
    plan.game = "9-ball";
    desk().arrange({.what = Arrangement::create, .plan = plan});
    user().awaits("Nobody has entered yet.");
  }
  std::vector<std::string> names_in_order() {
    std::vector<std::string> names;
    for (const Entrant& entrant : desk().tournament(1).entrants) names.push_back(entrant.player.name);
    return names;
  }
};

TEST_F(Planning, TheFormOffersTheGamesOwnOptionsAndTheTournamentKeepsThem) {
  grant("organiser");
  user().clicks("New tournament…");
  user().types("Handicap night");
  user().clicks("page Match options");
  EXPECT_FALSE(user().sees("Three-ball rule"));
  user().clicks("page Format");
  user().picks("tournament game", "9-ball");
  user().picks("format", "Groups, then a knockout");
  user().clicks("third place");
  user().clicks("page Match options");
  user().picks("choice of Who breaks", "The loser");
  user().picks("choice of Head start in racks", "1 to the lower seed");
  user().clicks("rated");
  EXPECT_TRUE(user().sees("Three-ball rule"));
  user().clicks("page Each round");
  user().picks("round", "Semi-finals");
  user().clicks("own options");
  user().picks("choice of Race to", "4");
  user().clicks("Open it for entries");
  user().awaits("the loser breaks, the lower seed starts 1 rack up");
  user().awaits("4 groups, then a knockout of 8");
  const TournamentPlan plan = desk().tournament(1).head.plan;
  EXPECT_TRUE(plan.third_place && !plan.rated);
  ASSERT_EQ(plan.round_options.size(), 1U);
  EXPECT_EQ(plan.round_options[0].round, -2);
  EXPECT_EQ(plan.round_options[0].options.race_to, 4);
  EXPECT_EQ(plan.round_options[0].options.breaks, BreakOrder::loser);
}

TEST_F(Planning, EveryFieldOfThePlanReachesTheServerAndAWrongOneIsNamed) {
  user().clicks("New tournament…");
  user().types("Swiss night");
  refused("has not made this key an organiser");
  grant("organiser");
  user().picks("format", "Swiss");
  user().fills("races", "2, x");
  refused("Each race needs a whole number");
  user().fills("races", "2, 3");
  user().fills("rounds", "4");
  user().fills("knockout", "8");
  user().picks("tournament table", "A table file…");
  user().chooses_file(written(folder / "carom.toml",
                              "format = 1\nbase = \"" + presets_for(*find_game("three-cushion")).at(0) + "\"\n"));
  user().awaits("That table does not suit 8-ball: ");
  user().picks("tournament table", "A table file…");
  user().chooses_file(written(folder / "club.toml", "format = 1\nname = \"Club table\"\nbase = \"pool-9ft\"\n"));
  user().awaits("From club.toml");
  user().clicks("page Match options");
  user().fills("shot clock", "45");
  user().clicks("lag");
  user().clicks("page Entries and times");
  user().fills("grace", "90");
  user().fills("starts", "31/1/2099");
  refused("with its year first");
  const std::int64_t starts_ms = (QDateTime::currentSecsSinceEpoch() / 60 + 3000) * 60'000;
  user().fills("starts", local_time(starts_ms).toStdString());
  user().clicks("sign up");
  user().fills("places", "20");
  user().picks("seeding", "By lot");
  user().fills("repeat", "7");
  user().clicks("Open it for entries");
  user().awaits("Nobody has entered yet.");
  user().awaits(os::local_time_text(starts_ms));

  TournamentPlan expected = desk().tournament(1).head.plan;
  EXPECT_EQ(expected.table_style.value_or(TableStyle()).name, "Club table");
  expected = {.name = "Swiss night",
              .game = "8-ball",
              .format = Format::swiss,
              .races = {2, 3},
              .rounds = 4,
              .shot_clock_s = 45,
              .grace_s = 90,
              .sign_up = false,
              .lag = false,
              .starts_ms = starts_ms,
              .table = expected.table,
              .table_style = expected.table_style,
              .knockout_of = 8,
              .seeding = Seeding::lot,
              .capacity = 20,
              .repeat_days = 7,
              .time_zone = os::local_time_zone()};
  EXPECT_EQ(desk().tournament(1).head.plan, expected);

  user().picks("Organise ▾", "Edit the plan…");
  user().clicks("Save the plan");
  user().awaits("That is the plan as it stands.");
  user().fills("rounds", "5");
  user().clicks("Save the plan");
  user().awaits("the rounds from 4 to 5.");
  expected.rounds = 5;
  EXPECT_EQ(desk().tournament(1).head.plan, expected);
}

TEST_F(Planning, AnEditAfterTheStartIsPreviewedAndNeverOverwritesAnother) {
  begin_with({}, {"Red", "Blue", "Green", "Gold"});
  user().picks("Organise ▾", "Edit the plan…");
  EXPECT_FALSE(user().finds("format").isEnabled());
  user().fills("final", "5");
  TournamentPlan plan = desk().tournament(1).head.plan;
  plan.name = "Renamed";
  desk().arrange({.what = Arrangement::edit, .tournament = 1, .plan = plan});
  user().awaits("Renamed");
  user().clicks("Save the plan");
  user().awaits("The plan has changed since you opened this form.");
  user().clicks("Cancel");
  user().picks("Organise ▾", "Edit the plan…");
  user().fills("final", "5");
  user().clicks("Save the plan");
  confirms("Matches that have begun keep their options.", "Change the plan");
  user().awaits("Final · to 5");
}

TEST_F(Planning, AListIsMatchedRowByRowAndANearMissIsEnteredOnlyOnceItIsPicked) {
  enrol({"Red Ball", "Blue Ball", "Green Baize", "Gold Cue", "Red"});
  open({.format = Format::round_robin, .groups = 2, .season = Season{.team_size = 2}});
  user().clicks("Import a list…");
  user().chooses_file(written(folder / "bad.csv", "Name,Seed\nRed Ball,first\n"));
  user().awaits("bad.csv:2");
  user().clicks("Import a list…");
  user().chooses_file(
      written(folder / "club.csv",
              "Name,Surname,Seed,Team,Handicap,Division,Phone\nRED,BALL,2,North,1,2,x\nBlue,Bal,1,North,,2,x\n"
              "Green,Baize,,South,,,x\nGold,Cue,,South,,,x\n<b>Quixotic,Zephyr,,,,,x\n"));
  user().awaits("3 of 5 will be entered.");
  for (const char* words : {"Pick one", "No account", "Phone", "seed 2 · Division 2 · North · handicap +1"})
    user().awaits(words);
  EXPECT_FALSE(user().sees_as_markup("Quixotic"));
  user().picks("account of Blue Bal", "Blue Ball ·");
  user().picks("account of Gold Cue", "Skip this row");
  user().clicks("Enter 3 players");
  user().awaits("3 entered.");
  EXPECT_THAT(names_in_order(), ElementsAre("Red Ball", "Blue Ball", "Green Baize"));
  const Entrant red = desk().tournament(1).entrants.front();
  EXPECT_EQ(std::tuple(red.seed, red.team, red.handicap, red.group), std::tuple(2, "North", 1, 2));

  user().fills("entrant", "Quixotic");
  user().presses("Return");
  user().awaits("Send the sign-up link");
  user().fills("entrant", "Gold Cuee");
  user().presses("Return");
  user().picks("account of Gold Cuee", "Gold Cue ·");
  user().clicks("Enter 1 player");
  user().awaits("no team");
  user().picks("entry of Gold Cue", "Team and handicap…");
  user().fills("team", "South");
  user().fills("handicap", "-1");
  user().picks("group", "Division 2");
  user().clicks("Save");
  user().awaits("Division 2 · South · handicap -1");
  user().clicks("Start…");
  confirms("is running", "Make the draw");
  user().clicks("page Tables");
  user().awaits("Points");
}

TEST_F(Planning, TheFieldIsSeededAndThenChangedByALateEntryASubstituteAndAReturn) {
  enrol({"Red", "Blue", "Green", "Gold", "Pink"});
  open({.capacity = 3});
  desk().arrange({.what = Arrangement::check_in, .tournament = 1, .players = {"Red", "Blue", "Green", "Gold"}});
  user().awaits("Waiting list");

  user().clicks("Sign-up link…");
  user().clicks("Copy the link");
  const std::string link = QGuiApplication::clipboard()->text().toStdString();
  EXPECT_EQ(link, "https://" + url.substr(6) + "/join/" + desk().sign_up_link(1, false));
  user().picks("Sign-up link…", "Replace it…");
  user().clicks("Replace the link");
  awaits_no(link);
  user().awaits(desk().sign_up_link(1, false));
  user().presses("Escape");

  user().clicks("Seeding…");
  user().clicks("From a list…");
  user().chooses_file(written(folder / "order.txt", "Green\nPink\nBlue\n"));
  user().awaits("Not found among those who have entered: Pink.");
  user().fills("seed of Red", "2");
  user().presses("Return");
  user().drags(user().place_in("seed of Blue", {7, 0.5}), user().place_in("seed of Green", {7, 0.5}));
  user().clicks("raise Red");
  user().clicks("Save the seeds");
  user().awaits("Seeded Blue, Red and Green first");
  user().clicks("Start…");
  confirms("Red against Green is to be played", "Make the draw");

  user().awaits("Semi-finals · to 2");
  user().clicks("page Players");
  user().picks("entry of Gold", "Give a late entry…");
  confirms("Gold is in.", "Enter the player");
  user().awaits("4 players in the draw.");
  user().picks("entry of Red", "Substitute…");
  user().types("Pink");
  user().presses("Return");
  confirms("Pink is in.", "Make the substitution");
  user().awaits("Pink (for Red)");
  user().picks("entry of Green", "Withdraw…");
  confirms("Green is out.", "Withdraw the player");
  user().awaits("withdrawn");
  user().picks("entry of Green", "Bring back…");
  confirms("Green is in.", "Bring the player back");
  awaits_no("withdrawn");
  user().clicks("Seeding…");
  user().clicks("Clear the seeds");
  user().picks("the rest", "By lot");
  user().clicks("Preview…");
  confirms("The lots are drawn when you confirm.", "Make the draw again");
  user().awaits("Seeded everyone by lot");
  EXPECT_THAT(names_in_order(), testing::UnorderedElementsAre("Blue", "Pink", "Green", "Gold"));
}

TEST(PlanFields, EveryGameIsOfferedItsOwnTableAndOnlyTablesThatItTakes) {
  for (const Game* game : games()) {
    const std::vector<std::string> presets = presets_for(*game);
    EXPECT_THAT(presets, testing::Contains(std::string(game->default_table())));
    for (const std::string& preset : presets) EXPECT_EQ(own_table_fault(*game, load_own_table(preset)), std::nullopt);
  }
  EXPECT_THAT(presets_for(*find_game("three-cushion")), Not(testing::Contains("pool-9ft")));
}

TEST(PlanFields, APlanOfAnyFormatComesBackFromTheFormUnchanged) {
  const MatchOptions own{.race_to = 5, .sets = 2};
  const std::vector<TournamentPlan> plans{
      {.races = {1, 2, 3}, .final_race = 7, .starts_ms = 1'900'000'012'345, .third_place = true},
      {.format = Format::double_elimination, .knockout_of = 16, .round_options = {{-1, own}, {2, own}}},
      {.format = Format::round_robin, .legs = 2, .rated = false, .repeat_days = 7, .time_zone = "Asia/Tokyo"},
      {.format = Format::round_robin, .groups = 3, .knockout_of = 6, .third_place = true, .capacity = 12},
      {.format = Format::round_robin, .groups = 2, .season = Season{14, 2, 3}, .seeding = Seeding::lot},
      {.format = Format::swiss, .rounds = 5, .options = MatchOptions{.handicap_frames = 1, .chess_clock_s = 601}}};
  for (const Game* game : games()) {
    for (TournamentPlan plan : plans) {
      plan.name = "Club night";
      plan.game = game->name();
      plan.handicaps_in_points = game->scoring().points;
      for (RoundOptions& round : plan.round_options) round.options = fitted_to(*game, round.options);
      if (game->info().clock.frame_s > 0) plan.options.reset();
      EXPECT_EQ(plan_from(fields_of(plan)), plan) << plan.game;
    }
  }
}

}  // namespace
}  // namespace cuelock::test
