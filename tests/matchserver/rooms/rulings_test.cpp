#include "record/match_recorder.hpp"
#include "record/verify.hpp"
#include "tests/matchserver/two_players.hpp"

namespace cuelock::test {
namespace {

using namespace database;
using namespace matchserver;
using namespace netcode;
using namespace record;

using testing::HasSubstr;

class Rulings : public TwoPlayers {
 protected:
  TestPlayer& referee = simulation.add_player();

  void SetUp() override {
    simulation.command("grant\t" + hex(referee.key.public_key()));
    start_and_settle();
    simulation.connect(referee);
    simulation.pass(1000);
  }

  RefereeRuling signed_by(const TestPlayer& author, RefereeRuling ruling, MatchId id = 1) {
    const Replay match = simulation.stored(id);
    if (ruling.reason.empty()) ruling.reason = "Because.";
    ruling.follows = dispute_state_of(match.notes).items;
    ruling.referee = author.key.public_key();
    ruling.signature = author.key.sign(ruling_bytes(match.seal.header_digest, ruling));
    return ruling;
  }
  void send(const TestPlayer& sender, const RefereeRuling& ruling, MatchId id = 1) {
    simulation.inject(sender, msg::Rule{id, ruling});
    simulation.pass(1000);
  }
  void rule(const RefereeRuling& ruling, MatchId id = 1) { send(referee, signed_by(referee, ruling, id), id); }

  void expect_refused(TestPlayer& sender, const RefereeRuling& ruling, const std::string& cause) {
    send(sender, ruling);
    EXPECT_THAT(std::exchange(sender.refusals, {}), testing::ElementsAre(HasSubstr(cause)));
  }
  void expect_all_agree() {
    EXPECT_EQ(verify(simulation.stored(), {}).detail, "");
    EXPECT_EQ(first.hashes, second.hashes);
    EXPECT_EQ(first.hashes.rbegin()->second,
              simulation.stored(last_match(simulation.database)).actions.back().outcome.hash);
  }
  double rating_of(const TestPlayer& player) {
    const AccountId account = player.match().chain().header().players[player.match().seat()].account;
    const std::vector<RatingChange> latest = latest_ratings(simulation.database);
    return std::ranges::find(latest, account, &RatingChange::account)->after.rating;
  }
};

TEST_F(Rulings, APauseStopsPlayAndTheClockThroughARestartUntilItIsEnded) {
  rule({Decision::pause});
  simulation.pass(5 * ServerSimulation::clock_ms);
  simulation.crash_and_restart(0);
  reconnect_both();
  simulation.connect(referee);
  simulation.pass(5 * ServerSimulation::clock_ms);
  EXPECT_FALSE(first.client->my_turn() || second.client->my_turn());
  EXPECT_TRUE(first.client->paused());
  EXPECT_EQ(first.client->clock_ms(), ServerSimulation::clock_ms);
  EXPECT_NE(last_kind(), "timeout");
  rule({Decision::resume});
  EXPECT_FALSE(first.client->paused());
  EXPECT_TRUE(to_play().client->my_turn());
  simulation.pass(ServerSimulation::clock_ms - 2000);
  EXPECT_NE(last_kind(), "timeout");
  simulation.pass(2000);
  EXPECT_EQ(last_kind(), "timeout");
}

TEST_F(Rulings, AForgottenPauseEndsByItself) {
  rule({Decision::pause});
  expect_refused(referee, signed_by(referee, {.decision = Decision::pause, .reason = "Again."}), "paused already");
  simulation.pass(MatchDisputes::longest_pause_ms + netcode::retry_interval_ms);
  EXPECT_TRUE(to_play().client->my_turn());
  EXPECT_NE(last_kind(), "timeout");
}

TEST_F(Rulings, AShotOnItsWayCountsDespiteAPauseButTheNextActionDoesNot) {
  TestPlayer& shooter = to_play();
  ASSERT_TRUE(shooter.client->play(simulation.quick_action(shooter.match().state())));
  const std::vector<std::string> on_its_way = shooter.client->take_outgoing();
  const std::int64_t length = simulation.stored().seal.actions;
  rule({Decision::pause});
  simulation.inject(shooter, decode_client_message(on_its_way.at(0)));
  simulation.pass(3 * ServerSimulation::clock_ms);
  ASSERT_EQ(simulation.stored().seal.actions, length + 1);

  const Action next = simulation.quick_action(first.match().state());
  const TestPlayer& pushy = first.match().seat() == next.seat ? first : second;
  simulation.inject(pushy, msg::Act{1, length + 1, next, pushy.match().chain().sign(next, pushy.key)});
  simulation.pass(1000);
  EXPECT_EQ(simulation.stored().seal.actions, length + 1);
  expect_all_agree();
}

TEST_F(Rulings, APausedMatchCanBeConcededButNotAborted) {
  leave(first, act::Concede{});
  simulation.pass(1000);
  start();
  rule({Decision::pause}, 2);
  leave(first, act::Abort{});
  simulation.pass(1000);
  EXPECT_THAT(first.rollbacks, testing::Contains(HasSubstr("paused")));
  leave(first, act::Concede{});
  simulation.pass(1000);
  EXPECT_EQ(last_kind(), "result");
}

TEST_F(Rulings, ARestoredPositionIsPlayedAgainByBothClients) {
  const Replay before = simulation.stored();
  expect_refused(referee, signed_by(referee, {Decision::restore, 1}), "not a shot");
  expect_refused(referee, signed_by(referee, {Decision::restore, 9999}), "not a shot");
  rule({Decision::restore, 2});
  Snapshot racked;
  for (const int seq : {0, 1}) advance(racked, before.actions[seq].outcome);
  EXPECT_EQ(snapshot(second.match().state()).balls, racked.balls);
  EXPECT_EQ(to_play().match().seat(), 0);
  play_if_due(simulation, to_play());
  simulation.pass(1000);
  EXPECT_EQ(simulation.stored().seal.actions, before.seal.actions + 2);
  expect_all_agree();
}

TEST_F(Rulings, AnAwardEndsALiveMatchAndRatesItAndAVoidDoesNot) {
  rule({.decision = Decision::award_frame, .winner = first.match().seat()});
  EXPECT_EQ(last_kind(), "result");
  EXPECT_LT(rating_of(second), 1400);
  expect_all_agree();

  start();
  rule({Decision::void_match}, 2);
  EXPECT_EQ(second.match().status(), MatchStatus::aborted);
  EXPECT_TRUE(ratings_of(simulation.database, 2).empty());
}

TEST_F(Rulings, ACorrectionAddsTheDifferenceOfThatMatchAloneEvenAfterLaterOnesAndARestart) {
  const Seat first_seat = first.match().seat();
  leave(second, act::Concede{});
  simulation.pass(1000);
  const double gain = rating_of(first) - 1500;
  start();
  leave(second, act::Concede{});
  simulation.pass(1000);
  const double after_both = rating_of(first);
  const std::vector<RatingChange> later = ratings_of(simulation.database, 2);

  rule({.decision = Decision::award_match, .winner = opponent(first_seat)});
  EXPECT_NEAR(rating_of(first), after_both - 2 * gain, 1e-9);
  simulation.crash_and_restart(0);
  simulation.connect(referee);
  simulation.pass(1000);
  rule({Decision::void_match});
  EXPECT_NEAR(rating_of(first), after_both - gain, 1e-9);
  EXPECT_EQ(read_summary(simulation.database, 1)->status, MatchStatus::aborted);
  simulation.pass(60'000);
  expect_refused(referee, signed_by(referee, {Decision::void_match}), "has just been recorded");
  rule({.decision = Decision::void_match, .reason = "Once more."});
  rule({.decision = Decision::award_match, .winner = first_seat});
  EXPECT_NEAR(rating_of(first), after_both, 1e-9);
  EXPECT_EQ(ratings_of(simulation.database, 1).size(), 8);
  EXPECT_EQ(ratings_of(simulation.database, 2)[0].after, later[0].after);
  expect_refused(referee, signed_by(referee, {Decision::restore, 2}), "can only be");
  expect_all_agree();
}

TEST_F(Rulings, NobodyElseRulesAndNobodyOnTheirOwnMatchOrOnWhatTheyHaveNotSeen) {
  const RefereeRuling upheld = signed_by(referee, {Decision::uphold});
  expect_refused(first, signed_by(first, {Decision::void_match}), "not made this key a referee");
  simulation.command("grant\t" + hex(first.key.public_key()));
  expect_refused(first, signed_by(first, {Decision::void_match}), "own match");
  expect_refused(first, upheld, "not made this key a referee");
  RefereeRuling altered = upheld;
  altered.decision = Decision::void_match;
  expect_refused(referee, altered, "did not sign");
  expect_refused(referee, signed_by(referee, {Decision::award_match}), "needs a winner");
  expect_refused(referee, signed_by(referee, {Decision::resume}), "not paused");
  send(referee, upheld);
  expect_refused(referee, upheld, "has not seen");
  simulation.command("revoke\t" + hex(referee.key.public_key()));
  expect_refused(referee, signed_by(referee, {Decision::void_match}), "not made this key a referee");
  EXPECT_EQ(dispute_state_of(simulation.stored().notes).items, 1);
}

TEST_F(Rulings, AServerCannotInventARulingOrAFlagOrRestoreAPositionThatNeverWas) {
  const auto verdict_on = [&](const std::optional<Action>& action, const std::optional<Note>& note) {
    Replay replay = simulation.stored();
    MatchRecorder recorder(replay, snapshot(first.match().state()), first.match().state(), simulation.key);
    if (action) replay.actions.push_back(recorder.record(*action, 0).entry);
    if (note) replay.notes.push_back(recorder.note(*note));
    replay.seal = recorder.seal(0);
    return verify(replay, {}).detail;
  };
  const Replay match = simulation.stored();
  const RefereeRuling ruling = signed_by(referee, {Decision::restore, 2});
  const Note note{match.seal.actions, 0, ruling};
  Action restoring = **action_of(ruling, match.actions);
  EXPECT_EQ(verdict_on(restoring, note), "");
  EXPECT_THAT(verdict_on(restoring, {}), HasSubstr("no referee signed"));
  ++std::get<act::Overrule>(restoring.body).state->balls["cue"]->y_um;
  EXPECT_THAT(verdict_on(restoring, note), HasSubstr("no referee signed"));
  EXPECT_THAT(verdict_on({}, Note{2, 0, Flag{0, "Made up"}}), HasSubstr("did not sign this flag"));
}

}  // namespace
}  // namespace cuelock::test
