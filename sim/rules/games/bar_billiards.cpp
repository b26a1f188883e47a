#include "sim/rules/games/bar_billiards.hpp"

#include <algorithm>
#include <tuple>

#include "sim/rules/turn.hpp"
#include "sim/table/baulk.hpp"

namespace cuelock {
namespace {

constexpr BallId red = 7;
constexpr BallSet all_balls{0xff};

// The bar's timer runs on playing time, which every machine computes alike, and not on a clock.
constexpr int game_ms = 17 * 60'000;
constexpr int tie_break_ms = 3 * 60'000;
constexpr int handling_ms = 8'000;  ///< For each shot, besides the time that the balls run.
constexpr int timeout_ms = 30'000;

/// Times in a row that both balls may be potted from the break position.
constexpr int most_pairs = 3;
constexpr int most_tries_at_last_ball = 10;

// What the referee remembers.
constexpr std::string_view held = "held";
constexpr std::string_view time_used = "time_ms";
constexpr std::string_view locked = "behind_bar";
constexpr std::string_view pairs = "pairs";
constexpr std::string_view tries = "last_ball_tries";
/// The skittles that the last shot felled, first to last, each as a digit from 1.
constexpr std::string_view felled = "fallen";

BallSet in_play(const RulesState& rules) {
  return all_balls & ~behind_bar(rules);
}

bool last_ball(const RulesState& rules) {
  return in_play(rules).count() == 1;
}

int value_of(const Table& table, const Pot& pot) {
  return table.holes()[pot.pocket].points * (pot.ball == red ? 2 : 1);
}

/// Behind the baulk lines, or in the way of a ball on the break spot.
bool in_baulk(const Table& table, Vec2 centre) {
  const Baulk baulk = baulk_of(table);
  return beyond_baulk(baulk, centre) <= 0 || length(centre - baulk.break_spot) <= table.spec().balls.diameter;
}

BallSet resting_in_baulk(const Table& table, const Places& balls) {
  BallSet found;
  for (BallId ball = 0; ball < balls.size(); ++ball) {
    if (const std::optional<Place>& place = balls[ball]) found[ball] = in_baulk(table, metres(*place));
  }
  return found;
}

/// A ball that runs straight from one point beyond the baulk lines to another has not crossed them.
bool came_back(const Table& table, const ShotFacts& facts) {
  return resting_in_baulk(table, facts.rest).any() || std::ranges::any_of(facts.impacts, [&](const Collision& impact) {
           return impact.cushion && beyond_baulk(baulk_of(table), impact.at) <= 0;
         });
}

bool black_fell_first(const Table& table, const ShotFacts& facts) {
  return !facts.skittles.empty() && table.skittles()[facts.skittles.front()].colour == SkittleColour::black;
}

bool potted_pair(const Situation& now, const ShotFacts& facts) {
  return now.rules.stage == Stage::opening && facts.pots.size() == 2;
}

std::optional<std::string> foul_of(const Table& table, const Situation& now, const ShotFacts& facts) {
  if (!facts.skittles.empty()) {
    const std::string skittle = black_fell_first(table, facts) ? "the black skittle fell" : "a white skittle fell";
    return facts.skittles.size() > 1 ? skittle + " first" : skittle;
  }
  if (facts.off_table.any()) return "a ball left the table";
  if (last_ball(now.rules)) return std::nullopt;
  if (facts.first_hits.none()) return "no ball was hit";
  if (came_back(table, facts)) return "a ball came back to baulk";
  if (potted_pair(now, facts) && now.rules.memory[pairs] >= most_pairs) {
    return "both balls went down from the break position a fourth time";
  }
  return std::nullopt;
}

/// It must drop in one of the two best holes, off one side cushion and no other.
bool last_ball_counts(const Table& table, const ShotFacts& facts) {
  const int points = table.holes()[facts.pots.front().pocket].points;
  if (std::ranges::count_if(table.holes(), [&](const Hole& hole) { return hole.points > points; }) > 1) return false;
  if (facts.impacts.size() != 1 || !facts.impacts.front().cushion) return false;
  const Piece& cushion = table.boundary()[facts.impacts.front().other];
  return cushion.from.y == cushion.to.y;
}

Ruling penalise(RulesState& rules, const std::string& foul, bool whole_score) {
  const int lost = whole_score ? rules.points[rules.turn] : rules.run;
  rules.points[rules.turn] -= lost;
  Ruling ruling{.foul = true, .penalty = lost, .reason = "Foul: " + foul + "."};
  if (lost > 0) {
    ruling.reason +=
        std::string(whole_score ? " The whole score of " : " The break of ") + std::to_string(lost) + " is lost.";
  }
  return ruling;
}

Ruling reward(const Table& table, RulesState& rules, const ShotFacts& facts) {
  if (facts.pots.empty()) {
    const std::string kept = rules.run > 0 ? "the break ends at " + std::to_string(rules.run) : "the turn passes";
    return {.reason = "Nothing dropped, so " + kept + "."};
  }
  if (last_ball(rules) && !last_ball_counts(table, facts)) {
    return {.reason = "The last ball scores only in the two best holes, off one side cushion."};
  }
  Ruling ruling{.keeps_turn = true};
  for (const Pot& pot : facts.pots) {
    ruling.points += value_of(table, pot);
    ruling.reason += std::string(ruling.reason.empty() ? "" : ", ") + (pot.ball == red ? "the red" : "a white") +
                     " in the " + std::to_string(table.holes()[pot.pocket].points);
  }
  ruling.reason = capital(ruling.reason) + ": " + points_words(ruling.points) + ".";
  add_points(rules, ruling.points);
  return ruling;
}

/// Returns to the tray the balls in baulk, and those that leave no room for a skittle on its spot.
void clear_table(const Table& table, Places& balls, Ruling& ruling) {
  for (const BallId ball : each_of(resting_in_baulk(table, balls))) balls[ball].reset();
  for (std::optional<Place>& place : balls) {
    if (!place) continue;
    const Vec2 centre = metres(*place);
    const auto covered = [&](const Skittle& skittle) {
      return skittle_gap(table.spec().skittles, skittle.spot, centre, table.radius(BallRole::object)) < 0;
    };
    if (std::ranges::none_of(table.skittles(), covered)) continue;
    place.reset();
    ruling.reason += " A ball on a skittle's spot goes back to the tray.";
  }
}

void spend_time(RulesState& rules, int ms, Ruling& ruling) {
  if (bar_is_down(rules)) return;
  rules.memory.set(time_used, std::min(game_ms, rules.memory[time_used] + ms));
  if (bar_is_down(rules)) ruling.reason += " The bar drops: potted balls no longer come back.";
}

BallId nearest_to_baulk(const Table& table, const Places& balls) {
  const Baulk baulk = baulk_of(table);
  return std::ranges::min(each_of(on_table(balls)), {}, [&](BallId ball) {
    const Vec2 centre = metres(balls[ball].value_or(Place{}));
    return std::tuple(beyond_baulk(baulk, centre), std::abs(centre.y), ball);
  });
}

/// Gives the player a ball: a white before the red, and from the tray before the table.
void begin_shot(const Table& table, Situation& now, Ruling& ruling) {
  RulesState& rules = now.rules;
  const BallSet tray = in_play(rules) & ~on_table(now.balls);
  const BallId ball = tray.any() ? lowest(tray) : nearest_to_baulk(table, now.balls);
  rules.memory.set(held, static_cast<int>(ball));
  if (on_table(now.balls).none() && tray.count() > 1) {
    const Baulk baulk = baulk_of(table);
    now.balls[ball] = place_at(baulk.break_spot);
    now.balls[tray[red] ? red : lowest(tray & ~only(ball))] = place_at(baulk.red_spot);
    rules.stage = Stage::opening;
    rules.hand = Hand::none;
    resume_play(now, ball);
    if (rules.memory[pairs] >= most_pairs) ruling.reason += " One ball must now stay up.";
    return;
  }
  rules.stage = Stage::play;
  put_in_hand(now, ball, Hand::in_d);
  if (last_ball(rules)) {
    ruling.reason += " The last ball goes off one side cushion, into one of the two best holes.";
  } else if (tray.none()) {
    ruling.reason += " The tray is empty, so the ball nearest baulk is taken.";
  }
}

void end_game(RulesState& rules, Seat player, Ruling& ruling) {
  const int lead = rules.points[player] - rules.points[opponent(player)];
  ruling.keeps_turn = false;
  rules.run = 0;
  if (lead == 0) {
    ruling.reason += " The game ends level, so three more minutes are played.";
    rules.turn = opponent(player);
    rules.phase = Phase::rack;
    return;
  }
  ruling.frame = lead > 0 ? FrameResult::won : FrameResult::lost;
  const auto [low, high] = std::ranges::minmax(rules.points);
  ruling.reason += " The game ends at " + std::to_string(high) + " to " + std::to_string(low) + ".";
}

class BarBilliards final : public Game {
 public:
  BarBilliards()
      : Game({.name = "bar-billiards",
              .title = "Bar billiards",
              .table = "bar-billiards",
              .frame_word = "game",
              .scoring = {.in_offs = true, .points = true, .power_break = false},
              .most_shots = 250,
              .lags = false},
             {"cue", "white1", "white2", "white3", "white4", "white5", "white6", "red"}) {}

  std::string_view usual_name(std::string_view name) const override { return name == "white" ? "white1" : name; }
  BallLook look(BallId ball) const override { return ball_look(ball == red ? "red" : "white"); }
  Marks markings(const Table& table) const override { return marks(table, Markings::bar_billiards); }

  std::optional<std::string> table_fault(const Table& table) const override {
    if (table.holes().empty()) return "bar-billiards needs a table with holes in its bed";
    const BallSpec& balls = table.spec().balls;
    if (balls.cue_diameter != balls.diameter || balls.cue_mass != balls.mass) {
      return "bar-billiards needs balls that are all alike";
    }
    const Baulk baulk = baulk_of(table);
    const auto taken = [&](Vec2 spot) { return table.cushion_gap(spot, BallRole::cue) < 0 || table.over_pocket(spot); };
    if (taken(baulk.break_spot) || taken(baulk.red_spot) || in_baulk(table, baulk.red_spot)) {
      return "bar-billiards needs room for a ball on the break spot and another on the red spot";
    }
    if (std::ranges::any_of(table.holes(), [&](const Hole& hole) { return in_baulk(table, hole.centre); }) ||
        std::ranges::any_of(table.skittles(), [&](const Skittle& one) { return in_baulk(table, one.spot); })) {
      return "bar-billiards needs every hole and skittle beyond the baulk lines";
    }
    return std::nullopt;
  }

  Ruling rack(const Table& table, Situation& now, Random& /*random*/) const override {
    now.balls.assign(ball_names().size(), std::nullopt);
    now.rules.memory = {};
    now.rules.memory.set(time_used, now.rules.frame_shots == 0 ? 0 : game_ms - tie_break_ms);
    Ruling ruling{.keeps_turn = true, .reason = "The bar is up, and a white and the red are on their spots."};
    begin_shot(table, now, ruling);
    return ruling;
  }

  BallId own_ball(const Situation& now) const override { return static_cast<BallId>(now.rules.memory[held]) & red; }

  Zone zone(const Table& table, const Situation& /*now*/) const override {
    const Baulk baulk = baulk_of(table);
    return {"in the D", baulk.break_spot, baulk.break_spot.x + start_slack, baulk.break_spot, baulk.d_radius};
  }

  BallSet balls_on(const Situation& now) const override { return on_table(now.balls).reset(own_ball(now)); }
  /// The hole's points are multiplied by it.
  int pot_value(const Situation& /*now*/, BallId ball) const override { return ball == red ? 2 : 1; }
  bool stalemate(const Situation& /*now*/) const override { return false; }

  Ruling judge(const Table& table, Situation& now, const ShotFacts& facts, const Intent& /*intent*/) const override {
    RulesState& rules = now.rules;
    const Seat player = rules.turn;
    const bool was_last = last_ball(rules);
    const bool black = black_fell_first(table, facts);
    const std::optional<std::string> foul = foul_of(table, now, facts);
    Ruling ruling = foul ? penalise(rules, *foul, black) : reward(table, rules, facts);

    int order = 0;
    for (const int skittle : facts.skittles) order = 10 * order + skittle + 1;
    rules.memory.set(felled, order);
    rules.memory.set(pairs, ruling.keeps_turn && potted_pair(now, facts) ? rules.memory[pairs] + 1 : 0);
    if (bar_is_down(rules)) rules.memory.set(locked, static_cast<int>((behind_bar(rules) | facts.potted()).to_ulong()));
    finish_shot(now, facts);
    clear_table(table, now.balls, ruling);
    spend_time(rules, handling_ms + static_cast<int>(1000 * facts.duration), ruling);
    return move_on(table, now, player, ruling, was_last, black);
  }

  Ruling choose(const Table& /*table*/, Situation& now, Choice /*choice*/) const override {
    resume_play(now, own_ball(now));
    return {.keeps_turn = true, .reason = "Play goes on."};
  }

  Ruling time_foul(const Table& table, Situation& now) const override {
    Ruling ruling = penalise(now.rules, "the shot clock ran out", false);
    now.balls[own_ball(now)].reset();
    if (now.rules.stage == Stage::opening) now.balls.assign(now.balls.size(), std::nullopt);
    now.rules.memory.set(pairs, 0);
    spend_time(now.rules, timeout_ms, ruling);
    return move_on(table, now, now.rules.turn, ruling, last_ball(now.rules), false);
  }

 private:
  static Ruling move_on(const Table& table, Situation& now, Seat player, Ruling ruling, bool was_last, bool black) {
    RulesState& rules = now.rules;
    if (was_last) rules.memory.set(tries, rules.memory[tries] + 1);
    if (in_play(rules).none() || (was_last && (black || rules.memory[tries] >= most_tries_at_last_ball))) {
      end_game(rules, player, ruling);
      return ruling;
    }
    if (!ruling.keeps_turn) pass_turn(rules);
    begin_shot(table, now, ruling);
    return ruling;
  }

  FrameScore score(const Situation& now) const override {
    const RulesState& rules = now.rules;
    const int seconds = (game_ms - std::clamp(rules.memory[time_used], 0, game_ms) + 999) / 1000;
    const std::string two_digits = std::to_string(100 + seconds % 60).substr(1);
    std::string status = "Bar drops in " + std::to_string(seconds / 60) + ":" + two_digits;
    if (bar_is_down(rules)) status = "Bar down · " + std::to_string(in_play(rules).count()) + " balls left";
    if (last_ball(rules)) status = "Last ball · off one side cushion";
    if (rules.memory[pairs] >= most_pairs) status += " · one must stay up";
    return points_score(rules, "break", status);
  }
};

}  // namespace

bool bar_is_down(const RulesState& rules) {
  return rules.memory[time_used] >= game_ms;
}

BallSet behind_bar(const RulesState& rules) {
  return BallSet(static_cast<unsigned>(rules.memory[locked])) & all_balls;
}

const Game& bar_billiards() {
  static const BarBilliards game;
  return game;
}

}  // namespace cuelock
