#include "analysis/practice/drill.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/vrclient/desktop/desktop_player.hpp"
#include "vrclient/training/training.hpp"

namespace cuelock::test {
namespace {

class TrainingWindow : public testing::Test {
 protected:
  TrainingWindow() {
    me.session.preferences().welcomed = true;
    me.client.view().menu.open();
  }

  void click_through(const std::vector<std::string>& labels) const {
    for (const std::string& label : labels) me.user.clicks(label);
  }

  ScratchFolder home;
  DesktopPlayer me{home.path()};
};

TEST_F(TrainingWindow, ADrillIsChosenPlayedAndScored) {
  me.screenshot("desk-home");
  me.user.clicks("Drills");
  me.screenshot("desk-drills");
  me.user.clicks("Position");
  me.screenshot("desk-drill-group");
  me.user.clicks("Back to the middle");
  me.screenshot("desk-drill");
  me.user.clicks("Start");
  const vrclient::Training& training = *me.session.training;
  for (int shot = 0; shot < analysis::tries_at_a_shot; ++shot) {
    until(
        [&] {
          me.session.current.playback().skip();
          me.session.advance(1);
          me.client.tick();
          return me.shooter.may_shoot();
        },
        "the balls");
    if (shot == 2) me.screenshot("desk-drill-table");
    // It passes only from the side that it is meant for.
    const Strike stroke = training.offered().stroke.value_or(Strike());
    me.shooter.shoot(analysis::cue_ball_shot(me.session.current.match().state(), stroke));
  }
  me.skip_until([&] { return me.client.view().menu.is_open(); }, "the result");
  EXPECT_EQ(training.scores.history("drill/to-centre").best, 5);
  me.user.awaits("5 of 10: the target is 7. A personal best.");
  me.screenshot("desk-drill-result");
}

TEST_F(TrainingWindow, ALayoutsNameIsTypedAndStaysText) {
  click_through({"Practice", "Save the layout"});
  me.user.types("<i>Break</i>");
  me.user.presses("Return");
  me.screenshot("desk-practice");
  me.user.clicks("Saved layouts");
  me.screenshot("desk-layouts");
  me.user.clicks("<i>Break</i>");
  me.screenshot("desk-layout");
  click_through({"Challenges", "Pot chosen balls", "3"});
  me.screenshot("desk-chosen-balls");
  click_through({"Pot these", "Start"});
  EXPECT_EQ(me.session.current.match().exercise()->title, "Pot: <i>Break</i>");
}

TEST_F(TrainingWindow, AChallengeAndTheCareerStartFromTheirPages) {
  me.user.clicks("Challenges");
  me.screenshot("desk-challenges");
  me.user.clicks("Timed six");
  me.screenshot("desk-challenge");
  me.user.clicks("Start");
  me.screenshot("desk-challenge-table");
  click_through({"Menu", "Leave the table", "back", "Career"});
  me.screenshot("desk-career");
  me.user.clicks("Results");
  me.screenshot("desk-career-results");
  click_through({"back", "The season"});
  me.screenshot("desk-career-season");
  click_through({"back", "Play the next match"});
  EXPECT_TRUE(me.session.training->career.on_table());
}

}  // namespace
}  // namespace cuelock::test
