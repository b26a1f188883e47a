#include <cstdlib>
#include <map>
#include <set>

#include "sim/formats/league_fields.hpp"
#include "sim/league/season.hpp"
#include "tests/sim/league/club_evening.hpp"

namespace cuelock::test {
namespace {

/// All that an organiser or a player can see of it. What is set aside shows in what comes back.
std::string visible(Tournament tournament) {
  tournament.set_aside.clear();
  return to_json_value(tournament).dump(1);
}

/// Throws operations, results and rulings at a tournament, and follows each match as a server's rooms would.
class RandomEvening {
 public:
  RandomEvening(const TournamentPlan& plan, std::uint64_t seed)
      : random_(seed), evening_(plan, 4 + pick(12), pick(4) > 0), tournament_(evening_.tournament) {}

  void step() {
    evening_.now_ms += 1000;
    const Tournament before = tournament_;
    const int kind = pick(10);
    if (kind < 4) {
      play_a_little();
    } else if (kind == 4) {
      rule();
    } else if (kind == 5 && evening_.steps.size() > 1 && pick(2) == 0) {
      evening_.undo_last();
    } else {
      operate_and_maybe_undo();
    }
    follow_matches(before);
    expect_valid();
  }

  /// Whatever has happened, it can be played to its end.
  void finish() {
    evening_.ask({Arrangement::release});
    evening_.ask({Arrangement::start});
    evening_.play();
    if (tournament_.head.status == TournamentStatus::open || tournament_.head.status == TournamentStatus::cancelled)
      return;
    EXPECT_EQ(tournament_.head.status, TournamentStatus::finished);
    if (ends_in_knockout(tournament_.head.plan)) {
      EXPECT_LE(winners(tournament_).size(), 1);
    }
  }

  int undone = 0;
  int restored = 0;

 private:
  int pick(std::size_t count) { return static_cast<int>(random_.below(count)); }
  Entrant anyone() { return member(pick(20)); }

  template <class Wanted>
  std::optional<Fixture> any_fixture(Wanted wanted) {
    std::vector<Fixture> found;
    std::ranges::copy_if(tournament_.fixtures, std::back_inserter(found), wanted);
    return found.empty() ? std::nullopt : std::optional(found[pick(found.size())]);
  }

  void play_a_little() {
    if (const auto live = any_fixture([](const Fixture& one) { return one.state == FixtureState::live; }))
      return evening_.finish_match(live->number, pick(2));
    for (Fixture& fixture : tournament_.fixtures) {
      if (tournament_.head.plan.season && tournament_.head.status == TournamentStatus::running)
        keep_appointment(tournament_, fixture, 0, evening_.now_ms);
    }
    const auto called = any_fixture([](const Fixture& one) { return one.state == FixtureState::called; });
    if (!called) return;
    const int fate = pick(8);
    if (fate == 0) {
      walk_over(tournament_, tournament_.fixtures[called->number], {pick(2) == 0, pick(2) == 0});
      carry_through(tournament_, evening_.now_ms);
    } else if (fate == 1 && !tournament_.head.plan.season) {
      evening_.begin_match(called->number);
    } else {
      evening_.finish_match(called->number, pick(2));
    }
  }

  /// On any match that has finished, whether it is in the draw or not.
  void rule() {
    const MatchId match = 1 + pick(evening_.last_match + 1);
    if (!finished_.contains(match) || !may_count(tournament_, match)) return;
    const std::optional<Seat> winner = pick(3) == 0 ? std::nullopt : std::optional(pick(2));
    evening_.report({match, winner ? MatchStatus::finished : MatchStatus::aborted, winner, {}, false, true});
    if (winner) {
      EXPECT_EQ(std::ranges::count(tournament_.fixtures, match, &Fixture::match), 1);
    }
  }

  TournamentPlan edited_plan() {
    TournamentPlan plan = tournament_.head.plan;
    const int part = pick(6);
    if (part == 0) plan.races = {1 + pick(3), 1 + pick(3)};
    if (part == 1) plan.third_place = !plan.third_place;
    if (part == 2) plan.knockout_of = pick(3) == 0 ? 0 : 2 << pick(3);
    if (part == 3) plan.rounds = 1 + pick(5);
    if (part == 4) plan.legs = 1 + pick(2);
    if (part == 5) plan.capacity = pick(20);
    return plan;
  }

  Operation any_operation() {
    using enum Arrangement;
    constexpr std::array kinds{enter, enter,   check_in, withdraw, start,    walkover,  edit,
                               edit,  seed,    assign,   result,   result,   result,    replay,
                               hold,  release, release,  schedule, schedule, substitute};
    Operation operation{.what = pick(150) == 0 ? cancel : kinds[pick(kinds.size())], .lot = random_.bits()};
    operation.players = {anyone()};
    const Arrangement what = operation.what;
    if (what == substitute || what == seed) operation.players.push_back(anyone());
    if (what == seed) operation.seeding = static_cast<Seeding>(pick(3));
    if (what == edit) operation.plan = edited_plan();
    if (what == assign) operation.details = {{.group = pick(3), .handicap = pick(3)}};
    if (what == enter && tournament_.head.plan.team_size() > 0)
      operation.details = {{.team = "T" + std::to_string(pick(9))}};
    if (what == enter || what == check_in || what == withdraw) operation.by_organiser = pick(3) > 0;
    const auto fixture = any_fixture([](const Fixture& one) { return one.entrants[0] && one.entrants[1]; });
    if (fixture && what == hold) operation.round = {fixture->section, fixture->round + pick(2)};
    if (fixture && (what == result || what == replay || what == schedule)) {
      const Seat first = pick(2);
      operation.players = {tournament_.entrants[fixture->entrants[first].value()],
                           tournament_.entrants[fixture->entrants[opponent(first)].value()]};
      operation.fixture = fixture->number;
      if (pick(4) > 0) operation.score = {fixture->race_to, pick(fixture->race_to)};
    }
    return operation;
  }

  void operate_and_maybe_undo() {
    const Tournament before = tournament_;
    const Operation operation = any_operation();
    SCOPED_TRACE(arrangement_names[static_cast<std::size_t>(operation.what)]);
    if (!evening_.ask(operation).empty()) return;
    if (operation.what == Arrangement::withdraw) {
      EXPECT_THAT(match_changes(before, tournament_).voided, testing::IsEmpty()) << "withdrawing takes a result away";
    }
    if (!operation.by_organiser) return;
    expect_valid();
    // A match that has been stopped cannot go on, and a league's call is the clock's to make again.
    const auto is_called = [](const Fixture& one) { return one.state == FixtureState::called; };
    if (!match_changes(before, tournament_).stopped.empty() ||
        (before.head.plan.season && std::ranges::any_of(before.fixtures, is_called)))
      return;
    ClubEvening copy = evening_;
    copy.undo_last();
    ASSERT_EQ(visible(copy.tournament), visible(before));
    ++undone;
    if (pick(4) == 0) evening_.undo_last();
  }

  void follow_matches(const Tournament& before) {
    const MatchChanges changes = match_changes(before, tournament_);
    stopped_.insert(changes.stopped.begin(), changes.stopped.end());
    for (const MatchId match : changes.restored) restored += static_cast<int>(finished_.count(match));
    for (const Fixture& fixture : tournament_.fixtures) {
      if (!fixture.match) continue;
      EXPECT_FALSE(stopped_.contains(*fixture.match)) << "a stopped match is back";
      if (fixture.settled()) finished_.insert(*fixture.match);
    }
    // A finished match that was forgotten could be awarded, and so be rated beside its replay.
    std::multiset<MatchId> known;
    for (const Fixture& fixture : tournament_.fixtures) known.insert(fixture.match.value_or(0));
    for (const SetAside& aside : tournament_.set_aside) known.insert(aside.fixture.match.value_or(0));
    for (const MatchId match : finished_) EXPECT_EQ(known.count(match), 1) << "match " << match;
  }

  void expect_valid() {
    ASSERT_TRUE(is_sound(tournament_));
    std::set<int> people;
    for (const auto* list : {&tournament_.entrants, &tournament_.waiting_list}) {
      for (const Entrant& entrant : *list) EXPECT_TRUE(people.insert(number_of(entrant)).second);
    }
    std::set<Meeting> meetings;
    std::set<int> called;
    std::set<std::tuple<Section, int, int>> in_round;
    std::map<int, int> losses;
    for (int number = 0; const Fixture& fixture : tournament_.fixtures) {
      EXPECT_EQ(fixture.number, number++);
      if (const auto meeting = meeting_of(tournament_.head.plan, fixture)) {
        EXPECT_TRUE(meetings.insert(*meeting).second);
      }
      EXPECT_EQ(fixture.state == FixtureState::played, fixture.settled() && has_score(fixture));
      for (const Seat side : {0, 1}) {
        if (!fixture.entrants[side]) continue;
        const int entrant = *fixture.entrants[side];
        EXPECT_TRUE(in_round.emplace(fixture.section, fixture.round, entrant).second);
        if (fixture.state == FixtureState::called && !tournament_.head.plan.season) {
          EXPECT_TRUE(called.insert(entrant).second && !tournament_.entrants[entrant].withdrawn && !fixture.held);
        }
        if (!is_elimination(tournament_, fixture) || fixture.third_place) continue;
        EXPECT_LT(losses[entrant], tournament_.head.plan.format == Format::double_elimination ? 2 : 1)
            << "someone who is out plays on";
        if (fixture.settled() && fixture.winner != side) ++losses[entrant];
      }
    }
    EXPECT_EQ(standings(tournament_).size(), tournament_.entrants.size());
    Tournament again = tournament_;
    carry_through(again, evening_.now_ms);
    EXPECT_TRUE(again == tournament_) << "redrawing it changes it";
  }

  Random random_;
  ClubEvening evening_;
  Tournament& tournament_;
  std::set<MatchId> finished_;
  std::set<MatchId> stopped_;
};

class RandomOperations : public testing::TestWithParam<TournamentPlan> {};
INSTANTIATE_TEST_SUITE_P(
    EveryFormat, RandomOperations,
    testing::Values(TournamentPlan{.third_place = true}, TournamentPlan{.format = Format::double_elimination},
                    TournamentPlan{.format = Format::double_elimination, .knockout_of = 4},
                    TournamentPlan{.format = Format::round_robin}, TournamentPlan{.format = Format::swiss},
                    TournamentPlan{.format = Format::swiss, .rounds = 2, .knockout_of = 4},
                    TournamentPlan{.format = Format::round_robin, .groups = 3, .knockout_of = 4},
                    TournamentPlan{.format = Format::round_robin, .groups = 2, .season = Season{.promoted = 1}},
                    TournamentPlan{.format = Format::round_robin, .season = Season{.team_size = 2}}));

TEST_P(RandomOperations, TheDrawStaysValidAndUndoRestoresItExactly) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread.
  const char* wanted = std::getenv("EVENINGS");
  const std::uint64_t evenings = wanted != nullptr ? std::stoull(wanted) : 6;
  int undone = 0;
  int restored = 0;
  for (std::uint64_t seed = 0; seed < evenings; ++seed) {
    RandomEvening evening(GetParam(), seed);
    for (int step = 0; step < 150; ++step) {
      evening.step();
      ASSERT_FALSE(HasFailure()) << "seed " << seed << ", step " << step;
    }
    evening.finish();
    ASSERT_FALSE(HasFailure()) << "seed " << seed;
    undone += evening.undone;
    restored += evening.restored;
  }
  EXPECT_GT(undone, 50);
  EXPECT_GT(restored, 0);
}

}  // namespace
}  // namespace cuelock::test
