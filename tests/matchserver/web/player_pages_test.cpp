#include <nlohmann/json.hpp>

#include "tests/matchserver/three_players.hpp"

namespace cuelock::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class PlayerPages : public ThreePlayers {
 protected:
  nlohmann::json api(const std::string& target) { return nlohmann::json::parse(page("/api" + target).body); }

  void name(TestPlayer& player, const std::string& given) {
    ASSERT_TRUE(simulation.command("rename\t" + hex(player.account()) + "\t" + given).done);
    simulation.pass(1000);
  }
  std::vector<std::string> found(const std::string& text) {
    const nlohmann::json answer = api("/players?q=" + text);
    std::vector<std::string> names;
    for (const nlohmann::json& player : answer.at("players")) names.push_back(player.at("name"));
    return names;
  }
  std::vector<MatchId> listed(const std::string& query) {
    const nlohmann::json answer = api("/matches?" + query);
    std::vector<MatchId> ids;
    for (const nlohmann::json& match : answer.at("matches")) ids.push_back(match.at("id"));
    return ids;
  }
  static std::string profile(const TestPlayer& player) { return "/player/" + hex(player.account()); }
};

TEST_F(PlayerPages, APlayerIsFoundHoweverTheNameIsTypedButNeverByAFormerOne) {
  name(first, "Zoë O'Red");
  name(second, "Red");
  name(third, "Redder");
  EXPECT_THAT(found("+RED+"), ElementsAre("Red", "Redder", "Zoë O'Red"));
  for (const std::string& text : std::vector<std::string>{"zoe", "ZO%C3%8B", "zoe%CC%88+o%E2%80%99red", "zoe+ored",
                                                          "zeo+ored", hex(first.account())})
    EXPECT_THAT(found(text), ElementsAre("Zoë O'Red")) << text;
  name(third, "Blue Moon");
  EXPECT_THAT(found("bleu"), ElementsAre("Blue Moon"));
  for (const char* text : {"player", "%25", "_", ""}) EXPECT_THAT(found(text), IsEmpty()) << text;
  EXPECT_THAT(page("/players?q=%22%3E%3Cb%3E").body,
              AllOf(HasSubstr("value=\"&quot;>&lt;b>\""), HasSubstr("No name has")));
  for (const std::string& text : std::vector<std::string>{"%ff", "%00", std::string(33, 'a')}) {
    for (const char* path : {"/players?q=", "/api/players?q=", "/matches?player=", "/api/matches?game="})
      EXPECT_EQ(page(path + text).status, 400) << path << text;
  }
}

TEST_F(PlayerPages, EndedMatchesAreFilteredAndAFieldThatCannotBeUsedIsNamed) {
  beat(first, second);
  beat(second, first);
  beat(first, third);
  rule(2, {Decision::uphold});
  start("8-ball");
  EXPECT_THAT(listed(""), ElementsAre(3, 2, 1));
  leave(first, act::Concede{});
  simulation.pass(1000);
  const std::string player = "player=" + hex(first.account());
  EXPECT_THAT(listed(player + "&result=won"), ElementsAre(3, 1));
  EXPECT_THAT(listed(player + "&result=lost&game=9-ball"), ElementsAre(2));
  EXPECT_THAT(listed("player=PLAYER+0&opponent=player+1&from=4"), ElementsAre(2, 1));
  EXPECT_THAT(listed("opponent=" + hex(third.account())), ElementsAre(3));
  EXPECT_THAT(listed("refereed=1&player=&game=&since=&until=&result="), ElementsAre(2));
  EXPECT_THAT(listed("since=2023-11-14&until=2023-11-14&game=8-ball"), ElementsAre(4));
  EXPECT_THAT(listed("since=2023-11-15"), IsEmpty());
  EXPECT_THAT(listed("until=2023-11-13"), IsEmpty());
  for (const auto& [query, cause] :
       std::vector<std::pair<std::string, std::string>>{{"player=nobody", "No player is called"},
                                                        {"player=player", "Do you mean"},
                                                        {"game=darts", "no game"},
                                                        {"since=14/11/2023", "not a day"},
                                                        {"since=2023-11-15&until=2023-11-14", "after the last"},
                                                        {"result=won", "name the player"},
                                                        {player + "&result=drew", "won or lost"}}) {
    EXPECT_EQ(page("/matches?" + query).status, 400) << query;
    EXPECT_THAT(page("/matches?" + query).body, AllOf(HasSubstr(cause), HasSubstr("<form class=filters"))) << query;
  }
}

TEST_F(PlayerPages, TheListOfMatchesKeepsItsFiltersFromPageToPage) {
  for (int match = 0; match < 32; ++match) beat(first, second);
  EXPECT_THAT(page("/matches?player=player+1").body, HasSubstr("?player=player%201&amp;from=3\">Older"));
  EXPECT_EQ(listed("player=player+1").size(), 30);
  EXPECT_THAT(listed("player=player+1&from=3"), ElementsAre(2, 1));
}

TEST_F(PlayerPages, HeadToHeadCountsEachMatchAsRefereesHaveLeftIt) {
  for (int match = 0; match < 4; ++match) beat(first, second);
  beat(third, first);
  rule(1, {Decision::void_match});
  rule(2, {.decision = Decision::award_match, .winner = simulation.stored(2).header.seat_of(second.account())});
  const nlohmann::json record = api(profile(first) + "/v/" + hex(second.account()));
  EXPECT_EQ(record.at("games"), nlohmann::json::parse(R"([{"game":"9-ball","won":2,"lost":1,"played":3}])"));
  EXPECT_EQ(api(profile(second) + "/v/" + hex(first.account())).at("won"), 1);
  EXPECT_THAT(page(profile(first)).body,
              AllOf(HasSubstr(">2 won<"), HasSubstr(">2 lost<"), HasSubstr(">2–1<"), HasSubstr(">0–1<")));
  EXPECT_THAT(page(profile(second) + "/v/" + hex(third.account())).body, HasSubstr("No ranked match between them"));
}

TEST_F(PlayerPages, TheGraphEndsAtTheRatingAndHasAPointForEachChange) {
  beat(first, second, 20);
  beat(third, first, 20);
  const nlohmann::json changes = api(profile(first) + "/ratings/9-ball").at("changes");
  ASSERT_EQ(changes.size(), 2);
  EXPECT_EQ(changes[1].at("rating"), rating_of(first.account()));
  const auto whole = [](double rating) { return std::to_string(std::lround(rating)); };
  EXPECT_THAT(page(profile(first)).body,
              AllOf(HasSubstr("went from 1500 to " + whole(rating_of(first.account()))),
                    HasSubstr("highest <a href=/match/1>" + whole(changes[0].at("rating"))),
                    testing::ContainsRegex("<polyline points='0.00,[0-9.]+ 50.00,[0-9.]+ 100.00,[0-9.]+ '")));
}

TEST_F(PlayerPages, AClosedAccountLeadsNowhere) {
  beat(first, second);
  const std::string closed = hex(second.account());
  simulation.disconnect(second);
  ASSERT_TRUE(simulation.command("anonymise\t" + closed).done);
  simulation.pass(1000);
  for (const std::string& text : std::vector<std::string>{"anonymous", closed}) EXPECT_THAT(found(text), IsEmpty());
  for (const std::string& target :
       {profile(first) + "/v/" + closed, "/player/" + closed + "/overlay", "/api/player/" + closed + "/ratings/9-ball"})
    EXPECT_EQ(page(target).status, 404) << target;
  EXPECT_EQ(page("/matches?player=" + closed).status, 400);
  EXPECT_THAT(page(profile(first)).body + page("/match/1").body, Not(HasSubstr("/v/")));
}

TEST_F(PlayerPages, HowToPlayGivesThisServersOwnAddress) {
  const auto at = [&](const std::string& host) { return site.page(simulation.database, {"/play", host}, 0).body; };
  EXPECT_THAT(at("club.example:7000"),
              AllOf(HasSubstr("cuelock-client wss://club.example:7000<"), HasSubstr("Six-red snooker")));
  EXPECT_THAT(at("club.example"), HasSubstr("wss://club.example:443<"));
  EXPECT_THAT(at("[::1]"), HasSubstr("'wss://[::1]:443'"));
  EXPECT_THAT(at("a'$(b)"), HasSubstr("wss://HOST:PORT<"));
}

}  // namespace
}  // namespace cuelock::test
