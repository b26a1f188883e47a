#include "sim/league/standings.hpp"
#include "tests/matchserver/tournaments/organised_tournament.hpp"

namespace cuelock::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

using Club = OrganisedTournament;

TEST_F(Club, AnOutageAcrossTheStartLeavesTimeToCheckIn) {
  plan.starts_ms = simulation.unix_ms() + 2 * check_in_ms;
  arrange(Arrangement::create);
  arrange(Arrangement::enter, {first.name, second.name});
  skip_to(plan.starts_ms.value() + 1000);
  ASSERT_EQ(stored().head.status, TournamentStatus::open);
  EXPECT_EQ(stored().trail.back().what, Arrangement::postpone);
  for (TestPlayer* player : {&first, &second}) EXPECT_EQ(ask(*player, msg::Arrange{Arrangement::check_in, 1}), "");
  // With everyone there, another outage puts nothing back.
  skip_to(stored().head.plan.starts_ms.value());
  EXPECT_EQ(stored().head.status, TournamentStatus::running);
}

TEST_F(Club, TheWaitingListFillsAVacancy) {
  plan.capacity = 2;
  arrange(Arrangement::create);
  for (TestPlayer* player : {&first, &second, &third}) EXPECT_EQ(ask(*player, msg::Arrange{Arrangement::enter, 1}), "");
  restart();
  EXPECT_EQ(stored().waiting_list.at(0).player.name, third.name);
  ask(first, msg::Arrange{Arrangement::withdraw, 1});
  EXPECT_EQ(name_of(1), third.name);
  EXPECT_THAT(stored().waiting_list, IsEmpty());
  EXPECT_THAT(third.notices, Contains("Open: you now have a place."));
}

TEST_F(Club, TheSignUpLinkLetsInItsHolderUntilItIsReplaced) {
  plan.sign_up = false;
  arrange(Arrangement::create);
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::link, 1}), StartsWith("not_organiser"));
  arrange(Arrangement::link);
  const msg::Arrange joining{
      .what = Arrangement::enter, .tournament = 1, .code = last_heard<msg::SignUpLink>(third).code};
  restart();
  EXPECT_EQ(ask(first, joining), "");
  arrange(Arrangement::new_link);
  EXPECT_THAT(ask(second, joining), StartsWith("unknown_code"));
  EXPECT_EQ(ask(first, msg::Arrange{Arrangement::check_in, 1}), "");
  EXPECT_EQ(stored().head.players, 1);
}

TEST_F(Club, AnAnnouncementIsKeptAndAMessageReachesOneTableAlone) {
  begin(2);
  EXPECT_EQ(arrange({.what = Arrangement::announce, .text = "Tea at nine"}), "");
  EXPECT_EQ(arrange({.what = Arrangement::message, .players = {first.name}, .text = "Play on"}), "");
  EXPECT_THAT(second.notices, Contains("Open: Tea at nine"));
  EXPECT_THAT(simulation.players[4].notices, Contains("Open, to your table: Play on"));
  EXPECT_THAT(second.notices, Not(Contains(HasSubstr("Play on"))));
  for (int step = 0; step < trail_page; ++step) arrange(Arrangement::new_link);
  EXPECT_EQ(stored().trail.front().text, "Tea at nine");
  const Tournament oldest = read_tournament(simulation.database, 1, 6).value();
  EXPECT_EQ(oldest.trail.size(), 5);
  EXPECT_THAT(announcement_text(msg::TournamentPage{oldest}), Not(HasSubstr("Play on")));
}

TEST_F(Club, AnEventThatRepeatsKeepsItsHourWhenTheClocksChange) {
  constexpr std::int64_t last_winter_tuesday = 1'711'479'600'000;  // 2024-03-26, 19:00 in London.
  plan.starts_ms = last_winter_tuesday;
  plan.repeat_days = 7;
  plan.time_zone = "Atlantis";
  EXPECT_THAT(arrange(Arrangement::create), HasSubstr("no time zone"));
  plan.time_zone = "Europe/London";
  arrange(Arrangement::create);
  skip_to(last_winter_tuesday);
  simulation.pass(Tournaments::check_in_after_outage_ms);
  EXPECT_EQ(stored().head.status, TournamentStatus::cancelled);
  EXPECT_EQ(stored().head.next, 2);
  EXPECT_EQ(stored(2).head.plan.starts_ms, last_winter_tuesday + 7 * day_ms - 3'600'000);
  EXPECT_EQ(last_tournament(simulation.database), 2);
}

TEST_F(Club, ALeagueMatchIsPlayedWhenItsPlayersAgreeAndTheNextSeasonFollows) {
  plan.format = Format::round_robin;
  plan.season = Season{};
  plan.repeat_days = 28;
  begin();
  simulation.pass(2 * grace_ms);
  EXPECT_EQ(fixture().state, FixtureState::waiting);
  const std::int64_t at_ms = simulation.unix_ms() + 2 * day_ms;
  EXPECT_EQ(ask(first,
                msg::Arrange{.what = Arrangement::schedule, .tournament = 1, .players = {second.name}, .at_ms = at_ms}),
            "");
  EXPECT_THAT(second.notices, Contains("Open: player 0 has offered you a time for your match."));
  EXPECT_THAT(ask(first, msg::Arrange{Arrangement::schedule, 1, {}, {first.name, second.name}}),
              StartsWith("not_organiser"));
  EXPECT_EQ(ask(second,
                msg::Arrange{.what = Arrangement::schedule, .tournament = 1, .players = {first.name}, .at_ms = at_ms}),
            "");
  skip_to(at_ms - 5000);
  EXPECT_EQ(fixture().state, FixtureState::waiting);
  simulation.pass(6000);
  EXPECT_EQ(fixture().state, FixtureState::live);
  play_out();
  EXPECT_EQ(stored(2).entrants.size(), 2);
  EXPECT_EQ(stored(2).head.plan.starts_ms, stored().head.started_ms + 28 * day_ms);
  skip_to(stored(2).head.plan.starts_ms.value());
  EXPECT_EQ(stored(2).head.status, TournamentStatus::running);
}

TEST_F(Club, NobodyLosesALeagueMatchWhoseTimeFellInAnOutage) {
  plan.format = Format::round_robin;
  plan.season = Season{};
  begin();
  const std::int64_t at_ms = simulation.unix_ms() + day_ms;
  EXPECT_EQ(arrange({.what = Arrangement::schedule, .players = {first.name, second.name}, .at_ms = at_ms}), "");
  simulation.crash_and_restart(day_ms + 3'600'000);
  simulation.connect(first);
  simulation.pass(2 * grace_ms);
  EXPECT_EQ(fixture().state, FixtureState::waiting);
  EXPECT_FALSE(fixture().appointment.agreed());
}

TEST_F(Club, TheListOfTournamentsGoesOnPastItsFirstPage) {
  for (int made = 1; made <= 51; ++made) {
    arrange(Arrangement::create);
    ask(third, msg::Arrange{Arrangement::cancel, made});
  }
  ask(first, msg::Look{Topic::tournaments});
  ask(first, msg::Look{.topic = Topic::tournaments, .from = last_heard<msg::TournamentList>(first).older.value()});
  EXPECT_EQ(last_heard<msg::TournamentList>(first).tournaments.at(0).id, 1);
  EXPECT_EQ(last_heard<msg::TournamentList>(first).older, std::nullopt);
}

}  // namespace
}  // namespace cuelock::test
