#include <gmock/gmock.h>

#include "analysis/review/evidence.hpp"
#include "analysis/review/exports.hpp"
#include "analysis/review/what_if.hpp"
#include "sim/input_error.hpp"
#include "sim/physics/trail.hpp"
#include "tests/support/process.hpp"
#include "tests/support/records/played_replay.hpp"

namespace cuelock::test {
namespace {

using namespace analysis;

using testing::HasSubstr;
using testing::Not;

const Review& review() {
  static const Review played(played_replay());
  return played;
}

/// The cue ball rolls between two balls, and the 7 is `late` further on than the 3.
ReplayedShot split(double late) {
  return review().replay_shot(
      {{"cue", place_at({-0.3, 0})}, {"3", place_at({0, 0.056})}, {"7", place_at({late, -0.056})}},
      Strike{.speed = 2, .vertical = 0.4});
}

TEST(Review, EveryShotEndsWhereItWasRecordedAndAVariationOfNothingGivesItsRuling) {
  int shots = 0;
  for (std::size_t action = review().size(); action-- > 0;) {
    if (review().shoot(action) == nullptr) continue;
    ++shots;
    const ReplayedShot shot = review().replay_shot(action);
    EXPECT_EQ(place_at(shot.timeline->ends()[0].position) == review().before(action + 1).balls["cue"],
              !review()[action].outcome.ruling.foul);
    const VariedShot same = vary(review(), action, as_played(review(), action));
    EXPECT_EQ(same.ruling, review()[action].outcome.ruling);
    EXPECT_EQ(same.shot.timeline->hash(), shot.timeline->hash());
  }
  EXPECT_GT(shots, 5);
}

TEST(Review, TheOrderOfANearlySplitHitIsToldWithItsMargin) {
  EXPECT_THAT(first_contact(split(0.001)),
              testing::MatchesRegex("The cue ball hit the 3 before the 7, by 0\\.[2-5][0-9]? ms."));
  EXPECT_THAT(first_contact(split(-0.001)), HasSubstr("the 7 before the 3"));
  EXPECT_THAT(first_contact(split(0)), HasSubstr("together: 0 ms apart"));
  const std::vector<Contact> listed = contacts(review().table(), split(0.001));
  EXPECT_EQ(listed.at(1).words, "The cue ball hits the 3");
  EXPECT_EQ(listed.at(2).words, "The cue ball hits the 7");
  EXPECT_TRUE(std::ranges::is_sorted(listed, {}, &Contact::time));
}

TEST(Review, ATrailStaysOnACurvingBall) {
  const ReplayedShot masse =
      review().replay_shot({{"cue", Place{}}}, Strike{.speed = 3, .side = 0.45, .elevation_deg = 70});
  const std::vector<Vec3> points = trail(*masse.timeline, 0);
  for (int step = 0; step < 200; ++step) {
    const Vec2 ball = plan(masse.timeline->sample(0, step * masse.timeline->duration() / 200).position);
    double nearest = 1;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
      const Piece chord = straight_piece(plan(points[i]), plan(points[i + 1]), PieceKind::nose);
      nearest = std::min(nearest, length(offset_from(chord, ball)));
    }
    EXPECT_LT(nearest, 0.0015) << step;
  }
}

TEST(Review, HumanErrorMissesALongPotAndNeverAHanger) {
  const auto chance = [](Vec2 cue, Vec2 ball) {
    const NamedPlaces balls{{"cue", place_at(cue)}, {"1", place_at(ball)}, {"9", place_at({0, -0.5})}};
    std::size_t action = 3;
    while (review().shoot(action) == nullptr || review().rules_before(action).stage != Stage::play) ++action;
    const Odds counted = *odds(review(), action, {balls, {.direction_deg = 45, .speed = 2, .vertical = -0.3}}, 400);
    return counted.successes() / 400.0;
  };
  EXPECT_GT(chance({0.935, 0.3}, {1.135, 0.5}), 0.99);
  EXPECT_THAT(chance({0.085, -0.55}, {0.685, 0.05}), testing::AllOf(testing::Gt(0.5), testing::Lt(0.98)));
  EXPECT_EQ(percent(1, 2000) + percent(1999, 2000) + percent(0, 5) + percent(5, 5), "<1%>99%0%100%");
}

TEST(Review, AGameOrATableThatIsNotKnownStillOpensFromItsOutcomes) {
  const Review other(played_replay([](Header& header) {
    header.game = "skittles";
    header.table["bed.length"] = "long";
  }));
  EXPECT_EQ(other.before(12), review().before(12));
  EXPECT_TRUE(other.replay_shot(2).timeline);
  EXPECT_FALSE(vary(other, 2, as_played(other, 2)).ruling);
  EXPECT_FALSE(odds(other, 2, as_played(other, 2)));

  Replay crowded = played_replay();
  for (int ball = 0; ball < 64; ++ball) crowded.actions[1].outcome.moved["x" + std::to_string(ball)] = Place{};
  EXPECT_THROW(Review{crowded}, InputError);
}

TEST(Review, NamesAndReasonsStayTextInASpreadsheetAndAWebPage) {
  const char* read_back =
      "import csv, io, sys\n"
      "rows = list(csv.DictReader(io.TextIOWrapper(sys.stdin.buffer, 'utf-8-sig', newline='')))\n"
      "assert all(len(row['hash']) == 32 and float(row['side']) < 1 for row in rows)\n"
      "sys.stdout.buffer.write('|'.join(sorted({row['player'] for row in rows})).encode())";
  EXPECT_EQ(run({"python3", "-c", read_back}, shots_csv(review())).out, "'" + awkward_name + "|Plain");

  const std::string page = dispute_report(review(), "Verified.", 2);
  EXPECT_THAT(page, testing::AllOf(HasSubstr("<h2>Action 2</h2>"), HasSubstr("<h2>Action 3</h2>"), HasSubstr("<svg")));
  EXPECT_THAT(page, testing::AllOf(HasSubstr("&lt;script>alert"), HasSubstr("=&lt;b>&quot;Zoë&quot;,&amp;amp;")));
  EXPECT_THAT(page, testing::AllOf(Not(HasSubstr("<script")), Not(HasSubstr("=<b>")), Not(HasSubstr("src="))));
}

}  // namespace
}  // namespace cuelock::test
