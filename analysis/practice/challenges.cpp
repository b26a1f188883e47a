#include "analysis/practice/challenges.hpp"

#include <fmt/core.h>

#include "sim/formats/usual_game.hpp"
#include "sim/math/hex.hpp"
#include "sim/rules/rack.hpp"
#include "sim/rules/snooker_balls.hpp"
#include "wording/game_words.hpp"

namespace cuelock::analysis {
namespace {

/// Whose balls and whose line for the cue ball a table's players know.
struct ChallengeBalls {
  std::string_view game;
  BallId first = 1;
  Hand hand = Hand::behind_head_string;
};

ChallengeBalls challenge_balls(const Table& table) {
  const Family family = usual_game(table).info().family;
  if (family == Family::snooker) return {"snooker", snooker_balls::first_red, Hand::in_d};
  if (family == Family::english_pool) return {"blackball", 1, Hand::baulk};
  return {"8-ball"};
}

Result<PracticeTask, std::string> pots_from_layout(PracticeTask task, const BallSet& counted) {
  const BallSet wanted = on_table(task.start.now.balls).reset(cue_ball) & counted;
  if (task.start.table().pockets().empty()) return std::string("This table has no pockets.");
  if (wanted.none()) return std::string("There is no ball to pot.");
  task.rules = RunRules{.counted = counted};
  task.target = static_cast<int>(wanted.count());
  return task;
}

}  // namespace

std::span<const RackChallenge> rack_challenges() {
  static const std::vector<RackChallenge> all{
      {"timed-six",
       "Timed six",
       "Clear six balls. The clock runs from the first strike to the last pot.",
       ScoreKind::milliseconds,
       {.one_visit = false, .rack = {1, 2, 3}}},
      {"timed-fifteen",
       "Timed fifteen",
       "Clear a full rack. The clock runs from the first strike to the last pot.",
       ScoreKind::milliseconds,
       {.one_visit = false, .rack = {1, 2, 3, 4, 5}}},
      {"three-minutes",
       "Three minutes",
       "Pot as many as you can in three minutes, six to a rack.",
       ScoreKind::pots,
       {.one_visit = false, .rack = {1, 2, 3}, .racks_again = true, .limit_s = 180}},
      {"fewest-shots",
       "Fewest shots",
       "Clear ten balls in as few shots as you can. A foul adds one.",
       ScoreKind::shots,
       {.one_visit = false, .rack = {1, 2, 3, 4}}},
      {"keep-potting",
       "Keep potting",
       "Pot rack after rack of ten until you miss. A break need not pot.",
       ScoreKind::pots,
       {.rack = {1, 2, 3, 4}, .racks_again = true}},
  };
  return all;
}

std::string challenge_id(const RackChallenge& challenge, const std::string& preset, const Table& table) {
  return fmt::format("{}/{}", challenge.id, preset.empty() ? "own-" + hex(table_hash(table.spec())) : preset);
}

Result<PracticeTask, std::string> task_of(const RackChallenge& challenge, const std::string& preset,
                                          const Table& table) {
  if (table.pockets().empty()) return std::string("This table has no pockets.");
  const ChallengeBalls usual = challenge_balls(table);
  const Game& game = *find_game(usual.game);
  const std::vector<Vec2> places = rack_places(table, foot_spot(table), challenge.rules.rack);
  if (setup_fault(game, table, places)) return std::string("The rack does not fit on this table.");
  Places balls(game.ball_names().size());
  for (BallId ball = usual.first; const Vec2 place : places) balls[ball++] = place_at(place);
  return PracticeTask{challenge_id(challenge, preset, table),
                      std::string(challenge.title),
                      std::string(challenge.goal),
                      position_of(std::make_shared<const MatchSetup>(MatchSetup{game, table, {}}), balls, usual.hand),
                      challenge.rules,
                      challenge.kind};
}

Result<PracticeTask, std::string> clearance_task(const SavedLayout& layout, const MatchState& start) {
  return pots_from_layout(
      {"clear/" + layout_key(layout), "Clear: " + layout.name, "Pot every ball in one visit, in any order.", start},
      ~BallSet());
}

Result<PracticeTask, std::string> potting_task(const SavedLayout& layout, const MatchState& start,
                                               const BallSet& chosen) {
  return pots_from_layout({fmt::format("pot/{}/{:x}", layout_key(layout), chosen.to_ullong()), "Pot: " + layout.name,
                           "Pot the ringed balls in one visit. Any other pot keeps you at the table.", start},
                          chosen);
}

Result<PracticeTask, std::string> scoring_task(const SavedLayout& layout, const MatchState& start, int points) {
  const Game& game = start.game();
  if (!game.scoring().points) return wording::game_title(game) + " counts no points.";
  if (game.table_fault(start.table())) return std::string("This table does not suit the game.");
  if (game.balls_on(start.now).reset(cue_ball).none()) return std::string("There is no ball to play at.");
  PracticeTask task{
      "score/" + layout_key(layout),
      "Score: " + layout.name,
      fmt::format("Score {} in one visit, by the rules of the game.", score_words(ScoreKind::points, points)),
      start,
      RunRules{.order = PotOrder::by_rules},
      ScoreKind::points,
      points};
  // The game's own target would end a long visit.
  if (game.scoring().target > 0) task.start.now.options.target = game.scoring().most_target;
  return task;
}

}  // namespace cuelock::analysis
