#include <set>

#include <gmock/gmock.h>

#include "analysis/drawing/bracket.hpp"
#include "analysis/drawing/cross_table.hpp"
#include "analysis/drawing/draw_origins.hpp"
#include "analysis/drawing/printable_draw.hpp"
#include "analysis/sheets/calendar.hpp"
#include "sim/league/draw.hpp"
#include "sim/league/operation.hpp"

namespace cuelock::test {
namespace {

using namespace analysis;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr std::int64_t season_start_ms = 1'800'000'000'000;

Entrant numbered_entrant(int number) {
  return {.player = {AccountId{static_cast<std::uint8_t>(number), 1}, "Player " + std::to_string(number)},
          .checked_in = true};
}

Tournament after(const Tournament& tournament, Operation operation) {
  operation.now_ms = season_start_ms;
  const auto done = operate(tournament, operation);
  EXPECT_TRUE(done) << done.error();
  return done ? done->tournament : tournament;
}

Tournament drawn(TournamentPlan plan, int players) {
  plan.game = "9-ball";
  plan.seeding = Seeding::entry;
  Tournament tournament{{.id = 1, .plan = plan}};
  for (int number = 0; number < players; ++number) {
    Entrant& entrant = tournament.entrants.emplace_back(numbered_entrant(number));
    if (plan.team_size() > 0) entrant.team = "Team " + std::to_string(number / plan.team_size());
  }
  return after(tournament, {.what = Arrangement::start});
}

/// Settles every fixture that has its players, for the second of them.
void play_round(Tournament& tournament) {
  for (Fixture& fixture : tournament.fixtures) {
    if (fixture.settled() || !fixture.entrants[0] || !fixture.entrants[1]) continue;
    fixture.state = FixtureState::played;
    fixture.winner = 1;
    fixture.score = {0, fixture.race_to};
  }
  carry_through(tournament, season_start_ms);
}

void expect_sound_layout(const Tournament& tournament) {
  const Bracket bracket = lay_out(tournament);
  std::map<int, std::map<double, double>> taken;
  const auto take = [&](Bracket::Spot spot, double rows) {
    EXPECT_LT(spot.column, bracket.columns);
    EXPECT_LE(spot.row + rows, bracket.rows);
    EXPECT_TRUE(taken[spot.column].emplace(spot.row, spot.row + rows).second);
  };
  std::set<std::size_t> shown;
  for (const Bracket::Card& card : bracket.cards) {
    take(card.spot, 1);
    EXPECT_TRUE(shown.insert(card.fixture).second);
  }
  for (const Bracket::Title& title : bracket.titles) take(title.spot, Bracket::title_rows);
  for (const auto& [column, spans] : taken) {
    for (double free = 0; const auto& [top, bottom] : spans) EXPECT_LE(std::exchange(free, bottom), top);
  }
  for (const Fixture& fixture : tournament.fixtures)
    EXPECT_TRUE(!fixture.entrants[0] || !fixture.entrants[1] || shown.contains(fixture.number)) << fixture.number;

  const auto fixture_at = [&](Bracket::Spot spot) {
    return tournament.fixtures[std::ranges::find(bracket.cards, spot, &Bracket::Card::spot)->fixture];
  };
  for (const auto& [from, to] : bracket.links) {
    const Fixture feeder = fixture_at(from);
    EXPECT_LT(from.column, to.column);
    if (feeder.winner) {
      EXPECT_THAT(fixture_at(to).entrants, testing::Contains(feeder.entrants[*feeder.winner]));
    }
  }
}

TEST(TournamentLayout, EveryMatchOfEveryFormatHasItsOwnPlaceAndLinesFollowTheWinners) {
  using enum Format;
  for (const TournamentPlan& plan :
       std::vector<TournamentPlan>{{.third_place = true},
                                   {.format = double_elimination},
                                   {.format = double_elimination, .knockout_of = 8, .third_place = true},
                                   {.format = round_robin, .legs = 2},
                                   {.format = round_robin, .groups = 2, .knockout_of = 4, .third_place = true},
                                   {.format = swiss, .knockout_of = 4},
                                   {.format = round_robin, .season = Season{.team_size = 2}}}) {
    for (const int players : {4, 5, 8, 11, 18}) {
      SCOPED_TRACE(std::string(format_names[static_cast<std::size_t>(plan.format)]) + " " + std::to_string(players));
      Tournament tournament = drawn(plan, players + (plan.season ? players % 2 : 0));
      if (!plan.season) tournament = after(tournament, {.players = {numbered_entrant(players)}});
      for (; tournament.head.status == TournamentStatus::running; play_round(tournament))
        expect_sound_layout(tournament);
      expect_sound_layout(tournament);
    }
  }
}

TEST(TournamentLayout, ThreePlayersHaveNoMatchForThirdPlace) {
  EXPECT_EQ(lay_out(drawn({.third_place = true}, 3)).cards.size(), 2);
}

TEST(PrintedDraw, AnEmptyBoxSaysWhoGoesInIt) {
  const std::vector<FixtureOrigin> twice = draw_origins(drawn({.format = Format::double_elimination}, 4));
  EXPECT_THAT(twice[0].sides, ElementsAre("", ""));
  EXPECT_THAT(twice[2].sides, ElementsAre("Loser of 1", "Loser of 2"));
  EXPECT_THAT(twice[5].sides, ElementsAre("Winner of 4", "Winner of 5"));
  const std::vector<FixtureOrigin> groups =
      draw_origins(drawn({.format = Format::round_robin, .groups = 2, .knockout_of = 4}, 6));
  EXPECT_THAT(groups[6].sides, ElementsAre("Group A, place 1", "Group B, place 2"));
  EXPECT_THAT(draw_origins(drawn({.format = Format::swiss, .knockout_of = 2}, 8)).back().sides,
              ElementsAre("Place 1 in the table", "Place 2 in the table"));
}

TEST(PrintedDraw, ACrossTableHasEachLegFromItsRowsSide) {
  Tournament tournament = drawn({.format = Format::round_robin, .legs = 2}, 3);
  tournament = after(
      tournament,
      {.what = Arrangement::result, .players = {numbered_entrant(2), numbered_entrant(0)}, .score = PerSeat{2, 1}});
  const CrossTable cross = cross_table(tournament, draw_parts(tournament).at(0), group_tables(tournament).at(0));
  EXPECT_THAT(cross.rows.at(0).results.at(2), ElementsAre("1–2", ""));
  EXPECT_THAT(cross.rows.at(2).results.at(0), ElementsAre("2–1", ""));
  EXPECT_FALSE(cross.complete);
}

TEST(PrintedDraw, TheLargestIsCutIntoSheetsThatHaveEveryMatchOnce) {
  const Tournament tournament = drawn({.name = "<i>Open", .format = Format::double_elimination}, 256);
  const std::string page = printable_draw(tournament, {});
  for (std::size_t number = 1; number <= tournament.fixtures.size(); ++number) {
    const std::string label = "<b>" + std::to_string(number) + "</b>";
    EXPECT_NE(page.find(label), std::string::npos);
    EXPECT_EQ(page.find(label), page.rfind(label));
  }
  for (std::size_t at = page.find("--rows:"); at != std::string::npos; at = page.find("--rows:", at + 1))
    EXPECT_LE(std::stod(page.substr(at + 7, 8)), 16.5);
  EXPECT_THAT(page, AllOf(HasSubstr("&lt;i>Open"), Not(HasSubstr("<i>Open")), Not(HasSubstr("src="))));
}

std::vector<std::string> calendar_lines(const std::string& calendar, const std::string& start) {
  std::vector<std::string> lines;
  for (std::size_t at = 0; at < calendar.size(); at = calendar.find("\r\n", at) + 2) {
    const std::string line = calendar.substr(at, calendar.find("\r\n", at) - at);
    if (line.starts_with(start)) lines.push_back(line);
  }
  return lines;
}

TEST(Calendar, LinesAreShortAndWholeAndTextIsEscaped) {
  std::string name = "A, b; c\\d";
  for (int letter = 0; letter < 50; ++letter) name += "球";
  const std::string calendar = tournament_calendar(drawn({.name = name}, 2), {}, season_start_ms);
  ASSERT_THAT(calendar, testing::EndsWith("END:VCALENDAR\r\n"));
  std::string unfolded;
  for (const std::string& line : calendar_lines(calendar, "")) {
    EXPECT_LE(line.size(), 75);
    EXPECT_NE(line.at(1) & 0xC0, 0x80) << "a letter is cut in two";
    unfolded += line.starts_with(' ') ? line.substr(1) : "\n" + line;
  }
  EXPECT_THAT(unfolded, HasSubstr("\nSUMMARY:A\\, b\\; c\\\\d" + name.substr(9) + "\n"));
}

TEST(Calendar, AMatchKeepsItsIdWhenItGetsATimeAndWhenTheDrawChanges) {
  Tournament league = drawn({.format = Format::round_robin, .season = Season()}, 3);
  const auto own = [&](const char* key) {
    return calendar_lines(tournament_calendar(league, {}, season_start_ms, numbered_entrant(0).player.account), key);
  };
  const std::vector<std::string> before = own("UID");
  EXPECT_EQ(std::set(before.begin(), before.end()).size(), 3);
  league = after(league, {.what = Arrangement::schedule,
                          .players = {numbered_entrant(0), numbered_entrant(1)},
                          .at_ms = season_start_ms + 3'600'000});
  EXPECT_EQ(own("UID"), before);
  EXPECT_THAT(own("DTSTART"), testing::Contains("DTSTART:20270115T090000Z"));
  league = after(league, {.players = {numbered_entrant(3)}});
  EXPECT_THAT(own("UID"), testing::IsSupersetOf(before));
  league = after(league, {.what = Arrangement::cancel});
  EXPECT_THAT(own("STATUS"), testing::Each("STATUS:CANCELLED"));
}

TEST(Calendar, OneWithNoDateIsStillACalendar) {
  EXPECT_THAT(calendar_lines(tournament_calendar({}, {}, 0), "BEGIN"),
              ElementsAre("BEGIN:VCALENDAR", "BEGIN:VTIMEZONE", "BEGIN:STANDARD"));
}

}  // namespace
}  // namespace cuelock::test
