#include "record/trace_checks.hpp"
#include "tests/matchserver/fairplay/refereed_players.hpp"

namespace cuelock::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Examining : public RefereedPlayers {
 protected:
  void begin(TestPlayer& host, TestPlayer& guest, bool ranked = true) {
    simulation.pass(1000);
    ASSERT_EQ(ask(host, msg::Invite{"8-ball", 5, ranked, guest.account()}), "");
    ASSERT_EQ(ask(guest, msg::Join{guest.knows().challenges.at(0).code}), "");
    ASSERT_TRUE(host.client->in_match());
  }
  /// Until each has played that many. With `promising`, the host signs traces that it never sends.
  void play_shots(TestPlayer& host, TestPlayer& guest, int shots, bool promising = false) {
    for (std::array<int, 2> played{}; std::ranges::min(played) < shots;) {
      const bool hosts = host.client->my_turn();
      TestPlayer& player = hosts ? host : guest;
      Action action = simulation.quick_action(player.match().state());
      auto* shoot = std::get_if<act::Shoot>(&action.body);
      if (shoot != nullptr) ++played[hosts ? 0 : 1];
      if (shoot != nullptr && hosts && promising) {
        shoot->trace = trace_digest({1, 2, 3});
        const MatchId match = host.match().id();
        simulation.inject(host, msg::Act{match, simulation.stored(match).seal.actions, action,
                                         host.match().chain().sign(action, host.key)});
      } else {
        ASSERT_TRUE(player.client->play(action));
      }
      simulation.pass(500);
    }
  }
  void concede(TestPlayer& player) {
    leave(player, act::Concede{});
    simulation.pass(1000);
  }
  void play_match(TestPlayer& host, TestPlayer& guest, int shots, bool ranked = true) {
    begin(host, guest, ranked);
    play_shots(host, guest, shots);
    concede(guest);
  }
  std::vector<MatchId> unexamined() { return unexamined_matches(simulation.database, 0, 1000); }
};

TEST_F(Examining, APlayerWhoSaysVrAndSendsNoTracesIsQueuedOnceTheMatchEndsAndIsNotBanned) {
  TestPlayer& program = simulation.add_player(InputKind::vr);
  begin(program, first);
  play_shots(program, first, 45);
  EXPECT_THAT(step(), IsEmpty());
  concede(first);
  examine_all();
  EXPECT_THAT(queued(), ElementsAre(program.name));
  EXPECT_THAT(case_of(program).standing.grounds, testing::HasSubstr("race"));
  EXPECT_EQ(case_of(program).status, AccountStatus::active);
  EXPECT_GE(case_of(first).shots.size(), 35U);
}

TEST_F(Examining, MatchesFromBeforeAStartAreExaminedOnceAndTheNewestFirst) {
  for (int match = 1; match <= 3; ++match) play_match(first, second, 2);
  commit(simulation.database, step());
  EXPECT_THAT(unexamined(), ElementsAre(1, 2));
  commit(simulation.database, step());
  ASSERT_THAT(step(), testing::SizeIs(1));  // A crash loses it.
  examiner = new_examiner();
  examine_all();
  EXPECT_THAT(unexamined(), IsEmpty());
  const FairPlayCase held = case_of(first);
  EXPECT_EQ(held.items, 3);
  EXPECT_TRUE(std::ranges::is_sorted(held.shots, {}, [](const auto& shot) { return std::pair(shot.match, shot.seq); }));
  examiner = new_examiner();
  EXPECT_THAT(step(), IsEmpty());
}

TEST_F(Examining, AMatchWaitsForTheTracesThatItsShotsSignedButNotForEver) {
  begin(first, second);
  play_shots(first, second, 2, true);
  concede(second);
  play_match(first, second, 2);
  examine_all();
  EXPECT_THAT(unexamined(), ElementsAre(1));
  simulation.freeze(Examiner::trace_wait_ms);
  examine_all();
  EXPECT_THAT(unexamined(), IsEmpty());
}

TEST_F(Examining, FriendlyMatchesAndMatchesOfBotsAreLeftAlone) {
  play_match(first, second, 2, false);
  play_match(first, second, 2);
  Header with_bot = simulation.stored(2).header;
  for (const Seat seat : {0, 1}) {
    ++with_bot.id;
    with_bot.players[seat].input = InputKind::bot;
    with_bot.players[opponent(seat)].input = InputKind::desktop;
    commit(simulation.database, std::vector<Write>{with_bot});
  }
  EXPECT_THAT(unexamined(), ElementsAre(2));
}

TEST_F(Examining, AVoidedOrDamagedMatchHoldsNoOtherUp) {
  for (int match = 1; match <= 2; ++match) play_match(first, second, 2);
  rule(2, {.decision = Decision::void_match});
  const Replay sound = simulation.stored(1);
  Header with_no_seal = sound.header;
  with_no_seal.id = 3;
  Header with_no_table = sound.header;
  with_no_table.id = 4;
  with_no_table.table = {};
  commit(simulation.database,
         std::vector<Write>{with_no_seal, with_no_table, Addition{4, sound.actions, {}, sound.seal}});
  examine_all();
  EXPECT_THAT(unexamined(), IsEmpty());
  EXPECT_THAT(failures, testing::Contains(3));
  EXPECT_EQ(case_of(first).shots.at(0).match, 1);
}

TEST_F(Examining, AnExaminationThatIsStoppedKeepsNothing) {
  play_match(first, second, 2);
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THAT(examiner.step(simulation.database, simulation.unix_ms(), stop.get_token()), IsEmpty());
  examine_all();
  EXPECT_THAT(unexamined(), IsEmpty());
}

TEST_F(Examining, AFlagStaysHoweverWellTheAccountThenBehaves) {
  add_evidence(first, untraced_shots(101, 100));
  examine_all();
  std::vector<ShotEvidence> at_a_desk = untraced_shots(102, analysis::assessed_shots);
  for (ShotEvidence& shot : at_a_desk) shot.trace_due = false;
  add_evidence(first, at_a_desk);
  examine_all();
  EXPECT_EQ(case_of(first).shots, at_a_desk);
  EXPECT_FALSE(analysis::is_suspect(at_a_desk));
  EXPECT_THAT(queued(), ElementsAre(first.name));
}

TEST_F(Examining, AnAssessmentThatADismissalOvertakesDoesNotUndoIt) {
  add_evidence(first, untraced_shots(101, 100));
  examine_all();
  add_evidence(first, untraced_shots(102, 2));
  const std::vector<Write> late = step();
  ASSERT_EQ(dismiss(first, 2), "");
  commit(simulation.database, late);
  examine_all();
  EXPECT_THAT(queued(), IsEmpty());
}

}  // namespace
}  // namespace cuelock::test
