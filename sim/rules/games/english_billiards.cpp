#include <algorithm>

#include "sim/rules/rack.hpp"
#include "sim/rules/sighting.hpp"
#include "sim/rules/spotting.hpp"
#include "sim/rules/three_balls.hpp"
#include "sim/rules/turn.hpp"

namespace cuelock {
namespace {

constexpr int cannon_points = 2;
constexpr int foul_points = 2;
constexpr int most_cannons = 75;
constexpr int most_hazards = 15;

// In the rules' memory, for the break that is under way.
constexpr std::string_view cannons = "cannons";      ///< In a row, with no hazard.
constexpr std::string_view hazards = "hazards";      ///< In a row, with no cannon.
constexpr std::string_view spot_pots = "spot_pots";  ///< Of the red off its spot, in a row and with no other score.
constexpr std::string_view potted_other = "potted_other";  ///< The striker has potted the opponent's ball.

struct Spots {
  Vec2 right_of_d;
  Vec2 baulk;
  Vec2 centre;
  Vec2 pyramid;
  Vec2 spot;
};

Spots spots_of(const Table& table) {
  const std::vector<Vec2> all = colour_spots(table);
  return {all[0], all[2], all[3], all[4], all[5]};
}

/// A ball on the line is in baulk.
BallSet in_baulk(const Table& table, const Places& balls) {
  const double line = the_d(table).line_x;
  BallSet inside;
  for (BallId ball = 0; ball < balls.size(); ++ball) {
    const std::optional<Place>& place = balls[ball];
    inside[ball] = place && metres(*place).x < line;
  }
  return inside;
}

/// From hand, the cue ball must leave baulk, and meet a cushion or a ball out there before any ball in baulk.
bool played_out_of_baulk(const Table& table, const Places& balls, const ShotFacts& facts) {
  const double line = the_d(table).line_x;
  if (facts.first_hits.none()) return facts.reach_before_contact >= line;
  if ((facts.first_hits & in_baulk(table, balls)).none()) return true;
  const auto contact = std::ranges::find(facts.impacts, false, &Collision::cushion);
  return std::any_of(facts.impacts.begin(), contact, [&](const Collision& cushion) { return cushion.at.x >= line; });
}

bool made_cannon(const ShotFacts& facts) {
  BallSet met = facts.first_hits;
  for (const Collision& impact : facts.impacts) {
    if (!impact.cushion && impact.ball == facts.struck) met.set(impact.other);
  }
  return met.count() == 2;
}

class EnglishBilliards final : public ThreeBallGame {
 public:
  EnglishBilliards()
      : ThreeBallGame(
            {.name = "english-billiards",
             .title = "English billiards",
             .table = "snooker-12ft",
             .frame_word = "game",
             .scoring = {.in_offs = true, .cannons = true, .points = true, .target = 100, .power_break = false},
             .most_shots = 600}) {}

  Marks markings(const Table& table) const override { return marks(table, Markings::snooker); }

  std::optional<std::string> table_fault(const Table& table) const override {
    return equal_balls_fault(*this, table, colour_spots(table));
  }

  Ruling rack(const Table& table, Situation& now, Random& /*random*/) const override {
    now.balls = {std::nullopt, std::nullopt, place_at(spots_of(table).spot)};
    now.rules.stage = Stage::opening;
    put_in_hand(now, own_ball(now), Hand::in_d);
    return {.keeps_turn = true, .reason = "The red is on the Spot. The first stroke is played from the D."};
  }

  Zone zone(const Table& table, const Situation& now) const override {
    return now.rules.hand == Hand::in_d ? the_d(table) : Game::zone(table, now);
  }

  int pot_value(const Situation& /*now*/, BallId ball) const override { return ball == red ? 3 : 2; }

  ChoiceWords explain(Choice choice) const override {
    if (choice != Choice::spot_balls) return Game::explain(choice);
    return {"Have the balls spotted",
            "The red goes on the Spot and their ball on the Centre Spot. You play from the D."};
  }

  Ruling judge(const Table& table, Situation& now, const ShotFacts& facts, const Intent& /*intent*/) const override {
    const Situation before = now;
    const std::optional<std::string> foul = foul_of(table, before, facts);
    finish_shot(now, facts);
    if (foul) return penalise(table, now, "Foul: " + *foul, true, before.balls[red].has_value());
    if (facts.first_hits.none())
      return penalise(table, now, "A miss, from hand with no ball out of baulk", false, false);

    Ruling ruling = score_stroke(now, facts);
    if (!ruling.keeps_turn) {
      end_break(now.rules);
    } else if (win_on_target(*this, now.rules, now.rules.turn, ruling)) {
      return ruling;
    } else {
      return_balls(table, before, now, facts, ruling);
    }
    begin_stroke(table, now, ruling);
    return ruling;
  }

  Ruling choose(const Table& table, Situation& now, Choice choice) const override {
    Ruling ruling{.keeps_turn = true, .reason = "The player plays."};
    if (choice == Choice::spot_balls) spot_object_balls(table, now, only(red).set(other_ball(now)), ruling);
    begin_stroke(table, now, ruling);
    return ruling;
  }

  Ruling time_foul(const Table& table, Situation& now) const override {
    if (now.rules.hand != Hand::none) now.balls[own_ball(now)].reset();
    now.rules.hand = Hand::none;
    return penalise(table, now, "Foul: the shot clock ran out", true, false);
  }

 private:
  FrameScore score(const Situation& now) const override { return score_with(now.rules, "break"); }

  static void end_break(RulesState& rules) {
    pass_turn(rules);
    rules.memory = {};
  }

  std::optional<std::string> foul_of(const Table& table, const Situation& now, const ShotFacts& facts) const {
    const bool from_hand = now.rules.hand != Hand::none;
    if (facts.off_table.any()) return the_balls(facts.off_table) + " left the table";
    if (facts.jumped.any()) return "the cue ball jumped over " + the_balls(facts.jumped);
    if (facts.pushed.any()) return "a push stroke moved " + the_balls(facts.pushed);
    if (from_hand && !played_out_of_baulk(table, now.balls, facts)) return "the cue ball was not played out of baulk";
    if (facts.first_hits.none()) {
      const bool excused = from_hand && facts.pots.empty() && (balls_on(now) & ~in_baulk(table, now.balls)).none();
      return excused ? std::nullopt : std::optional<std::string>("the cue ball hit no ball");
    }
    const bool cannon = made_cannon(facts);
    if (cannon && facts.pots.empty() && now.rules.memory[cannons] >= most_cannons) return "a 76th cannon in a row";
    if (!cannon && !facts.pots.empty() && now.rules.memory[hazards] >= most_hazards) return "a 16th hazard in a row";
    return std::nullopt;
  }

  Ruling score_stroke(Situation& now, const ShotFacts& facts) const {
    Ruling ruling;
    const auto add = [&](int points, const std::string& words) {
      ruling.reason += (ruling.points == 0 ? "" : ", ") + words;
      ruling.points += points;
    };
    const bool cannon = made_cannon(facts);
    const BallSet potted = facts.potted();
    if (cannon) add(cannon_points, "a cannon");
    for (const BallId ball : each_of(potted & ~only(facts.struck)))
      add(pot_value(now, ball), the_balls(only(ball)) + " potted");
    // With both balls hit together, the lower id is the opponent's ball.
    const BallId first = lowest(facts.first_hits);
    if (potted[facts.struck]) add(pot_value(now, first), "in off " + the_balls(only(first)));
    if (ruling.points == 0) return {.reason = "Nothing was scored, so the turn passes."};

    ruling.keeps_turn = true;
    ruling.reason = capital(ruling.reason) + ": " + points_words(ruling.points) + ".";
    add_points(now.rules, ruling.points);
    Memory& memory = now.rules.memory;
    memory.set(cannons, potted.none() ? memory[cannons] + 1 : 0);
    memory.set(hazards, cannon ? 0 : memory[hazards] + 1);
    if (potted[other_ball(now)]) memory.set(potted_other, 1);
    if (memory[cannons] >= most_cannons - 5)
      ruling.reason += " " + std::to_string(memory[cannons]) + " cannons, of 75.";
    if (memory[hazards] >= most_hazards - 5)
      ruling.reason += " " + std::to_string(memory[hazards]) + " hazards, of 15.";
    return ruling;
  }

  /// Brings back what a scoring stroke calls for: the red, and the opponent's ball when only a cannon can follow.
  void return_balls(const Table& table, const Situation& before, Situation& now, const ShotFacts& facts,
                    Ruling& ruling) const {
    const Spots spots = spots_of(table);
    Memory& memory = now.rules.memory;
    const bool off_spot = before.balls[red] == place_at(spots.spot) || before.balls[red] == place_at(spots.pyramid);
    const bool red_alone = facts.potted() == only(red) && !made_cannon(facts);
    const int in_a_row = off_spot && red_alone ? memory[spot_pots] + 1 : 0;
    memory.set(spot_pots, in_a_row % 2);
    if (in_a_row == 2) {
      take_free_spot(table, now.balls, red, std::array{spots.centre, spots.pyramid, spots.spot});
      note_spots(only(red), ruling);
    } else if (facts.potted()[red]) {
      spot_red(table, now, ruling);
    }
    const BallId other = other_ball(now);
    if (memory[hazards] == most_hazards && memory[potted_other] == 0 && !now.balls[other] &&
        take_free_spot(table, now.balls, other, std::array{spots.baulk, spots.right_of_d})) {
      note_spots(only(other), ruling);
    }
  }

  void spot_red(const Table& table, Situation& now, Ruling& ruling) const {
    const Spots spots = spots_of(table);
    take_free_spot(table, now.balls, red, std::array{spots.spot, spots.pyramid, spots.centre});
    note_spots(only(red), ruling);
  }

  /// The red goes on the Spot and the opponent's ball on the Centre Spot, with the striker in hand.
  void spot_object_balls(const Table& table, Situation& now, const BallSet& balls, Ruling& ruling) const {
    const Spots spots = spots_of(table);
    for (const BallId ball : each_of(balls)) now.balls[ball] = place_at(ball == red ? spots.spot : spots.centre);
    now.balls[own_ball(now)].reset();
    note_spots(balls, ruling);
  }

  void begin_stroke(const Table& table, Situation& now, Ruling& ruling) const {
    const BallId own = own_ball(now);
    if (touching(table, now.balls, own).any()) {
      ruling.reason += " The cue ball is touching another, and is taken in hand.";
      spot_object_balls(table, now, balls_on(now), ruling);
    }
    if (!now.balls[own]) put_in_hand(now, own, Hand::in_d);
    resume_play(now, own);
  }

  Ruling penalise(const Table& table, Situation& now, const std::string& words, bool may_spot, bool red_was_up) const {
    RulesState& rules = now.rules;
    const Seat striker = rules.turn;
    Ruling ruling{.foul = true, .penalty = foul_points, .reason = words + ". The opponent gets 2 points."};
    end_break(rules);
    rules.points[rules.turn] += foul_points;
    if (win_on_target(*this, rules, striker, ruling)) return ruling;
    if (red_was_up && !now.balls[red]) spot_red(table, now, ruling);
    if (may_spot) {
      offer(rules, {Choice::accept, Choice::spot_balls});
    } else {
      begin_stroke(table, now, ruling);
    }
    return ruling;
  }
};

}  // namespace

const Game& english_billiards() {
  static const EnglishBilliards game;
  return game;
}

}  // namespace cuelock
