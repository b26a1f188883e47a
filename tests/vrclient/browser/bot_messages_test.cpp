#include "vrclient/browser/bot_messages.hpp"

#include <gmock/gmock.h>

#include "sim/formats/table_file.hpp"
#include "sim/match/apply.hpp"
#include "vrclient/matches/free_practice.hpp"

namespace cuelock::test {
namespace {

using namespace vrclient;

TEST(BotMessages, AWorkerPlaysEveryGameAsAThreadWould) {
  const Character& bot = characters().front();
  for (const Game* game : games()) {
    MatchState state =
        *start_match(*game, preset_table(std::string(game->default_table())), {.race_to = 2, .lag = true});
    Random racks(1);
    for (std::uint64_t seed = 0; seed < 9 && state.now.rules.phase != Phase::over; ++seed) {
      std::optional<Action> action = due_action(state, racks.bytes<RackSeed>());
      if (!action) {
        Random random(~seed);
        action = bot_action(state, bot, random);
        const Advice answer = read_bot_answer(answer_bot_question(action_question(state, bot, ~seed)));
        ASSERT_EQ(answer.actions.size(), 1U);
        ASSERT_TRUE(answer.actions[0].body == action->body && answer.actions[0].seat == action->seat) << game->name();
      }
      state = apply(state, *action)->state;
    }
  }
}

TEST(BotMessages, AHintInFreePracticeComesWithItsWords) {
  const FreePractice practice(*find_game("9-ball"), preset_table("pool-9ft"), 1);
  const Advice expected = advise(practice.state());
  const Advice answer = read_bot_answer(answer_bot_question(advice_question(practice.state())));
  EXPECT_EQ(std::tie(answer.description, answer.chance), std::tie(expected.description, expected.chance));
  ASSERT_EQ(answer.actions.size(), expected.actions.size());
  EXPECT_TRUE(answer.actions.back().body == expected.actions.back().body);
}

}  // namespace
}  // namespace cuelock::test
