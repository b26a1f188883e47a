#include <nlohmann/json.hpp>

#include "tests/matchserver/web/club_events.hpp"

namespace cuelock::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class TournamentPages : public ClubEvents {
 protected:
  std::string sign_up_code(Arrangement what = Arrangement::link) {
    third.announcements.clear();
    arrange({.what = what});
    for (const Announcement& heard : third.announcements) {
      if (const auto* link = std::get_if<msg::SignUpLink>(&heard)) return link->code;
    }
    return "";
  }
  WebPage page_at(const std::string& host, const std::string& target) {
    return site.page(simulation.database, {target, host}, simulation.unix_ms());
  }
};

TEST_F(TournamentPages, NobodyHasWonWhileTheFinalIsDisputedOrOnceTheWinnerIsBanned) {
  begin({first.name, second.name});
  simulation.pass(1000);
  EXPECT_THAT(shown(), AllOf(HasSubstr("At the tables"), HasSubstr("Live"), HasSubstr("data-live")));
  EXPECT_FALSE(second.client->flag(0, "A bad rack"));
  leave(second, act::Concede{});
  simulation.pass(2000);
  for (const std::string& body : {shown(), shown("/draw")})
    EXPECT_THAT(body, AllOf(HasSubstr("awaits a referee"), Not(HasSubstr("Won by")), Not(HasSubstr("A bad rack"))));
  rule(1, {Decision::uphold});
  EXPECT_THAT(shown(), HasSubstr("Won by " + first.name));
  simulation.disconnect(first);
  simulation.command("ban\t" + hex(first.account()) + "\tCheating");
  simulation.pass(2000);
  EXPECT_THAT(shown(), AllOf(HasSubstr("Nobody won"), HasSubstr("banned"), Not(HasSubstr("Won by"))));
}

TEST_F(TournamentPages, ACancelledTournamentPlacesNobody) {
  begin(new_members(4));
  enter_results(1);
  arrange({.what = Arrangement::cancel});
  EXPECT_THAT(shown(), AllOf(HasSubstr("was cancelled"), Not(HasSubstr("Won by")), Not(HasSubstr("data-live")),
                             Not(testing::ContainsRegex("<tr class=''><td class=n>[0-9]"))));
}

TEST_F(TournamentPages, GroupsShowWhoQualifiesAndAllThatTheOrganiserHasDone) {
  plan.format = Format::round_robin;
  plan.groups = 2;
  plan.knockout_of = 4;
  plan.third_place = true;
  plan.capacity = 6;
  std::vector<std::string> names = new_members(8);
  const std::string substitute = names.back();
  names.pop_back();
  begin(names);
  EXPECT_THAT(shown(), AllOf(HasSubstr(">Group A, place 1</i>"), HasSubstr(">–</i>")));
  arrange({.what = Arrangement::substitute, .players = {names[0], substitute}});
  arrange({.what = Arrangement::add_organiser, .players = {second.name}});
  enter_results(7);
  const Tournament now = stored();
  const auto player = [&](Seat side) { return now.entrants[now.fixtures[6].entrants[side].value()].player.name; };
  arrange({.what = Arrangement::replay, .players = {player(0), player(1)}, .fixture = 6});
  arrange({.what = Arrangement::hold, .round = RoundId{Section::final, 2}});
  arrange({.what = Arrangement::announce, .text = "Tea <b>now</b>"});
  const std::string body = shown();
  for (const char* words : {"Group B", "qualifies", "Third place", "Waiting list", "Entered by hand", "Co-organiser",
                            "Held by the organiser: Final", "Tea &lt;b>now", "Latest changes"})
    EXPECT_THAT(body, HasSubstr(words));
  EXPECT_THAT(body, AllOf(HasSubstr(substitute + " (for " + names[0] + ")"), Not(HasSubstr("<b>now"))));
}

TEST_F(TournamentPages, AMatchThatNoLongerCountsIsListedApart) {
  begin({first.name, second.name});
  simulation.pass(1000);
  leave(second, act::Concede{});
  simulation.pass(2000);
  arrange({.what = Arrangement::result, .players = {second.name, first.name}, .score = PerSeat{2, 1}});
  EXPECT_THAT(shown(), AllOf(HasSubstr("Results set aside"), HasSubstr("Struck out"), HasSubstr("/match/1")));
}

TEST_F(TournamentPages, ALeagueShowsItsWindowsAndTimesAndEachPlayerHasACalendar) {
  plan.format = Format::round_robin;
  plan.season = Season();
  const std::vector<std::string> names = new_members(14);
  begin(names);
  const std::int64_t at_ms = 1'700'086'400'000;
  arrange({.what = Arrangement::schedule, .players = {names.front(), names.back()}, .at_ms = at_ms});
  const std::string agreed = "<time datetime=2023-11-15T22:13:20Z>2023-11-15 22:13 UTC</time>";
  const auto account = [&](int seed) { return "?player=" + hex(stored().entrants[seed].player.account); };
  EXPECT_THAT(shown(), AllOf(HasSubstr(agreed), HasSubstr("<b>Round 1</b>"), Not(HasSubstr("<b>Round 2</b>")),
                             HasSubstr("?round=13"), Not(HasSubstr("data-live"))));
  EXPECT_THAT(shown("?round=2"), AllOf(HasSubstr("<b>Round 2</b>"), Not(HasSubstr("<b>Round 1</b>"))));
  EXPECT_THAT(shown("?round=99"), HasSubstr("<b>Round 1</b>"));
  EXPECT_THAT(shown(account(0)), AllOf(HasSubstr(agreed), HasSubstr("Round 13"), HasSubstr("Play between")));

  EXPECT_EQ(page(address(".ics")).content_type, "text/calendar; charset=utf-8");
  EXPECT_THAT(shown(".ics"), HasSubstr("DTSTART:20231115T221320Z"));
  EXPECT_THAT(shown(".ics" + account(0)), HasSubstr("DTSTART:20231115T221320Z"));
  EXPECT_THAT(shown(".ics" + account(1)), AllOf(HasSubstr("To arrange"), Not(HasSubstr("20231115T221320Z"))));
}

TEST_F(TournamentPages, TheTrailIsPagedWithNoStepMissingOrRepeated) {
  create();
  arrange({.what = Arrangement::announce, .text = "Early news"});
  arrange({.what = Arrangement::add_organiser, .players = {second.name}});
  for (int step = 0; step < trail_page; ++step)
    ASSERT_EQ(ask(second, msg::Arrange{step % 2 == 0 ? Arrangement::hold : Arrangement::release, id}), "");
  EXPECT_THAT(shown(), AllOf(HasSubstr("Early news"), HasSubstr("Organiser<dd><bdi>" + third.name)));
  EXPECT_THAT(shown("/trail"), AllOf(HasSubstr("value=103"), HasSubstr("value=4>"), HasSubstr("?from=4'>Older"),
                                     Not(HasSubstr("Early news")), Not(HasSubstr("Newer"))));
  EXPECT_THAT(shown("/trail?from=4"), AllOf(HasSubstr("Early news"), HasSubstr("?from=104'>Newer"),
                                            Not(HasSubstr("value=4>")), Not(HasSubstr("Older"))));
  EXPECT_EQ(nlohmann::json::parse(page("/api" + address("?from=4")).body)["trail"].size(), 3);
}

TEST_F(TournamentPages, TheListGoesOnPastFifty) {
  for (int made = 0; made < 51; ++made) {
    create();
    arrange({.what = Arrangement::cancel});
  }
  EXPECT_THAT(page("/tournaments").body, AllOf(HasSubstr("?from=50'>Older"), Not(HasSubstr("'/tournament/1'"))));
  EXPECT_THAT(page("/tournaments?from=50").body, AllOf(HasSubstr("?from=0'>Newer"), HasSubstr("'/tournament/1'")));
  EXPECT_EQ(page("/tournaments?from=9223372036854775807").status, 200);
}

TEST_F(TournamentPages, TheSignUpLinkSaysHowToJoinUntilItIsReplaced) {
  plan.sign_up = false;
  create();
  const std::string path = "/join/" + sign_up_code();
  const WebPage invitation = page_at("club.example:7147", path);
  EXPECT_EQ(invitation.cache_control, "no-store");
  EXPECT_THAT(invitation.body, AllOf(HasSubstr("cuelock-client https://club.example:7147" + path),
                                     HasSubstr("join https://club.example:7147" + path + " --name NAME")));
  EXPECT_THAT(page_at("a b;c", path).body, HasSubstr("cuelock-client https://HOST:PORT" + path));
  EXPECT_THAT(shown() + page("/api" + address()).body, Not(HasSubstr(path.substr(8))));

  const std::string renewed = "/join/" + sign_up_code(Arrangement::new_link);
  EXPECT_EQ(page(path).status, 404);
  EXPECT_EQ(page(path).body, page("/join/7-000000000000").body);
  arrange({.what = Arrangement::cancel});
  EXPECT_THAT(page(renewed).body, AllOf(HasSubstr("It is over"), Not(HasSubstr("How to join"))));
}

TEST_F(TournamentPages, AnyoneMaySignUpFromThePageOnlyWhileThePlanAllowsIt) {
  create();
  EXPECT_THAT(shown() + page("/tournaments").body,
              AllOf(HasSubstr("href=/join/1-0>Sign up"), Not(HasSubstr(sign_up_code()))));
  EXPECT_THAT(page_at("club.example", "/join/1-0").body,
              AllOf(HasSubstr("cuelock://club.example:443/join/1-0"), HasSubstr("How to join")));
  EXPECT_EQ(ask(first, msg::Arrange{.what = Arrangement::enter, .tournament = id, .code = "1-0"}), "");
  EXPECT_THAT(shown(), HasSubstr(first.name));

  plan.sign_up = false;
  arrange({.what = Arrangement::edit, .plan = plan});
  EXPECT_THAT(shown() + page("/tournaments").body, AllOf(Not(HasSubstr("/join/")), HasSubstr("ask the organiser")));
  EXPECT_EQ(page("/join/1-0").status, 404);
  EXPECT_THAT(ask(second, msg::Arrange{.what = Arrangement::enter, .tournament = id, .code = "1-0"}),
              HasSubstr("unknown_code"));
}

TEST_F(TournamentPages, ALeagueHasAListAGridOfResultsTeamsAndItsOtherSeasons) {
  create();
  plan.name = "Winter";
  plan.format = Format::round_robin;
  plan.season = Season{.team_size = 2};
  begin(new_members(4), {{.team = "Q & A"}, {.team = "Q & A"}, {.team = "Jaws"}, {.team = "Jaws"}});
  EXPECT_THAT(page("/leagues").body, AllOf(HasSubstr("Winter"), Not(HasSubstr("'/tournament/1'"))));
  EXPECT_THAT(shown(), HasSubstr("?team=Q%20%26%20A'"));
  EXPECT_THAT(shown("?team=Q%20%26%20A"), AllOf(HasSubstr("<h1><bdi>Q &amp; A</bdi> in"), HasSubstr("Round 1")));
  EXPECT_EQ(page(address("?team=Nobody")).status, 404);
  EXPECT_THAT(shown("/results"), Not(HasSubstr("<div>2–0</div>")));
  enter_results(2);
  EXPECT_THAT(shown("/results"), AllOf(HasSubstr("<div>2–0</div>"), HasSubstr("<div>0–2</div>")));
  simulation.pass(1000);
  arrange({.what = Arrangement::repeat});
  EXPECT_THAT(shown(), HasSubstr("/tournament/3>The next season"));
  EXPECT_THAT(page("/tournament/3").body, HasSubstr("/tournament/2>The previous season"));
}

TEST_F(TournamentPages, WithNoViewerTheBigScreenGoesRoundTheTablesByTheClock) {
  TestPlayer& fourth = simulation.add_player();
  simulation.pass(1000);
  begin({first.name, second.name, third.name, fourth.name});
  simulation.pass(1000);
  const auto on_screen = [&] {
    const std::string body = shown("/screen?seconds=5");
    EXPECT_THAT(body, HasSubstr("data-matches='1 2 '"));
    return body.substr(body.find("data-match="), 12);
  };
  const std::string before = on_screen();
  EXPECT_THAT(page("/match/1").body,
              AllOf(HasSubstr("<bdi>Open</bdi></a>: Semi-finals"), HasSubstr("<small>1500?</small>")));
  EXPECT_THAT(page("/player/" + hex(first.account())).body, HasSubstr("'/tournament/1'"));
  simulation.pass(5000);
  EXPECT_THAT((std::vector{before, on_screen()}), testing::UnorderedElementsAre("data-match=1", "data-match=2"));
}

TEST_F(TournamentPages, PathsThatNameNothingAreNotFound) {
  create();
  for (const char* target : {"/tournament", "/tournament/2", "/tournament/2.ics", "/tournament/.ics", "/tournament/1/x",
                             "/tournament/1.ics/draw", "/tournament/1/draw/x", "/tournament/1.ics?player=x", "/join",
                             "/tournament/1?player=", "/join/1", "/join/-", "/join/%ff", "/tournament/1/results",
                             "/tournament/1?team=", "/leagues/1"})
    EXPECT_EQ(page(target).status, 404) << target;
  for (const char* target : {"/tournament/1/draw", "/tournament/1.ics", "/tournament/1/trail?from=1",
                             "/tournament/1/screen", "/tournament/1/trail?from=9223372036854775807"})
    EXPECT_EQ(page(target).status, 200) << target;
}

}  // namespace
}  // namespace cuelock::test
