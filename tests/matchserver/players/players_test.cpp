#include "netcode/protocol/pose_back_off.hpp"
#include "record/verify.hpp"
#include "sim/formats/record_json.hpp"
#include "tests/matchserver/three_players.hpp"

namespace cuelock::test {
namespace {

using namespace database;
using namespace matchserver;
using namespace netcode;
using namespace record;

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

class Players : public ThreePlayers {
 protected:
  std::string open_room() {
    EXPECT_EQ(ask(first, msg::Invite{"9-ball", 3}), "");
    return first.knows().invitation.value().code;
  }
  void shoot(int actions) {
    for (int action = 0; action < actions && first.client->in_match(); ++action) {
      play_if_due(simulation, to_play());
      simulation.step();
    }
  }
};

TEST_F(Players, APrivateRoomIsJoinedOnceByItsCodeHoweverItIsTyped) {
  std::string code = open_room();
  EXPECT_THAT(code, testing::MatchesRegex("[0-9A-Z]{6}"));
  EXPECT_THAT(ask(first, msg::Join{code}), HasSubstr("your own room"));
  std::string typed = " " + code.substr(0, 3) + "-" + code.substr(3);
  for (char& letter : typed) letter = static_cast<char>(std::tolower(letter));
  EXPECT_EQ(ask(second, msg::Join{typed}), "");
  ASSERT_TRUE(first.client->in_match() && second.client->in_match());
  EXPECT_FALSE(simulation.stored().header.ranked);
  EXPECT_EQ(simulation.stored().header.options.race_to, 3);
  EXPECT_THAT(ask(third, msg::Join{code}), StartsWith("unknown_code"));
  leave(first, act::Concede{});
  simulation.pass(1000);
  EXPECT_THAT(latest_ratings(simulation.database), IsEmpty());
}

TEST_F(Players, APrivateMatchIsSeenOnlyWithItsCode) {
  TestPlayer& stranger = simulation.add_player();
  const std::string code = open_room();
  ask(second, msg::Join{code});
  EXPECT_THAT(ask(stranger, msg::Watch{1}), StartsWith("unknown_match"));
  EXPECT_FALSE(stranger.client->watched());
  EXPECT_EQ(page("/match/1").status, 404);
  EXPECT_EQ(page("/api/match/1").status, 404);
  EXPECT_THAT(page("/api/live").body, HasSubstr(R"("matches":[])"));
  EXPECT_THAT(page("/api/player/" + hex(first.account())).body, HasSubstr(R"("matches":[])"));
  ask(first, msg::Look{Topic::player});
  EXPECT_THAT(first.knows().card->matches, SizeIs(1));

  EXPECT_EQ(ask(stranger, msg::Watch{.code = code}), "");
  shoot(4);
  EXPECT_EQ(stranger.client->watched()->chain().tip(), first.match().chain().tip());
}

TEST_F(Players, AChallengeIsForItsGuestAloneWhoMayDecline) {
  ask(first, msg::Invite{"8-ball", {}, true, second.account()});
  ASSERT_THAT(second.knows().challenges, SizeIs(1));
  const msg::Invitation challenge = second.knows().challenges[0];
  EXPECT_EQ(challenge.host.name, first.name);
  EXPECT_THAT(ask(third, msg::Join{challenge.code}), StartsWith("unknown_code"));
  ask(second, msg::Join{challenge.code, false});
  EXPECT_FALSE(first.knows().invitation);
  EXPECT_THAT(second.knows().challenges, IsEmpty());
  EXPECT_EQ(last_match(simulation.database), 0);
}

TEST_F(Players, AnInvitationEndsWhenItsHostLeavesOrStartsAnotherMatch) {
  ask(first, msg::Invite{"8-ball", {}, true, third.account()});
  start();
  EXPECT_THAT(third.knows().challenges, IsEmpty());
  EXPECT_THAT(ask(third, msg::Invite{"8-ball", {}, true, first.account()}), StartsWith("unavailable"));
  EXPECT_THAT(ask(third, msg::Invite{"8-ball", 0}), StartsWith("illegal_invite"));
  EXPECT_THAT(ask(first, msg::Invite{"8-ball"}), StartsWith("in_match"));
}

TEST_F(Players, ALateSpectatorCatchesUpOverManyPagesAndThroughARestart) {
  ask(first, msg::Invite{"9-ball", 25, true});
  ask(second, msg::Join{first.knows().invitation->code});
  shoot(150);
  ASSERT_GT(first.match().chain().length(), 2 * max_log_page);
  third.client->request(msg::Watch{1});
  shoot(10);
  EXPECT_EQ(simulation.status().spectators, 1);
  restart();
  shoot(5);
  leave(first, act::Concede{});
  simulation.pass(1000);
  EXPECT_EQ(third.client->watched()->status(), MatchStatus::finished);
  EXPECT_EQ(state_hash(snapshot(third.client->watched()->state())), simulation.stored().actions.back().outcome.hash);
  EXPECT_FALSE(third.client->match());
}

TEST_F(Players, OnlySoManyHaveTheirPosesRelayedAndTheRestWaitQuietly) {
  simulation.limits.posing_players = 1;
  restart();
  start();
  const Presence cue{CueLine{{0.5, -0.25, 0.03}, {0.6, 0.8, 0}}};
  const auto pose_for = [&](std::int64_t ms, std::initializer_list<TestPlayer*> players) {
    for (const std::int64_t end = simulation.unix_ms() + ms; simulation.unix_ms() < end; simulation.step()) {
      for (TestPlayer* player : players) player->client->show(cue);
    }
  };
  pose_for(1000, {&first});
  pose_for(3000, {&first, &second});
  EXPECT_EQ(second.poses.back(), cue);
  EXPECT_THAT(first.poses, testing::ElementsAre(Presence()));
  EXPECT_THAT(second.refusals, IsEmpty());

  const std::int64_t later_ms = simulation.now().steady_ms + 100;
  second.client->show(cue);
  ASSERT_TRUE(second.client->tick(later_ms));
  EXPECT_THAT(second.client->take_outgoing(), Not(testing::Contains(HasSubstr("pose"))));
  pose_for(pose_back_off_ms / 2, {&second});
  shoot(2);  // Or the clock would end the match.
  pose_for(pose_back_off_ms / 2, {&second});
  EXPECT_EQ(first.poses.back(), cue);
}

TEST_F(Players, APlayerWhoReconnectsToAFullServerStillHasTheirPosesRelayed) {
  simulation.limits.posing_players = 1;
  restart();
  start();
  first.client->show({CueLine{{0.1, 0, 0.03}, {1, 0, 0}}});
  simulation.pass(500);
  simulation.disconnect(first);
  simulation.connect(first);
  simulation.pass(1000);
  const Presence later{CueLine{{0.5, 0, 0.03}, {1, 0, 0}}};
  first.client->show(later);
  simulation.pass(500);
  ASSERT_THAT(second.poses, SizeIs(2));
  EXPECT_EQ(second.poses.back(), later);
}

TEST_F(Players, ANameIsFoundInAnyLetterCaseOfAnyAlphabet) {
  first.name = "Éloïse Ж";
  first.restart();
  restart();
  EXPECT_THAT(simulation.command("recover\téLOÏSE ж").text, HasSubstr(hex(first.account())));
}

TEST_F(Players, AMatchTakesOnlySoManySpectators) {
  simulation.limits.spectators_per_match = 1;
  TestPlayer& late = simulation.add_player();
  restart();
  start();
  EXPECT_EQ(ask(third, msg::Watch{1}), "");
  EXPECT_THAT(ask(late, msg::Watch{1}), StartsWith("full"));
  simulation.disconnect(third);
  EXPECT_EQ(ask(late, msg::Watch{1}), "");
}

TEST_F(Players, OneConnectionCannotFillTheLineForTheArchive) {
  simulation.faults.slow_commit = 1;
  first.client->request(msg::Block{second.account()});
  for (int look = 0; look < 12; ++look) first.client->request(msg::Look{Topic::live});
  simulation.pass(500);
  simulation.faults.slow_commit = 0;
  simulation.pass(1000);
  EXPECT_THAT(first.refusals, testing::AllOf(SizeIs(4), testing::Each(StartsWith("busy"))));
  EXPECT_EQ(ask(first, msg::Look{Topic::live}), "");
}

TEST_F(Players, ABlockKeepsTwoApartInEveryWayUntilItIsLifted) {
  ask(first, msg::Block{second.account()});
  restart();
  EXPECT_THAT(first.knows().blocked, SizeIs(1));
  EXPECT_THAT(second.knows().blocked, IsEmpty());
  EXPECT_THAT(ask(second, msg::Invite{"8-ball", {}, false, first.account()}), StartsWith("unavailable"));
  EXPECT_THAT(ask(second, msg::Join{open_room()}), StartsWith("unknown_code"));
  first.client->queue("8-ball");
  second.client->queue("8-ball");
  simulation.pass(20'000);
  EXPECT_EQ(last_match(simulation.database), 0);
  ask(first, msg::Block{second.account(), false});
  EXPECT_EQ(last_match(simulation.database), 1);
}

TEST_F(Players, OneWhoAbandonsWaitsLongerEachTimeAndTheOpponentDoesNot) {
  start();
  TestPlayer& deserter = to_play();
  TestPlayer& other = waiting();
  simulation.disconnect(deserter);
  simulation.pass(ServerSimulation::clock_ms + 1000);
  ASSERT_EQ(last_kind(), "abort");
  restart();
  deserter.client->queue("8-ball");
  other.client->queue("8-ball");
  simulation.pass(2000);
  EXPECT_LE(std::abs(deserter.client->cool_down_ms() - 56'000), 2000);
  EXPECT_EQ(other.client->cool_down_ms(), 0);
  simulation.pass(50'000);
  EXPECT_EQ(last_match(simulation.database), 1);
  simulation.pass(8000);
  ASSERT_EQ(last_match(simulation.database), 2);

  leave(deserter, act::Abort{});
  simulation.pass(1000);
  deserter.client->queue("8-ball");
  simulation.pass(1000);
  EXPECT_LE(std::abs(deserter.client->cool_down_ms() - 119'000), 2000);
}

TEST_F(Players, AProfilePagesThroughItsMatches) {
  beat(third, second);
  for (int match = 0; match < 22; ++match) match % 2 == 0 ? beat(second, first) : beat(first, second);
  ask(third, msg::Look{Topic::player, "", second.account()});
  const PlayerCard card = *third.knows().card;
  EXPECT_EQ(card.ratings.at(0).matches, 23);
  EXPECT_EQ(card.matches.front().id, 23);
  ask(third, msg::Look{Topic::player, "", second.account(), 0, card.older.value()});
  EXPECT_THAT(third.knows().card->matches, SizeIs(3));
  EXPECT_FALSE(third.knows().card->older);
}

TEST_F(Players, ASecondDeviceIsLinkedByACodeThatWorksOnce) {
  beat(first, second);
  const AccountId account = first.account();
  TestPlayer& headset = simulation.add_player();
  ask(first, msg::LinkDevice{});
  const std::string code = first.knows().link_code->code;
  EXPECT_THAT(ask(second, msg::LinkDevice{code}), HasSubstr("linking would lose"));
  EXPECT_EQ(ask(headset, msg::LinkDevice{code}), "");
  EXPECT_THAT(ask(third, msg::LinkDevice{code}), StartsWith("unknown_code"));
  simulation.crash_and_restart(0);
  simulation.connect(headset);
  simulation.connect(second);
  simulation.pass(1000);
  EXPECT_EQ(headset.account(), account);
  EXPECT_EQ(read_account(simulation.database, account)->name, first.name);
  beat(second, headset);
  EXPECT_THAT(simulation.stored(2).header.players[headset.match().seat()].keys, SizeIs(2));
  EXPECT_EQ(verify(simulation.stored(2), {}).detail, "");
}

TEST_F(Players, ALinkCodeRunsOut) {
  ask(first, msg::LinkDevice{});
  simulation.freeze(600'000);
  EXPECT_THAT(ask(second, msg::LinkDevice{first.knows().link_code->code}), StartsWith("unknown_code"));
}

TEST_F(Players, RecoveryReplacesTheLostKeyAndKeepsItsCodeOutOfTheAuditLog) {
  simulation.keeps_faults = true;
  beat(first, second);
  const AccountId account = first.account();
  const std::string answer = simulation.command("recover\tPLAYER 0").text;
  const std::string code = answer.substr(answer.size() - 15, 14);
  TestPlayer& fresh = simulation.add_player();
  ask(first, msg::LinkDevice{});  // Whoever has the old key cannot cancel the recovery.
  EXPECT_EQ(ask(fresh, msg::LinkDevice{code}), "");
  EXPECT_THAT(first.fault.value(), HasSubstr("no longer belongs"));
  restart();
  EXPECT_EQ(fresh.account(), account);
  EXPECT_NE(first.account(), account);
  const AuditLine line = read_audit(simulation.database).back();
  EXPECT_EQ(line.command, "recover " + hex(account));
  EXPECT_THAT(line.outcome, Not(HasSubstr(code)));
}

TEST_F(Players, ABanVoidsTheLiveMatchTakesEachResultBackOnceAndShutsTheAccountOut) {
  simulation.keeps_faults = true;
  beat(first, second);
  beat(third, first, 20);
  start();
  EXPECT_THAT(simulation.command("ban\t" + hex(first.account()) + "\tUsed a program").text,
              HasSubstr("leave out 2 matches"));
  simulation.pass(1000);
  EXPECT_THAT(first.fault.value(), HasSubstr("banned"));
  EXPECT_FALSE(second.client->in_match());
  EXPECT_EQ(verify(simulation.stored(3), {}).detail, "");
  EXPECT_NEAR(rating_of(second.account()), 1500, 1e-6);
  EXPECT_EQ(rating_of(third.account()), 1500);

  first.fault.reset();
  restart();
  EXPECT_THAT(first.fault.value(), HasSubstr("banned"));
  EXPECT_THAT(simulation.command("ban\tplayer 0\tAgain").text, HasSubstr("leave out 0 matches"));
  rule(1, {Decision::void_match});
  EXPECT_NEAR(rating_of(second.account()), 1500, 1e-6);
  EXPECT_THAT(page("/ladder/9-ball").body, Not(HasSubstr(first.name)));

  EXPECT_TRUE(simulation.command("unban\tplayer 0").done);
  simulation.connect(first);
  simulation.pass(1000);
  EXPECT_TRUE(first.client->online());
  expect_ratings_verify();
}

TEST_F(Players, AnAnonymisedAccountLeavesNoNameAndItsMatchesStillVerify) {
  simulation.keeps_faults = true;
  beat(first, second);
  const std::string id = hex(first.account());
  EXPECT_TRUE(simulation.command("anonymise\t" + first.name).done);
  EXPECT_EQ(verify(read_replay(page("/match/1/replay").body, "download"), simulation.key.public_key()).detail, "");
  for (const std::string& target :
       std::vector<std::string>{"/", "/match/1", "/api/match/1", "/player/" + id, "/player/" + hex(second.account())}) {
    EXPECT_EQ(page(target).status, 200);
    EXPECT_THAT(page(target).body, Not(HasSubstr(first.name))) << target;
  }
  EXPECT_EQ(read_audit(simulation.database).back().command, "anonymise " + id);
  EXPECT_FALSE(simulation.command("recover\t" + id).done);
  restart();
  EXPECT_NE(hex(first.account()), id);
}

TEST_F(Players, ADrainLetsLiveMatchesEndAndStartsNoOther) {
  start();
  EXPECT_THAT(simulation.command("drain").text, HasSubstr("after the 1 that are live"));
  EXPECT_THAT(ask(third, msg::Invite{"8-ball"}), StartsWith("draining"));
  EXPECT_THAT(first.notices, testing::ElementsAre(HasSubstr("restart")));
  leave(first, act::Concede{});
  simulation.pass(1000);
  first.client->queue("8-ball");
  second.client->queue("8-ball");
  simulation.pass(5000);
  EXPECT_EQ(simulation.status().live_matches, 0);
  simulation.command("undrain");
  simulation.pass(1000);
  EXPECT_EQ(simulation.status().live_matches, 1);
}

TEST_F(Players, AnAddressMayMakeOnlySoManyAccountsAnHourButOldOnesStillLogIn) {
  simulation.keeps_faults = true;
  simulation.limits.new_accounts_per_hour = 2;
  restart();
  const auto log_in = [&](TestPlayer& player, const char* origin) {
    simulation.disconnect(player);
    player.origin = origin;
    simulation.connect(player);
    simulation.pass(1000);
    return player.client->online();
  };
  EXPECT_TRUE(log_in(simulation.add_player(), "club"));
  EXPECT_TRUE(log_in(simulation.add_player(), "club"));
  TestPlayer& late = simulation.add_player();
  EXPECT_FALSE(log_in(late, "club"));
  EXPECT_THAT(late.fault.value(), HasSubstr("Too many accounts"));
  EXPECT_TRUE(log_in(first, "club"));
  EXPECT_TRUE(log_in(simulation.add_player(), "home"));
  simulation.freeze(1'800'000);
  EXPECT_TRUE(log_in(late, "club"));
}

TEST_F(Players, ABotIsMarkedInListsOfMatches) {
  TestPlayer& bot = simulation.add_player(InputKind::bot);
  simulation.pass(1000);
  ask(first, msg::Invite{"9-ball", {}, false, bot.account()});
  ask(bot, msg::Join{bot.knows().challenges.at(0).code});
  ask(first, msg::Look{Topic::player});
  const Summary listed = first.knows().card->matches.at(0);
  for (const Seat seat : {0, 1}) EXPECT_EQ(listed.bots[seat], listed.accounts[seat] == bot.account());
  TestPlayer& other_bot = simulation.add_player(InputKind::bot);
  leave(bot, act::Concede{});
  simulation.pass(1000);
  beat(other_bot, bot);
  EXPECT_THAT(page("/player/" + hex(other_bot.account())).body, HasSubstr(bot.name + "</a></bdi> <b class=tag>bot"));
}

TEST_F(Players, APageIsFoundWhateverItsQueryAndHoweverItsPathIsEncoded) {
  for (const char* target :
       {"/ladder/9%2Dball", "//ladder//9-ball", "/ladder/9-ball?a={|}", "/ladder/9-ball?from=x&"}) {
    EXPECT_EQ(page(target).body, page("/ladder/9-ball").body) << target;
  }
  for (const char* target : {"", "%", "/%", "/api/ladder/%FF", "/api/api"})
    EXPECT_EQ(page(target).status, 404) << target;
}

TEST_F(Players, PagesKeepNamesAsTextAndAnswerBadPathsWith404) {
  first.name = "<script>'&";
  simulation.disconnect(first);
  first.restart();
  simulation.connect(first);
  simulation.pass(1000);
  start("9-ball");
  shoot(4);
  leave(second, act::Concede{});
  simulation.pass(1000);
  for (const std::string& target :
       std::vector<std::string>{"/", "/ladder/9-ball/", "/match/1?x=1&from=99", "/player/" + hex(first.account())}) {
    EXPECT_THAT(page(target).body, HasSubstr("&lt;script>'&amp;")) << target;
    const std::string body = page(target).body;
    EXPECT_EQ(body.find("<script"), body.find("<script type=module src=" + site.assets().address() + "/page.js>"))
        << target;
    EXPECT_EQ(body.find("<script"), body.rfind("<script")) << target;
  }
  EXPECT_THAT(page("/match/1").body, HasSubstr("<svg"));
  EXPECT_EQ(page("/match/1/replay").download, "match-1.json");
  for (const char* target : {"/x", "/match", "/match/-1", "/match/2", "/match/1/x", "/player", "/player/x",
                             "/ladder/<b>\xff", "/tournament/1", "/live/1", "/api/x", "/api/ladder/\xff"}) {
    EXPECT_EQ(page(target).status, 404) << target;
    EXPECT_THAT(page(target).body, Not(HasSubstr("<b>")));
  }
}

}  // namespace
}  // namespace cuelock::test
