#include <gmock/gmock.h>

#include "analysis/history/history.hpp"
#include "analysis/review/exports.hpp"
#include "analysis/review/what_if.hpp"
#include "record/withheld_words.hpp"
#include "sim/formats/record_json.hpp"
#include "tests/support/records/played_replay.hpp"
#include "wording/match_words.hpp"

namespace cuelock::test {
namespace {

using namespace analysis;

constexpr std::size_t the_break = 2;

Replay with_hidden_racks() {
  return read_replay(replay_text(played_replay([](Header& header) { header.hidden_rack = true; })), "r.json");
}

TEST(HiddenRackReview, TheBreakIsShownAndVariedFromTheOpenedRack) {
  const Review review(with_hidden_racks());
  EXPECT_NE(review.shot_start(the_break), review.before(the_break).balls);
  const ReplayedShot shot = review.replay_shot(the_break);
  const NamedPlaces after = review.before(the_break + 1).balls;
  for (std::size_t ball = 1; ball < shot.names.size(); ++ball) {
    const BallEnd& end = shot.timeline->ends()[ball];
    if (end.fate != Fate::on_bed) continue;
    EXPECT_EQ(place_at(end.position), after.at(shot.names[ball]));
  }
  EXPECT_FALSE(review.ruling(the_break).findings.empty());
  EXPECT_FALSE(review.ruling(the_break, shot).findings.empty());
  EXPECT_EQ(vary(review, the_break, as_played(review, the_break)).shot.timeline->hash(), shot.timeline->hash());
}

TEST(HiddenRackReview, ATablesHistoryPlaysTheBreakThatWasPlayed) {
  Replay replay = with_hidden_racks();
  replay.actions.resize(the_break + 1);
  // Other gaps pot other balls, so some of these would be miscounted from the closed rack.
  for (std::uint8_t seed = 0; seed < 12; ++seed) {
    replay.actions[the_break].action.gaps = RackSeed{seed};
    const Review review(replay);
    const ReplayedShot shot = review.replay_shot(the_break);
    const auto potted = std::ranges::count(shot.timeline->ends(), Fate::pocketed, &BallEnd::fate);
    EXPECT_EQ(replay_history(history_of(replay), review.table(), {})->totals.pots_before, potted);
  }
}

TEST(WithheldWordsReview, TheReportAndTheListOfNotesSayThatTheyAreWithheld) {
  Replay replay = played_replay();
  replay.notes[1] =
      record::without_words(replay.notes[1], replay.notes[0].digest, record::SigningKey(record::KeySeed{1}));
  const std::string report = dispute_report(Review(replay), "", std::nullopt);
  EXPECT_THAT(report, testing::HasSubstr("words are withheld"));
  EXPECT_THAT(report, testing::Not(testing::HasSubstr("alert(1)")));
  EXPECT_THAT(wording::note_line(replay.notes[1], replay.names), testing::HasSubstr("words are withheld"));
}

}  // namespace
}  // namespace cuelock::test
