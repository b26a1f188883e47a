#include <set>

#include <gmock/gmock.h>

#include "sim/formats/table_file.hpp"
#include "tests/sim/rules/any_action.hpp"
#include "wording/action_words.hpp"
#include "wording/game_words.hpp"

namespace cuelock::test {
namespace {

using namespace wording;

/// Everything that is said of a match of random play, both with findings and without.
std::set<std::string> all_sentences(const Game& game) {
  const PlayerNames names{"Ann", "Bob"};
  const Table table = preset_table(game.default_table());
  const MatchContext match{&game, table, names};
  std::set<std::string> said{game_title(game.name())};
  Random random(1);
  MatchState state = *start_match(game, table, {.lag = true});
  while (state.now.rules.phase != Phase::over) {
    const std::optional<Action> due = due_action(state, random.bytes<RackSeed>());
    const Action action = due ? *due : any_action(state, random);
    if (const auto* shoot = std::get_if<act::Shoot>(&action.body)) said.insert(requirement_words(state, *shoot));
    Step step = *apply(state, action);
    EXPECT_FALSE(step.ruling.findings.empty())
        << "every ruling needs a finding, but a " << action.kind() << " has none";
    said.insert(action_and_ruling_words(match, state.now.rules, action, step.ruling));
    step.ruling.findings.clear();
    said.insert(action_and_ruling_words(match, state.now.rules, action, step.ruling));
    said.insert(ruling_title(step.ruling, &game));
    state = step.state;
    const FrameScore score = frame_score(state);
    said.insert({score.status, score.seats[0].words, score.seats[1].words});
    for (const Choice choice : state.now.rules.choices) said.insert(choice_label(game, choice));
  }
  return said;
}

TEST(EveryGameInWords, NoSentenceHasANamelessPlayerAnIdOrAnEmptySlot) {
  for (const Game* game : games()) {
    SCOPED_TRACE(game->name());
    std::vector<std::string> unwanted{"{", "}", "_", "  ", " .", " ,"};
    for (const std::string who : {"player ", "opponent", "shooter", "striker", "offender", "breaker"}) {
      unwanted.insert(unwanted.end(), {"the " + who, "The " + who});
    }
    // An id such as "9-ball" is also its game's title, and one such as "snooker" is a plain word.
    if (game->name() != game->title() && game->name().find('-') != std::string_view::npos)
      unwanted.emplace_back(game->name());
    EXPECT_EQ(game_title(game->name()), game->title());
    for (const std::string& sentence : all_sentences(*game)) {
      for (const std::string& words : unwanted) ASSERT_THAT(sentence, testing::Not(testing::HasSubstr(words)));
    }
  }
}

}  // namespace
}  // namespace cuelock::test
