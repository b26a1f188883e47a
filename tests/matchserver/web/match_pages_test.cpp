#include <regex>

#include "record/verify.hpp"
#include "sim/formats/record_json.hpp"
#include "tests/matchserver/three_players.hpp"
#include "viewer/panels.hpp"
#include "viewer/table_view.hpp"

namespace cuelock::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class MatchPages : public ThreePlayers {
 protected:
  void accept_challenge(bool ranked) {
    ASSERT_EQ(ask(first, msg::Invite{"9-ball", 3, ranked, second.account()}), "");
    ASSERT_EQ(ask(second, msg::Join{second.knows().challenges.at(0).code}), "");
  }
  void shoot(int shots) {
    play_until([&](const RulesState& rules) {
      return rules.shots[0] + rules.shots[1] >= shots && rules.phase == Phase::shoot;
    });
    simulation.pass(1000);
  }
  viewer::ShownMatch shown() { return viewer::ShownMatch(simulation.stored()); }
  std::int64_t action_of(int shot) { return static_cast<std::int64_t>(shown().outline().action_of_shot(shot)); }
  std::string body(const std::string& query = "") { return page("/match/1" + query).body; }
  /// As it is read.
  std::string words(const std::string& target) {
    return std::regex_replace(page(target).body, std::regex("<[^>]*>"), "");
  }

  std::vector<std::size_t> cancelled_shots() {
    const viewer::ShownMatch match = shown();
    std::vector<std::size_t> shots;
    for (std::size_t shot = 1; shot <= match.outline().shots(); ++shot) {
      if (match.outline().cancelled(match.outline().action_of_shot(static_cast<std::int64_t>(shot))))
        shots.push_back(shot);
    }
    return shots;
  }
};

TEST_F(MatchPages, AConcededMatchSaysSoAndShowsNoScoreThatItsWinnerDidNotEarn) {
  start();
  leave(second, act::Concede{});
  simulation.pass(1000);
  EXPECT_THAT(words("/match/1"), AllOf(HasSubstr(first.name + " won: " + second.name + " conceded."),
                                       HasSubstr(second.name + " concedes"), Not(HasSubstr("0–0"))));
  for (const std::string& list : {std::string("/"), std::string("/matches"), "/player/" + hex(first.account())})
    EXPECT_THAT(words(list), AllOf(HasSubstr(first.name + "W"), HasSubstr(second.name + "L"), HasSubstr("Conceded")))
        << list;
  EXPECT_THAT(page("/api/matches").body, HasSubstr(R"("ending":"conceded")"));
}

TEST_F(MatchPages, AMatchThatIsLeftToTheClockSaysSo) {
  start_and_settle();
  simulation.pass(10 * ServerSimulation::clock_ms);
  ASSERT_EQ(last_kind(), "result");
  EXPECT_THAT(words("/match/1"), HasSubstr("ran out of time."));
  EXPECT_THAT(words("/matches"), HasSubstr("Out of time"));
}

TEST_F(MatchPages, AnAwardAgainstTheScoreNamesItsWinnerAndKeepsTheScoreApart) {
  accept_challenge(true);
  shoot(2);
  const Seat ahead = first.match().seat();
  rule(1, {.decision = Decision::award_frame, .winner = ahead});
  EXPECT_THAT(body(), AllOf(HasSubstr("title=\"Rack 1, won by " + first.name), HasSubstr("<h2>Rack 2</h2>")));
  rule(1, {.decision = Decision::award_match, .winner = opponent(ahead)});
  const std::string end = words("/match/1?action=999");
  EXPECT_THAT(end, AllOf(HasSubstr(second.name + " won by a referee's award."), HasSubstr("the score stood at"),
                         HasSubstr(first.name + " 1"), HasSubstr("A referee awarded the match to " + second.name)));
  EXPECT_THAT(body("?action=999"), AllOf(HasSubstr("<b class=frames>W</b>"), HasSubstr("<b class=frames>L</b>")));
  EXPECT_THAT(words("/matches"), AllOf(HasSubstr(second.name + "W"), HasSubstr("Awarded by a referee")));
  EXPECT_THAT(words("/matches?result=won&player=" + hex(first.account())), HasSubstr("There are none"));
  EXPECT_THAT(words("/matches?result=won&player=" + hex(second.account())), HasSubstr("match 1"));
}

TEST_F(MatchPages, AWinThatARefereeTakesAwayIsStruckOut) {
  beat(first, second);
  EXPECT_THAT(body(), Not(HasSubstr("overturned")));
  rule(1, {Decision::void_match});
  EXPECT_THAT(words("/match/1"), AllOf(HasSubstr("wins the match. A referee has overturned that."),
                                       HasSubstr("overturned " + first.name + " wins")));
  rule(1, {.decision = Decision::award_match, .winner = simulation.stored().header.seat_of(first.account())});
  EXPECT_THAT(body(), Not(HasSubstr("overturned")));
}

TEST_F(MatchPages, ShotsThatARulingCancelsAreMarkedUntilItIsReversed) {
  start();
  shoot(4);
  ASSERT_EQ(shown().outline().shots(), 4);
  EXPECT_THAT(cancelled_shots(), IsEmpty());
  rule(1, {.decision = Decision::restore, .shot = action_of(3)});
  const std::int64_t ruling = simulation.stored().seal.actions - 1;
  shoot(5);
  EXPECT_THAT(cancelled_shots(), ElementsAre(3, 4));
  EXPECT_THAT(words("/match/1?shot=3"),
              AllOf(HasSubstr("This does not count"), HasSubstr("back as they were before shot 3")));
  EXPECT_THAT(words("/match/1?shot=2"), Not(HasSubstr("This does not count")));

  rule(1, {.decision = Decision::restore, .shot = ruling});
  EXPECT_THAT(cancelled_shots(), ElementsAre(5));
}

TEST_F(MatchPages, AFlagIsShownWithoutItsWordsAndUpholdingSaysWhatStands) {
  start();
  shoot(3);
  EXPECT_FALSE(second.client->flag(action_of(2), "Private words"));
  simulation.pass(1000);
  EXPECT_THAT(
      words("/match/1?shot=1"),
      AllOf(HasSubstr(second.name + " flagged shot 2 for a referee. It awaits a ruling."), HasSubstr("may change")));
  rule(1, {Decision::uphold});
  EXPECT_THAT(words("/match/1"),
              AllOf(HasSubstr("looked into " + second.name + "'s flag on shot 2, and upheld the play"),
                    Not(HasSubstr("awaits")), Not(HasSubstr("uphold"))));
  for (const char* target : {"/match/1", "/match/1/embed?shot=2", "/api/match/1", "/api/match/1/since/1/0"})
    EXPECT_THAT(page(target).body, AllOf(HasSubstr("flag"), Not(HasSubstr("Private words")))) << target;
}

TEST_F(MatchPages, APausedMatchIsNotShownAsLive) {
  start();
  const std::vector<std::string> targets{"/", "/live", "/match/1"};
  rule(1, {Decision::pause});
  for (const std::string& target : targets)
    EXPECT_THAT(page(target).body, AllOf(HasSubstr(">paused"), Not(HasSubstr(">live<")))) << target;
  EXPECT_THAT(page("/api/live").body, HasSubstr(R"("paused":true)"));
  rule(1, {Decision::resume});
  for (const std::string& target : targets)
    EXPECT_THAT(page(target).body, AllOf(Not(HasSubstr(">paused")), HasSubstr(">live<"))) << target;
}

TEST_F(MatchPages, TheScoreWithinAFrameIsGivenAtEachShotButNotBeforeItHasSettled) {
  start("shoot-out");
  play_until([](const RulesState& rules) { return rules.points != PerSeat{}; });
  simulation.pass(1000);
  const PerSeat points = first.match().state().now.rules.points;
  const viewer::ShownMatch match = shown();
  const std::size_t action = match.outline().action_of_shot(999);
  const std::string lead = "class=points>" + std::to_string(std::max(points[0], points[1])) + "<";
  EXPECT_THAT(body("?shot=999"),
              AllOf(HasSubstr("Snooker Shoot Out"), HasSubstr(lead),
                    HasSubstr(std::to_string(points[0]) + "–" + std::to_string(points[1]) + "</b>")));
  EXPECT_THAT(viewer::scoreboard_panel(match, {action, false}), Not(HasSubstr(lead)));
  EXPECT_THAT(viewer::caption_panel(match, {action, false}), Not(HasSubstr("ruling")));
  EXPECT_THAT(viewer::caption_panel(match, {action, true}), AllOf(HasSubstr("ruling"), Not(HasSubstr("After shot"))));
}

TEST_F(MatchPages, ALinkOpensAtItsShotOrTheNearest) {
  start();
  shoot(3);
  for (const auto& [query, shot] : std::vector<std::pair<std::string, int>>{{"?shot=2", 2},
                                                                            {"?shot=0", 1},
                                                                            {"?shot=9223372036854775807", 3},
                                                                            {"?from=1", 2},
                                                                            {"?from=9223372036854775807", 3},
                                                                            {"/embed?shot=1", 1}})
    EXPECT_THAT(body(query), AllOf(HasSubstr("Shot " + std::to_string(shot) + " of 3"),
                                   HasSubstr("picture.jpg?shot=" + std::to_string(shot))))
        << query;
  EXPECT_THAT(viewer::caption_panel(shown(), {shown().outline().action_of_shot(3), false}),
              HasSubstr("After shot 2: "));
  EXPECT_THAT(body("?action=0"), HasSubstr("data-opens-at=0 data-chosen"));
  EXPECT_THAT(body("?shot=x"), Not(HasSubstr("data-chosen")));
}

TEST_F(MatchPages, WhatIsNewAddsUpToTheWholeRecord) {
  start();
  shoot(1);
  viewer::ShownMatch followed(read_replay(page("/api/match/1").body, "match"));
  const auto news = [&] {
    return page("/api/match/1/since/" + std::to_string(followed.review().size()) + "/" +
                std::to_string(followed.replay().notes.size()));
  };
  for (int round = 1; round <= 2; ++round) {
    EXPECT_EQ(news().status, 204);
    shoot(1 + round);
    EXPECT_FALSE(first.client->flag(round, "Look"));
    simulation.pass(1000);
    const Replay more = read_replay(news().body, "news");
    followed = followed.grown_by(more);
    EXPECT_THROW(followed.grown_by(more), InputError);
    EXPECT_EQ(replay_text(followed.replay()), page("/api/match/1").body);
    EXPECT_EQ(verify(followed.replay(), simulation.key.public_key()).detail, "");
  }
  for (const char* target :
       {"/api/match/1/since/999/0", "/api/match/2/since/0/0", "/api/match/1/since/x/0", "/match/1/since/0/0"})
    EXPECT_EQ(page(target).status, 404) << target;
}

TEST_F(MatchPages, AFriendlyIsOnNoPage) {
  accept_challenge(false);
  leave(second, act::Concede{});
  simulation.pass(1000);
  for (const char* view : {"", "/embed", "/overlay", "/picture.jpg", "/replay"})
    EXPECT_EQ(page(std::string("/match/1") + view).status, 404) << view;
  EXPECT_EQ(page("/api/match/1/since/0/0").status, 404);
  const std::string profile = "/player/" + hex(first.account());
  for (const std::string& target : {std::string("/matches"), profile, profile + "/overlay",
                                    profile + "/v/" + hex(second.account()), "/matches?player=" + hex(first.account())})
    EXPECT_THAT(page(target).body,
                AllOf(Not(HasSubstr("/match/1")), Not(HasSubstr("9-ball<span")), Not(HasSubstr("record-bar"))))
        << target;
}

TEST_F(MatchPages, OnlyThePagesThatAreMadeForItMayBeFramed) {
  start();
  for (const char* target : {"/", "/match/1", "/verify", "/api/match/1", "/missing"})
    EXPECT_THAT(page(target).security_policy, HasSubstr("frame-ancestors 'none'")) << target;
  for (const char* target : {"/match/1/embed", "/match/1/overlay"})
    EXPECT_THAT(page(target).security_policy, AllOf(HasSubstr("default-src 'none'"), Not(HasSubstr("frame-ancestors"))))
        << target;
}

TEST_F(MatchPages, EachShotHasItsOwnPicture) {
  start();
  shoot(2);
  const WebPage opening = page("/match/1/picture.jpg?shot=1");
  EXPECT_EQ(opening.content_type, "image/jpeg");
  EXPECT_THAT(opening.body, testing::StartsWith("\xff\xd8\xff"));
  EXPECT_NE(page("/match/1/picture.jpg?shot=2").body, opening.body);
  EXPECT_EQ(page("/match/1/picture.jpg?shot=1").body, opening.body);
  EXPECT_EQ(page("/match/1/picture%2Ejpg").status, 404);
}

TEST_F(MatchPages, TheBallsThatAreDrawnAreWhereTheRecordHasThemInWhateverOrderItIsWatched) {
  start("shoot-out");
  shoot(8);
  const viewer::ShownMatch match = shown();
  const auto drawn = [&](viewer::TableView& view, std::size_t action) {
    view.show(match.review(), action);
    view.pose(match.review(), view.end(), false);
    const std::span<const scene::Instance> balls = view.copies(viewer::Copies::balls);
    return std::vector(balls.begin(), balls.end());
  };
  viewer::TableView in_order;
  for (std::size_t action = 0; action < match.review().size(); ++action) {
    const std::vector<scene::Instance> balls = drawn(in_order, action);
    viewer::TableView straight_there;
    EXPECT_EQ(drawn(straight_there, action), balls) << action;
    for (const auto& [name, place] : match.review().before(action + 1).balls) {
      const Vec2 recorded = metres(place.value());
      EXPECT_TRUE(std::ranges::any_of(balls, [&](const scene::Instance& ball) {
        return length(Vec2{ball[0][3], ball[1][3]} - recorded) < 1e-6;
      })) << name;
    }
  }
}

}  // namespace
}  // namespace cuelock::test
