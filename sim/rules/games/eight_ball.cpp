#include "sim/rules/games/eight_ball.hpp"

#include "sim/rules/groups.hpp"

namespace cuelock {
namespace {

std::string group_name(const BallSet& ball) {
  return (ball & low_group).any() ? "solids" : "stripes";
}

/// The ruling on a shot, other than the break, on which the 8 went down or off the table.
Ruling judge_eight(const Situation& now, const ShotFacts& facts, const Intent& intent,
                   const std::optional<std::string>& foul, bool called) {
  const auto lost = [&](const std::string& why) {
    return Ruling{.foul = foul.has_value(), .frame = FrameResult::lost, .reason = why + ", which loses the rack."};
  };
  if (facts.off_table[eight]) return lost("Foul: the 8 left the table");
  if (foul) return lost("Foul: " + *foul + ". The 8 was potted on that foul");
  const bool meant = intent.pot && intent.pot->ball == eight;
  if (!may_play_eight(now) || (!called && !meant))
    return lost("The 8 was potted before the shooter's group was cleared");
  if (!meant) return lost("The 8 was potted without being called");
  if (made_as_called(facts, intent).none()) return lost("The 8 dropped in a pocket that was not called");
  return {.frame = FrameResult::won,
          .reason = std::string("The 8 was potted") + (called ? " as called" : "") + ", which wins the rack."};
}

/// The ruling on a shot with no foul that leaves the 8 up.
Ruling judge_call(RulesState& rules, const ShotFacts& facts, const Intent& intent, bool called) {
  if (const BallSet made = made_as_called(facts, intent); made.any()) {
    Ruling ruling{.keeps_turn = true, .reason = potted_words(made, facts.potted(), called ? " as called" : "")};
    if (!rules.solids) {
      take_group(rules, made);
      ruling.reason += " The shooter has the " + group_name(made) + ".";
    }
    return ruling;
  }
  pass_turn(rules);
  if (called || facts.pots.empty()) return {.reason = no_score_words(facts, intent)};
  return {.reason = "No ball of the group that was hit dropped, so the turn passes."};
}

}  // namespace

BallSet EightBallGame::balls_on(const Situation& now) const {
  return group_balls_on(now);
}

FrameScore EightBallGame::score(const Situation& now) const {
  return group_score(now, {"solids", "stripes"});
}

Ruling EightBallGame::judge(const Table& table, Situation& now, const ShotFacts& facts, const Intent& intent) const {
  if (now.rules.stage == Stage::opening) return judge_break(table, now, facts);

  const bool called = needs_call(now);
  const bool on_eight = group_left(now).none() || (intent.pot && intent.pot->ball == eight);
  const BallSet legal = on_eight ? only(eight) : group_left(now);
  const std::string wanted = now.rules.solids ? "one of the " + group_name(legal) : "a solid or a stripe";
  const std::optional<std::string> foul = standard_foul(table, now, facts, legal, on_eight ? "the 8" : wanted);

  std::optional<Ruling> ending;
  if (facts.potted()[eight] || facts.off_table[eight]) ending = judge_eight(now, facts, intent, foul, called);
  finish_shot(now, facts);
  if (ending) return *ending;
  return foul ? penalise(table, now, *foul) : judge_call(now.rules, facts, intent, called);
}

/// An 8 that dropped on the break stays down until it is known that there will be no new rack.
Ruling EightBallGame::choose(const Table& table, Situation& now, Choice choice) const {
  Ruling spotting;
  if (choice == Choice::accept || choice == Choice::take_in_hand) spot_if_gone(table, now, eight, spotting);
  Ruling ruling = PoolGame::choose(table, now, choice);
  ruling.spotted.insert(ruling.spotted.end(), spotting.spotted.begin(), spotting.spotted.end());
  ruling.reason += spotting.reason;
  return ruling;
}

CallRule EightBallGame::calls(const Situation& now) const {
  if (now.rules.stage == Stage::opening) return {};
  return {Declare::ball_and_pocket, balls_on(now), true};
}

/// The 8 in the middle, and a ball of each group in the back corners.
std::vector<BallId> EightBallGame::rack_order(Random& random) const {
  std::array<BallId, 2> corners{1 + random.below(7), 9 + random.below(7)};
  random.shuffle(std::span<BallId>(corners));
  std::vector<BallId> order;
  for (BallId ball = 1; ball <= 15; ++ball) {
    if (ball != eight && ball != corners[0] && ball != corners[1]) order.push_back(ball);
  }
  random.shuffle(std::span(order));
  order.insert(order.begin() + 4, eight);
  order.insert(order.begin() + 10, corners[0]);
  order.push_back(corners[1]);
  return order;
}

Ruling EightBallGame::judge_break(const Table& table, Situation& now, const ShotFacts& facts) const {
  const std::optional<std::string> foul = lost_ball_foul(*this, facts);
  const std::optional<std::string> weak = weak_break(facts);
  const bool eight_down = facts.potted()[eight];
  finish_shot(now, facts);

  if (foul || weak) return judge_faulty_break(table, now, foul, weak, eight_down);
  if (eight_down) {
    offer(now.rules, {Choice::accept, Choice::rerack});
    return {.keeps_turn = true,
            .reason = "Potted " + the(facts.potted()) +
                      " on the break. The breaker may have the 8 spotted and play on, or break again."};
  }
  if (facts.pots.empty()) {
    pass_turn(now.rules);
    return {.reason = "No ball was potted on the break, so the turn passes. The table is open."};
  }
  return {.keeps_turn = true, .reason = "Potted " + the(facts.potted()) + " on the break. The table is open."};
}

Ruling EightBallGame::judge_faulty_break(const Table& table, Situation& now, const std::optional<std::string>& foul,
                                         const std::optional<std::string>& weak, bool eight_down) const {
  Ruling ruling{.foul = foul.has_value()};
  if (foul) ruling.reason = "Foul on the break: " + *foul + (eight_down ? ", and the 8 dropped." : ".");
  if (weak) ruling.reason += (foul ? " Illegal break: " : "Illegal break: ") + *weak + ".";
  if (!eight_down) spot_if_gone(table, now, eight, ruling);

  std::vector<Choice> choices;
  std::string options;
  const auto allow = [&](Choice choice, const std::string& words) {
    options += (choices.empty() ? "" : ", or ") + words;
    choices.push_back(choice);
  };
  if (now.balls[cue_ball]) allow(Choice::accept, "accept the table");
  if (foul) allow(Choice::take_in_hand, "take the cue ball in hand behind the head string");
  if (weak || eight_down) allow(Choice::rerack, "break a new rack");
  if (weak) allow(Choice::opponent_rebreaks, "have the breaker break again");

  pass_turn(now.rules);
  if (choices.size() == 1) {
    give_in_hand(table, now, Hand::behind_head_string);
    ruling.reason += " The opponent has ball in hand behind the head string.";
  } else {
    offer(now.rules, choices);
    ruling.reason += " The opponent may " + options + ".";
  }
  return ruling;
}

const Game& eight_ball() {
  static const EightBallGame game({.name = "8-ball", .title = "8-ball"});
  return game;
}

}  // namespace cuelock
