#include "wording/action_words.hpp"

#include <map>

#include "tests/sim/rules/frame.hpp"
#include "wording/game_words.hpp"
#include "wording/language.hpp"

namespace cuelock::test {
namespace {

using namespace wording;

class French : public Catalogue {
 public:
  French() { use_catalogue(*this); }
  ~French() override { use_catalogue(english()); }

  std::string_view text(std::string_view source) const override {
    const auto found = words_.find(source);
    return found == words_.end() ? source : found->second;
  }

 private:
  std::map<std::string_view, std::string_view> words_{
      {"Foul: {cause}.", "Faute : {cause}."},
      {"the cue ball hit {balls} first, not {other_balls}", "au lieu de {other_balls}, {balls} a été touchée"},
      {"the {name}", "la {name}"},
      {"{Opponent} has ball in hand.", "Bille en main pour {opponent}."},
      {"{Balls} is on", "{Balls} à jouer"},
      {"9-ball", "Jeu de la 9"}};
};

class ActionWords : public Frame {
 protected:
  ActionWords() { name("Red", "Blue"); }

  void name(const std::string& mine, const std::string& theirs) {
    names[me] = mine;
    names[them] = theirs;
  }
  MatchContext match() const { return {&state.game(), state.table(), names}; }
  std::string shot_ruling() const { return ruling_words(match(), {me, act::Shoot{}}, ruling); }

  /// Takes the action, and says what was done.
  std::string told(const ActionBody& body) {
    const RulesState before = rules();
    act(body);
    return action_words(match(), before, {before.turn, body}, ruling);
  }

  PlayerNames names;
};
INSTANTIATE_TEST_SUITE_P(BothSeats, ActionWords, testing::Values(0, 1));

TEST_P(ActionWords, TheWinnerOfTheLagIsNamedWhoeverLaggedLast) {
  rack("9-ball", true);
  play(cue_ball, {.speed = 0.8, .vertical = 0.4});
  EXPECT_EQ(told(act::Timeout{}), "Blue: Bad lag: the shot clock ran out. Red wins the lag, and chooses who breaks.");
  EXPECT_THAT(ruling.reason, HasSubstr("The opponent wins the lag"));
  EXPECT_EQ(told(act::Choose{Choice::play_first}), "Red breaks.");
}

TEST_P(ActionWords, ANameIsOnlyText) {
  name("The player", "{player}");
  lay_out("9-ball", {2, 9});
  shoot({});
  EXPECT_EQ(shot_ruling(), "Foul: the cue ball hit no ball. {player} has ball in hand.");
  name("{opponent}", "e e cummings");
  EXPECT_EQ(told(act::ConcedeFrame{}), "e e cummings concedes the rack.");
}

TEST_P(ActionWords, AnotherCatalogueChangesTheWordsButNotTheRecord) {
  const French french;
  lay_out("9-ball", {2, 5, 9});
  shoot({.hit = {5}});
  EXPECT_EQ(shot_ruling(), "Faute : au lieu de la 2, la 5 a été touchée. Bille en main pour Blue.");
  EXPECT_EQ(frame_score(state).status, "La 2 à jouer");
  EXPECT_EQ(game_title("9-ball"), "Jeu de la 9");
  EXPECT_EQ(ruling.reason, "Foul: the cue ball hit the 5 first, not the 2. The opponent has ball in hand.");
}

TEST_P(ActionWords, ARulingWithNoFindingsIsWordedFromItsFields) {
  rack("snooker");
  ruling = {.foul = true, .frame = FrameResult::lost, .penalty = 7, .reason = "The opponent gets 7 points."};
  EXPECT_EQ(shot_ruling(), "Foul by Red. The penalty is 7 points. Blue wins the frame.");
  EXPECT_EQ(recorded_reason_words(ruling), "The record says: “The opponent gets 7 points.”");
  ruling = {.keeps_turn = true, .points = 1};
  EXPECT_EQ(shot_ruling(), "Red scores 1 point. Red keeps the table.");
  EXPECT_EQ(action_words(match(), rules(), {me, act::Choose{Choice::hand_back}}, {}),
            "Red chooses “Hand the shot back”.");
  EXPECT_EQ(action_words({nullptr, state.table(), names}, rules(), {me, act::ConcedeFrame{}}, {}),
            "Red concedes the rack.");
}

}  // namespace
}  // namespace cuelock::test
