#include "wording/game_words.hpp"

#include <optional>

#include "sim/rules/finding_words.hpp"
#include "wording/language.hpp"
#include "wording/table_words.hpp"

namespace cuelock::wording {
namespace {

std::string balls_on_words(const MatchState& state, const act::Shoot& shoot) {
  BallSet on = state.game().balls_on(state.now);
  BallSet others = on_table(state.now.balls);
  if (const std::optional<BallId> struck = find_ball(state.game(), shoot.ball)) {
    on.reset(*struck);
    others.reset(*struck);
  }
  if (on.none()) return say("No ball is on.");
  if (on == others && (on.count() > 1 || on[cue_ball])) return say("Any ball is on.");
  return say_counted("Ball on: {balls}.", "Balls on: {balls}.", static_cast<int>(on.count()),
                     {{"balls", state.game().balls_phrase(on, catalogue())}});
}

}  // namespace

std::string game_title(const Game& game) {
  return say(game.title());
}

std::string game_title(std::string_view id) {
  const Game* game = find_game(id);
  return game != nullptr ? game_title(*game) : std::string(id);
}

std::string frame_word(const Game* game) {
  return std::string(frame_noun(game, 1, catalogue()));
}

std::string frames_word(const Game* game) {
  return std::string(frame_noun(game, 2, catalogue()));
}

std::string frame_count(const Game* game, int count) {
  return say("{count} {frames}", {{"count", count}, {"frames", frame_noun(game, count, catalogue())}});
}

std::string ball_name(std::string_view name) {
  return ball_phrase(name, catalogue());
}

std::string call_words(const Call& call, const Table& table) {
  if (call.pocket == no_pocket) return ball_name(call.ball);
  return say("{ball} in the {pocket}", {{"ball", ball_name(call.ball)}, {"pocket", pocket_name(table, call.pocket)}});
}

std::string zone_words(const MatchState& state) {
  return say(state.game().zone(state.table(), state.now).words);
}

std::string choice_label(const Game& game, Choice choice) {
  return say(game.explain(choice).label);
}

std::string choice_explanation(const Game& game, Choice choice) {
  return say(game.explain(choice).explanation);
}

FrameScore frame_score(const MatchState& state) {
  return state.game().scoreboard(state.now, catalogue());
}

std::string requirement_words(const MatchState& state, const act::Shoot& shoot) {
  const RulesState& rules = state.now.rules;
  if (rules.stage == Stage::lag)
    return say("The lag: off the foot cushion, and back as near the head cushion as it can.");
  if (rules.stage == Stage::push_out) return say("A push-out: no ball need be hit.");
  std::string words = rules.stage == Stage::opening ? say("The break.") : balls_on_words(state, shoot);
  if (rules.hand != Hand::none) words = sentences(words, say("Ball in hand {zone}.", {{"zone", zone_words(state)}}));
  if (shoot.safety) words = sentences(words, say("A safety was called."));
  if (const std::optional<Call>& call = shoot.call) {
    words = sentences(words, say(call->pocket == no_pocket ? "Nominated: {call}." : "Called: {call}.",
                                 {{"call", call_words(*call, state.table())}}));
  }
  return words;
}

}  // namespace cuelock::wording
