#include <algorithm>

#include "sim/rules/groups.hpp"
#include "sim/rules/rack.hpp"
#include "sim/rules/sighting.hpp"
#include "sim/rules/spotting.hpp"
#include "sim/rules/turn.hpp"

namespace cuelock {
namespace {

constexpr std::array<std::string_view, 2> group_names{"reds", "yellows"};
/// Row by row from the apex: the reds are 1 to 7, and the yellows 9 to 15.
constexpr std::array<BallId, 15> rack_pattern{1, 9, 2, 3, eight, 10, 11, 4, 12, 5, 6, 13, 14, 7, 15};

// In the rules' memory.
constexpr std::string_view free_shot = "free_shot";
constexpr std::string_view breaker = "breaker";

std::vector<std::string> blackball_names() {
  std::vector<std::string> names = with_numbered({"cue"}, "red", 7);
  names.emplace_back("black");
  return with_numbered(std::move(names), "yellow", 7);
}

/// The black stands on the foot spot.
std::vector<Vec2> triangle(const Table& table) {
  return rack_places(table, foot_spot(table) - Vec2{2 * row_pitch(table), 0}, std::array{1, 2, 3, 4, 5});
}

double baulk_line(const Table& table) {
  const Box layout = layout_box(table.spec().bed);
  return layout.low.x + box_size(layout).x / 5;
}

bool fair_break(const Table& table, const ShotFacts& facts) {
  const auto crossed = [&](BallId ball) { return facts.travel[ball].low.x < -table.radius(BallRole::object); };
  return facts.potted().reset(cue_ball).any() || std::ranges::count_if(rack_pattern, crossed) >= 2;
}

Vec2 cue_ball_place(const Situation& now) {
  return metres(now.balls[cue_ball].value_or(Place{}));
}

class Blackball final : public Game {
 public:
  Blackball()
      : Game({.name = "blackball", .title = "Blackball", .table = "english-7ft", .frame_word = "frame"},
             blackball_names()) {}

  Marks markings(const Table& table) const override {
    const Box layout = layout_box(table.spec().bed);
    return {{{{baulk_line(table), layout.low.y}, {baulk_line(table), layout.high.y}}}, {foot_spot(table)}};
  }

  std::optional<std::string> table_fault(const Table& table) const override {
    return setup_fault(*this, table, triangle(table));
  }

  Ruling rack(const Table& table, Situation& now, Random& random) const override {
    set_rack(now.balls, rack_pattern, triangle(table), random);
    now.rules.stage = Stage::opening;
    now.rules.solids.reset();
    now.rules.memory = {};
    now.rules.memory.set(breaker, now.rules.turn);
    put_in_hand(now, cue_ball, Hand::baulk);
    return {.keeps_turn = true, .reason = "The balls are racked. The break is played from baulk."};
  }

  Zone zone(const Table& table, const Situation& now) const override {
    if (now.rules.hand != Hand::baulk) return Game::zone(table, now);
    return {"in baulk", {baulk_line(table) - 0.02, foot_spot(table).y}, baulk_line(table) + 1e-6};
  }

  /// On a free shot the black may be hit too, but is not worth potting.
  BallSet balls_on(const Situation& now) const override {
    const BallSet on = group_balls_on(now);
    return now.rules.memory[free_shot] != 0 ? on | (on_table(now.balls) & (low_group | high_group)) : on;
  }

  Ruling judge(const Table& table, Situation& now, const ShotFacts& facts, const Intent& /*intent*/) const override {
    const Situation before = now;
    const bool opening = before.rules.stage == Stage::opening;
    const std::optional<std::string> foul = foul_of(table, before, facts);
    finish_shot(now, facts);
    now.rules.memory.set(free_shot, 0);
    if (opening && facts.potted()[eight]) {
      return ask_for_rack(now.rules, true, "The black dropped on the break, so the same player breaks a new rack.");
    }
    if (!foul) return judge_fair(table, before, now, facts.potted());
    if (facts.potted()[eight]) {
      return {.foul = true,
              .frame = FrameResult::lost,
              .reason = "Foul: " + *foul + ". The black was potted on that foul, which loses the frame."};
    }
    Ruling ruling = penalise(now, *foul, opening && !fair_break(table, facts));
    const BallSet off = BallSet(facts.off_table).reset(cue_ball);
    if (off[eight]) spot_near(table, now.balls, eight, foot_spot(table), spotting_gap);
    for (const BallId ball : each_of(off & ~only(eight))) {
      spot_near(table, now.balls, ball, foot_spot(table), spotting_gap);
    }
    note_spotted(*this, off, ruling);
    return ruling;
  }

  Ruling choose(const Table& /*table*/, Situation& now, Choice choice) const override {
    resume_play(now, cue_ball);
    if (choice == Choice::rerack) return ask_for_rack(now.rules, true, "The player will break a new rack.");
    if (choice == Choice::accept && now.balls[cue_ball]) {
      return {.keeps_turn = true, .reason = "The free shot is played from where the cue ball lies."};
    }
    put_in_hand(now, cue_ball, Hand::baulk);
    return {.keeps_turn = true, .reason = "The free shot is played from baulk."};
  }

  Ruling time_foul(const Table& /*table*/, Situation& now) const override {
    if (now.rules.hand != Hand::none) now.balls[cue_ball].reset();
    if (now.rules.stage != Stage::opening) return penalise(now, "the shot clock ran out", false);
    pass_turn(now.rules);
    put_in_hand(now, cue_ball, Hand::baulk);
    return {.foul = true, .reason = "Foul: the shot clock ran out. The opponent breaks."};
  }

 private:
  FrameScore score(const Situation& now) const override {
    FrameScore score = group_score(now, group_names);
    if (now.rules.memory[free_shot] != 0) score.status = "Free shot";
    return score;
  }

  std::optional<std::string> foul_of(const Table& table, const Situation& now, const ShotFacts& facts) const {
    if (auto lost = lost_ball_foul(*this, facts)) return lost;
    if (facts.jumped.any()) return "the cue ball jumped over " + listed(*this, facts.jumped);
    if (facts.pushed.any()) return "the cue ball was touching " + listed(*this, facts.pushed) + ", and moved it";
    if (now.rules.stage == Stage::opening) {
      if (fair_break(table, facts)) return std::nullopt;
      return "the break potted no ball, and sent fewer than two past the middle pockets";
    }

    const BallSet up = on_table(now.balls).reset(cue_ball);
    const BallSet legal = now.rules.memory[free_shot] != 0 ? up : group_balls_on(now);
    const BallSet potted = facts.potted();
    // Playing away from a ball on that touches the cue ball counts as hitting it.
    const bool played_away = (touching(table, now.balls, cue_ball) & legal).any();
    if (!played_away && facts.first_hits.none()) return "the cue ball hit no ball";
    if (!played_away && (facts.first_hits & legal).none()) {
      return "the cue ball hit " + listed(*this, facts.first_hits) + " first";
    }
    if (potted.any()) {
      if ((potted & legal).any() || potted[eight]) return std::nullopt;
      return listed(*this, potted) + " dropped, and none of the shooter's own";
    }
    const bool cushion = played_away ? std::ranges::any_of(facts.impacts, &Collision::cushion) : facts.railed.any();
    if (cushion || !can_see(table, now.balls, cue_ball_place(now), legal, up, View::any_part)) return std::nullopt;
    return "no ball was potted or reached a cushion after the contact";
  }

  Ruling judge_fair(const Table& table, const Situation& before, Situation& now, const BallSet& potted) const {
    RulesState& rules = now.rules;
    const bool free = before.rules.memory[free_shot] != 0;
    Ruling ruling{.keeps_turn = free || potted.any()};
    ruling.reason = potted.any() ? "Potted " + listed(*this, potted) + "." : "No ball was potted.";
    const bool one_colour = (potted & low_group).any() != (potted & high_group).any();
    if (!rules.solids && one_colour && !free && before.rules.stage != Stage::opening) {
      take_group(rules, potted);
      ruling.reason += " The shooter has the " + std::string(group_names[(potted & low_group).any() ? 0 : 1]) + ".";
    }
    if (potted[eight]) {
      const bool won = may_play_eight(before) || (rules.solids && group_left(now).none());
      return {.frame = won ? FrameResult::won : FrameResult::lost,
              .reason = won ? "The black was potted with the shooter's group cleared, which wins the frame."
                            : "The black was potted before the shooter's group was cleared, which loses the frame."};
    }
    if (free) ruling.reason += " The visit follows the free shot.";
    if (!ruling.keeps_turn) {
      pass_turn(rules);
      ruling.reason += " The turn passes.";
    }
    const BallSet on = group_balls_on(now);
    if (on.any() && !can_reach(table, now.balls, cue_ball_place(now), on)) {
      rules.turn = rules.memory[breaker] == 0 ? 0 : 1;
      rules.phase = Phase::rack;
      ruling.keeps_turn = false;
      ruling.reason += " Stalemate: no legal shot is possible, so the balls are racked again.";
    }
    return ruling;
  }

  static Ruling penalise(Situation& now, const std::string& cause, bool may_rerack) {
    Ruling ruling{.foul = true, .reason = "Foul: " + cause + ". The opponent has a free shot, "};
    pass_turn(now.rules);
    now.rules.memory.set(free_shot, 1);
    std::vector<Choice> choices{Choice::take_in_hand};
    if (now.balls[cue_ball]) {
      choices.insert(choices.begin(), Choice::accept);
      ruling.reason += "from where the cue ball lies or ";
    } else {
      put_in_hand(now, cue_ball, Hand::baulk);
    }
    ruling.reason += may_rerack ? "from baulk, or may break a new rack." : "from baulk.";
    if (may_rerack) choices.push_back(Choice::rerack);
    if (choices.size() > 1) offer(now.rules, choices);
    return ruling;
  }
};

}  // namespace

const Game& blackball() {
  static const Blackball game;
  return game;
}

}  // namespace cuelock
