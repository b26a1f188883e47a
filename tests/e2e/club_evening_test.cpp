#include <csignal>
#include <deque>
#include <map>
#include <set>

#include "database/queries.hpp"
#include "database/ratings.hpp"
#include "sim/league/standings.hpp"
#include "tests/e2e/tournament_desk.hpp"

namespace cuelock::test {
namespace {

using ClubNight = TournamentDesk;

std::vector<Fixture> knockout_round(const Tournament& tournament, int round) {
  std::vector<Fixture> found;
  std::ranges::copy_if(tournament.fixtures, std::back_inserter(found),
                       [&](const Fixture& one) { return one.section == Section::final && one.round == round; });
  return found;
}

bool quarter_finals_are_over(const Tournament& tournament) {
  return std::ranges::all_of(knockout_round(tournament, 2), &Fixture::settled);
}

int winner_of(const Fixture& fixture) {
  return fixture.entrants[fixture.winner.value()].value();
}
int loser_of(const Fixture& fixture) {
  return fixture.entrants[opponent(fixture.winner.value())].value();
}

/// Works each group's order out from its fixtures alone, and expects its first two in the knockout.
void expect_right_qualifiers(const Tournament& end) {
  std::map<int, int> wins;
  std::map<int, int> against_equals;
  std::map<int, int> frames;
  std::set<int> qualified;
  for (const Fixture& fixture : end.fixtures) {
    if (fixture.section == Section::main) ++wins[winner_of(fixture)];
  }
  for (const Fixture& fixture : end.fixtures) {
    if (fixture.section == Section::final) {
      for (const std::optional<int> side : fixture.entrants) qualified.insert(side.value_or(winner_of(fixture)));
      continue;
    }
    if (wins[winner_of(fixture)] == wins[loser_of(fixture)]) ++against_equals[winner_of(fixture)];
    for (const Seat side : {0, 1})
      frames[fixture.entrants[side].value()] += fixture.score[side] - fixture.score[opponent(side)];
  }
  std::map<int, std::set<std::tuple<int, int, int, int>>> groups;
  for (int seed = 0; seed < std::ssize(end.entrants); ++seed) {
    if (!end.entrants[seed].withdrawn)
      groups[end.entrants[seed].group].emplace(-wins[seed], -against_equals[seed], -frames[seed], seed);
  }
  std::set<int> expected;
  for (const auto& [group, order] : groups)
    expected.insert({std::get<3>(*order.begin()), std::get<3>(*std::next(order.begin()))});
  EXPECT_EQ(qualified, expected);
}

/// Every match in the draw has its fixture's winner and counts once for each player, and no other match counts.
void expect_each_match_rated_once(database::Database& store, const Tournament& end) {
  std::map<MatchId, int> expected;
  for (const Fixture& fixture : end.fixtures) {
    if (!fixture.match) continue;
    EXPECT_EQ(database::read_summary(store, *fixture.match).value().winner, fixture.winner);
    expected[*fixture.match] = 2;
  }
  std::map<MatchId, int> counted;
  for (const Entrant& entrant : end.entrants) {
    for (const record::PastResult& result : database::read_results(store, entrant.player.account, "9-ball")) {
      if (result.counts()) ++counted[result.match];
    }
  }
  EXPECT_EQ(counted, expected);
}

TEST_F(ClubNight, TwentyFourBotsGetThroughALatecomerANoShowACrashACorrectionAndAWrongRuling) {
  start();
  appoint();
  const std::string deputy = folder / "deputy";
  organise("create", {"--name", "Club Night", "--game", "9-ball", "--groups", "6", "--knockout", "12", "--third-place",
                      "--races", "1", "--grace", "15"});
  const std::string deputys_key = lines(run({"cuelock", "key", "--home", deputy}).out).at(0);
  ASSERT_EQ(run({"cuelock", "tournament", "organisers", "add", url, "1", deputys_key, "--home", desk}).status, 0);
  std::deque<Process> bots;
  const auto arrive = [&](int number) {
    bots.emplace_back(bot("Bot " + std::to_string(number), {"--tournament", "1", "--json"}));
  };
  for (int number = 1; number <= 23; ++number) arrive(number);
  await([](const Tournament& now) { return std::ranges::count(now.entrants, true, &Entrant::checked_in) == 23; });
  bots.pop_back();
  organise("start", {"1"});
  organise("hold", {"1", "semi-finals"});

  arrive(24);
  await([&](const Tournament& now) {
    return count(now, FixtureState::played) >= 2 && sql("SELECT COUNT(*) FROM accounts") == "24\n";
  });
  organise("enter", {"1", "Bot 24", "--reason", "The bus was late"});
  await([](const Tournament& now) { return count(now, FixtureState::played) >= 10; });
  stop(SIGKILL);
  start();
  await([](const Tournament& now) { return count(now, FixtureState::walkover) >= 1; });
  organise("withdraw", {"1", "Bot 23"});

  const Tournament played = await(quarter_finals_are_over);
  const auto name = [&](int entrant) { return played.entrants[entrant].player.name; };
  const Fixture misread = knockout_round(played, 2).back();
  const Finished correction =
      run({"cuelock", "tournament", "result", url, "1", name(loser_of(misread)), name(winner_of(misread)), "1-0",
           "--fixture", std::to_string(misread.number), "--home", deputy});
  ASSERT_EQ(correction.status, 0) << correction.err;
  const Tournament corrected = await(quarter_finals_are_over);

  const Fixture sound = knockout_round(corrected, 1).at(1);
  const Fixture sequel = knockout_round(corrected, 2).front();
  const std::string match = std::to_string(sound.match.value());
  const Finished ruling = run({"cuelock", "rule", url, match, "award_match", "--winner",
                               std::to_string(opponent(sound.winner.value())), "--reason", "A foul", "--home", desk});
  ASSERT_EQ(ruling.status, 0) << ruling.err;
  EXPECT_THAT(ruling.err, HasSubstr("in match " + std::to_string(sequel.match.value())));
  EXPECT_NE(knockout_round(await(quarter_finals_are_over), 2).front().match, sequel.match);
  ASSERT_EQ(run({"cuelock", "reverse", url, match, "--reason", "It was no foul", "--home", desk}).status, 0);
  EXPECT_EQ(await(quarter_finals_are_over).fixtures, corrected.fixtures);
  organise("release", {"1"});

  const Tournament end = await([](const Tournament& now) { return now.head.status == TournamentStatus::finished; });
  for (Process& player : bots) EXPECT_EQ(player.wait().status, 0) << player.err();
  ASSERT_EQ(end.entrants.size(), 24);
  EXPECT_EQ(count(end, FixtureState::walkover), 3);
  expect_right_qualifiers(end);
  std::map<int, int> places;
  for (const Standing& row : standings(end)) places[row.entrant] = row.place;
  const std::vector<Fixture> last = knockout_round(end, 4);
  EXPECT_THAT((std::array{places[winner_of(last[1])], places[loser_of(last[1])], places[winner_of(last[0])],
                          places[loser_of(last[0])], places[winner_of(misread)], places[loser_of(sound)]}),
              testing::ElementsAre(1, 2, 3, 4, 5, 9));
  EXPECT_THAT(winners(end), testing::ElementsAre(winner_of(last[1])));
  auto store = database::Database::open_to_read(database);
  expect_each_match_rated_once(store, end);
  expect_verified();
  EXPECT_THAT(organise("trail", {"1"}),
              testing::AllOf(HasSubstr("The bus was late"), HasSubstr("Key " + deputys_key.substr(0, 8)),
                             HasSubstr("That restored a match")));
}

}  // namespace
}  // namespace cuelock::test
