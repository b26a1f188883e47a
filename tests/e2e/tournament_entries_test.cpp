#include "netcode/client/entry_import.hpp"
#include "tests/e2e/club_desk.hpp"

namespace cuelock::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class TournamentEntries : public ClubDesk {};

TEST_F(TournamentEntries, AMemberListEntersWholeNamesWithTheirDetails) {
  sign_up({"Red", "Red Fox", "Zoë O'Blue", "Green Owl"});
  create({"--groups", "2"});
  const std::string list = list_file(
      "Name;Surname;Seed;Group;Handicap;Phone\nRED;FOX;2;B;;1\nZoe\u0308;O\u2019Blue;1;A;+1;2\nGreen ;Owl;;;;3\n");
  EXPECT_THAT(organise({"enter", "1", "--list", list, "--preview"}), HasSubstr("Red Fox is in."));
  EXPECT_THAT(entered(), IsEmpty());
  EXPECT_THAT(organise({"enter", "1", "--list", list}), HasSubstr("The column \"Phone\" is ignored."));
  EXPECT_THAT(entered(), ElementsAre("Red Fox", "Zoë O'Blue", "Green Owl"));
  const Entrant second = stored().entrants.at(1);
  EXPECT_EQ(std::tuple(second.seed.value_or(0), second.group, second.handicap), std::tuple(1, 1, 1));
}

TEST_F(TournamentEntries, ARowInDoubtEntersNobodyUnlessItIsSkipped) {
  sign_up({"Red Fox", "Blue Jay"});
  create({});
  const std::string list = list_file("Name\nRed Fox\nBleu Jay\n\"Fox, Red\"\nYellow\n");
  const Finished refused = attempt({"enter", "1", "--list", list});
  for (const char* words : {"Did you mean \"Blue Jay\"?", "The same account as line 2", "3 rows have no sure account"})
    expect_failure(refused, 1, words);
  EXPECT_THAT(entered(), IsEmpty());
  organise({"enter", "1", "--list", list, "--skip-unmatched"});
  EXPECT_THAT(entered(), ElementsAre("Red Fox"));
  expect_failure(attempt({"enter", "1", "Jay Blue"}), 1, "did you mean \"Blue Jay\"?");
}

TEST_F(TournamentEntries, AtATerminalTheOrganiserSettlesEachDoubt) {
  sign_up({"Red Fox", "Blue Jay", "Green"});
  create({});
  const std::string list = list_file("R. Fox\nYellow\nThe captain\n");
  expect_failure(at_a_terminal({"enter", "1", "--list", list}, "1\nq\n"), 1, "Nothing was changed.");
  EXPECT_THAT(entered(), IsEmpty());
  EXPECT_EQ(at_a_terminal({"enter", "1", "--list", list}, "1\ns\nred fox\ngreen\n").status, 0);
  EXPECT_THAT(entered(), ElementsAre("Red Fox", "Green"));
}

TEST_F(TournamentEntries, SeedsComeFromNamesAListOrALot) {
  sign_up({"Red", "Blue", "Green", "Pink"});
  create({});
  organise({"check-in", "1", "Red", "Blue", "Green", "Pink"});
  organise({"seed", "1", "Pink", "Green"});
  organise({"hold", "1"});
  organise({"start", "1"});
  EXPECT_THAT(entered(), ElementsAre("Pink", "Green", "Red", "Blue"));
  organise({"seed", "1", "--list", list_file("Player,Seed\nRed,20\nGreen,\nBlue,3\n")});
  EXPECT_THAT(entered(), ElementsAre("Blue", "Red", "Pink", "Green"));
  organise({"seed", "1", "Green", "--lot"});
  EXPECT_EQ(entered().front(), "Green");
  EXPECT_EQ(stored().head.plan.seeding, Seeding::lot);
  expect_failure(attempt({"seed", "1"}), 2, "name the seeds in order");
}

TEST_F(TournamentEntries, ALinkMakesAnAccountOnlyForAKeyThatHasNone) {
  sign_up({"Red", "Blue"});
  create({"--no-sign-up", "--capacity", "2"});
  const std::string old_link = lines(attempt({"link", "1"}).out).at(0);
  const std::string link = lines(attempt({"link", "1", "--new"}).out).at(0);
  expect_failure(run(command("Red", {"join", old_link})), 1, "the organiser has replaced it");
  EXPECT_THAT(run(command("Red", {"join", link, "--name", "Crimson"})).err, HasSubstr("keeps the name \"Red\""));
  expect_failure(run(command("new", {"join", link})), 2, "--name is needed");
  EXPECT_EQ(run(command("new", {"join", link, "--name", "Green", "--preview"})).status, 0);
  EXPECT_EQ(sql("SELECT COUNT(*) FROM accounts"), "2\n");
  EXPECT_THAT(run(command("new", {"join", link, "--name", "Green"})).err, HasSubstr("Green has a place."));
  EXPECT_THAT(run(command("Blue", {"join", link})).err, HasSubstr("Blue is number 1 on the waiting list."));
  EXPECT_THAT(entered(), ElementsAre("Red", "Green"));
  EXPECT_THAT(organise({"show", "1"}), testing::ContainsRegex("Waiting list\n.*\n  Blue"));
}

TEST(EntryBatches, EachFitsAMessageAndKeepsPlayersWithTheirDetails) {
  netcode::msg::Arrange whole{.what = Arrangement::enter, .tournament = 1};
  for (int player = 1; player <= 256; ++player) {
    whole.players.push_back(std::string(60, 'a') + std::to_string(player));
    whole.details.push_back({.seed = player, .team = std::string(32, 'T')});
  }
  netcode::msg::Arrange joined;
  const std::vector<netcode::msg::Arrange> batches = netcode::in_batches(whole);
  for (const netcode::msg::Arrange& batch : batches) {
    EXPECT_LE(netcode::encode(batch).size(), netcode::max_client_message_bytes);
    EXPECT_EQ(batch.players.size(), batch.details.size());
    joined.players.insert(joined.players.end(), batch.players.begin(), batch.players.end());
    joined.details.insert(joined.details.end(), batch.details.begin(), batch.details.end());
  }
  EXPECT_THAT(batches.size(), testing::AllOf(testing::Gt(1), testing::Le(3)));
  EXPECT_EQ(joined.players, whole.players);
  EXPECT_EQ(joined.details, whole.details);
}

}  // namespace
}  // namespace cuelock::test
