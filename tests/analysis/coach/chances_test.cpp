#include <gmock/gmock.h>

#include "analysis/coach/coach.hpp"
#include "analysis/coach/stroke_level.hpp"
#include "tests/bench/chances/calibration.hpp"
#include "tests/support/bot_replay.hpp"

namespace cuelock::test {
namespace {

using namespace analysis;

MatchSurvey surveyed(const Replay& replay) {
  return *survey_match(log_of(Review(replay)));
}

TEST(RaceOdds, AgreeWithPlayingTheRaceOut) {
  Random random(1);
  for (const bool shared : {false, true}) {
    constexpr int races = 40'000;
    int won = 0;
    for (int race = 0; race < races; ++race) {
      std::array needs{5, shared ? 5 : 3};
      Seat turn = 0;
      while (needs[turn] > 0) {
        const bool scores = random.uniform(0, 1) < (turn == 0 ? 0.7 : 0.4);
        if (!scores) turn = opponent(turn);
        if (scores) --needs[turn];
        if (scores && shared) --needs[opponent(turn)];
      }
      won += turn == 0 ? 1 : 0;
    }
    RaceOdds odds(0.7, 0.4);
    EXPECT_NEAR((shared ? odds.shared(5) : odds.apart(5, 3)).at_rate(0.7), 1.0 * won / races, 0.01);
  }
}

TEST(Chances, EveryGameHasWeightsOfItsOwn) {
  for (const Game* game : games()) EXPECT_EQ(chance_weights(*game).game, game->name()) << "run `chances fit`";
}

TEST(Chances, OfPositionsGivenSeventyPerCentAboutThatManyAreWonInMatchesThatWereNotFittedTo) {
  const std::array<std::string_view, 4> bots{"novice", "slugger", "club", "trickster"};
  ChanceCalibration found;
  for (std::uint64_t seed = 0; seed < 240; ++seed) {
    const char* game = seed % 2 == 0 ? "8-ball" : "9-ball";
    const Replay replay = bot_replay(game, bots[seed / 2 % 4], bots[seed / 8 % 4], 2, seed, Effort::reduced);
    found.add(surveyed(replay), chance_weights(*find_game(game)));
  }
  EXPECT_NEAR(found.band(7).won / found.band(7).positions, 0.7, 0.05);
  EXPECT_LT(found.brier_score(), 0.22) << "to say 50% each time is calibrated too";
}

TEST(Chances, NoForecastKnowsHowItsOwnFrameGoesOn) {
  const MatchLog whole = log_of(Review(bot_replay("8-ball", "club", "novice", 2, 3)));
  const CoachReport full = coach_match(whole);
  const CoachedShot& late = full.shots[full.shots.size() - 4];
  ASSERT_EQ(late.frame, full.shots.back().frame);
  const MatchLog cut{{whole.actions.begin(), whole.actions.begin() + late.action + 1}, whole.after(late.action)};
  EXPECT_NEAR(coach_match(cut).shots.back().chance_before, late.chance_before, 1e-9);
}

TEST(Levels, ABotsIsFoundFromItsShots) {
  for (const char* name : {"novice", "club", "tactician"}) {
    const MatchSurvey survey = surveyed(bot_replay("9-ball", name, name, 7, 5));
    for (const PlayerForm& form : survey.forms)
      EXPECT_NEAR(form.level, level_of(find_character(name)->style.errors), 0.7) << name;
  }
}

TEST(Levels, GiveTheBotsOwnErrorsAndGoOnBeyondThem) {
  const Errors& club = find_character("club")->style.errors;
  EXPECT_NEAR(errors_at(level_of(club)).speed_share, club.speed_share, 1e-9);
  EXPECT_NEAR(errors_at(-1).direction_deg, 1, 1e-9);
}

TEST(Accuracy, RanksThePlayers) {
  double last = 0;
  for (const char* name : {"novice", "club", "tactician", "champion"}) {
    const CoachReport report = coach_match(log_of(Review(bot_replay("9-ball", name, name, 3, 8))));
    const double mean = (*report.players[0].accuracy + *report.players[1].accuracy) / 2;
    EXPECT_GT(mean, last + 3) << name;
    last = mean;
  }
  EXPECT_GT(last, 90);
}

}  // namespace
}  // namespace cuelock::test
