#include "analysis/puzzles/position_search.hpp"

#include <algorithm>

#include "analysis/puzzles/deal.hpp"
#include "sim/bot/aim_solver.hpp"
#include "sim/bot/decision.hpp"
#include "sim/bot/strokes.hpp"
#include "sim/math/elementary.hpp"

namespace cuelock::analysis {
namespace {

using record::PuzzleAim;

class OnlyShotSearch {
 public:
  OnlyShotSearch(const MatchState& state, const PocketWindows& windows, std::uint64_t seed, const Cancelled& cancelled)
      : state_(state),
        windows_(windows),
        random_(seed),
        budget_(most_simulations, cancelled),
        best_(search()),
        action_(shooting_action(best_, best_.strike)),
        facts_(play_out(best_.setup, strike_of(std::get<act::Shoot>(action_.body).shot))) {
    finder().add(&RouteCollector::add_direct, best_.setup, routes_);
  }

  Result<OnlyShot, PuzzleFault> result() {
    const std::optional<record::PuzzleGoal> goal = goal_of_best();
    if (!goal) return PuzzleFault::no_goal;
    const int chance = goal_chance(state_, *goal, action_, random_.bits());
    if (chance < least_chance) return PuzzleFault::too_hard;
    if (is_obvious(*goal, chance)) return PuzzleFault::too_easy;
    const double lead = lead_over_other_ideas(*goal);
    if (lead < least_lead) return PuzzleFault::other_ideas;
    if (!deals_fairly(*goal)) return PuzzleFault::cannot_be_dealt;
    return OnlyShot{*goal, action_, chance, lead};
  }

 private:
  static constexpr int most_simulations = 7000;
  static constexpr int search_simulations = 1000;
  static constexpr int least_chance = 50;
  static constexpr int least_dealt_chance = 35;
  static constexpr int most_chance_of_a_cannon = 85;
  static constexpr double least_lead = 0.2;
  /// Of the table's length.
  static constexpr double ring_share = 0.08;
  static constexpr int fresh_trials = 64;

  RouteFinder finder() const { return {windows_, aim_deviation(style_.errors, state_.table().radius(BallRole::cue))}; }
  ChosenShot search() { return best_shot(state_, {style_, windows_, budget_, random_}, search_simulations); }

  /// Null unless the best shot is the plain way to pot its ball.
  const Route* plain_route() const {
    const auto route = std::ranges::find_if(routes_, [&](const Route& one) {
      return one.pot && facts_.first_hits[one.first] && std::ranges::count(facts_.pots, *one.pot) > 0;
    });
    return route == routes_.end() || facts_.impacts.front().cushion ? nullptr : &*route;
  }

  std::optional<record::PuzzleGoal> goal_of_best() const {
    const auto meets = [&](const record::PuzzleGoal& goal) {
      const auto played = play_for_goal(state_, goal, action_);
      return played && played->solves();
    };
    if (facts_.impacts.empty() || best_.fluke) return std::nullopt;
    if (meets({PuzzleAim::win})) return record::PuzzleGoal{PuzzleAim::win};
    if (!meets({PuzzleAim::score}))
      return meets({PuzzleAim::snooker}) ? std::optional(record::PuzzleGoal{PuzzleAim::snooker}) : std::nullopt;
    const BallSet potted = facts_.potted() & ~only(facts_.struck);
    if (potted.none()) return record::PuzzleGoal{PuzzleAim::score};
    const Route* route = plain_route();
    const std::string& ball = state_.game().ball_names()[route != nullptr ? route->first : lowest(potted)];
    const std::optional<Place>& rest = facts_.rest[facts_.struck];
    if (route == nullptr) return record::PuzzleGoal{PuzzleAim::pot, ball};
    if (!rest || !facts_.potted()[route->first] || !succeeds(apply(state_, action_)->ruling)) return std::nullopt;
    return record::PuzzleGoal{PuzzleAim::position, ball, *rest,
                              millionths(ring_share * state_.table().spec().bed.length)};
  }

  std::optional<Plan> plan_along(const Route& route) {
    const AimSolution aimed = solve_aim(route, stroke_for(route, style_.preferences, random_), 0);
    budget_.spend_on_probes(aimed.probes, aimed.work);
    if (!aimed.strike) return std::nullopt;
    return Plan{.setup = &best_.setup, .route = &route, .strike = *aimed.strike};
  }

  bool meets(const record::PuzzleGoal& goal, const Plan& plan, const ShotFacts& facts) const {
    const Intent intent = *intent_of(state_, declared_shot(state_, best_.setup.ball, {}, plan.meant));
    return judge_goal(goal, state_, facts, referee_shot(state_, facts, intent)) == GoalResult::met;
  }

  /// Whether it is met by a quarter of the plain hits across some ball on, or by a likely direct pot. The best shot for
  /// a ball over a pocket is often off a cushion, but that is for the sake of position.
  bool is_met_by_plain_hits(const record::PuzzleGoal& goal) const {
    const auto pots_its_ball = [&](const Route& route) {
      return route.chance > 0.5 && route.pot && state_.game().ball_names()[route.pot->ball] == goal.ball;
    };
    if (std::ranges::any_of(routes_, pots_its_ball)) return true;
    constexpr int hits = 20;
    const Vec2 from = best_.setup.at;
    return std::ranges::any_of(each_of(state_.game().balls_on(state_.now).reset(best_.setup.ball)), [&](BallId ball) {
      int met = 0;
      for (int hit = 0; hit < hits; ++hit) {
        const Vec2 contact = contact_place(state_.table(), from, metres(state_.now.balls[ball].value_or(Place{})),
                                           (2 * hit + 1.0) / hits - 1);
        const Strike stun{.direction_deg = angle_deg(contact - from), .speed = 2, .vertical = -0.3};
        Plan plan{.setup = &best_.setup, .strike = raised(best_.setup, stun)};
        const ShotFacts facts = play_out(best_.setup, plan.strike);
        if (facts.pots.empty()) continue;
        plan.meant = facts.pots.front();
        met += meets(goal, plan, facts) ? 1 : 0;
      }
      return 4 * met >= hits;
    });
  }

  /// Whether a player could meet the goal with no thought.
  bool is_obvious(const record::PuzzleGoal& goal, int chance) {
    if (goal.aim == PuzzleAim::score) return chance > most_chance_of_a_cannon;
    if (goal.aim == PuzzleAim::pot) return is_met_by_plain_hits(goal);
    if (goal.aim == PuzzleAim::win) {
      const bool plain = plain_route() != nullptr && facts_.pots.size() == 1;
      return facts_.pots.empty() || plain || is_met_by_plain_hits(goal);
    }
    if (goal.aim != PuzzleAim::position) return false;
    constexpr int strokes = 32;
    int tried = 0;
    int met = 0;
    for (int stroke = 0; stroke < strokes; ++stroke) {
      std::optional<Plan> plan = plan_along(*plain_route());
      if (!plan) continue;
      plan->meant = plain_route()->pot;
      ++tried;
      met += meets(goal, *plan, play_out(best_.setup, plan->strike)) ? 1 : 0;
    }
    return 4 * met >= tried;
  }

  /// Whether it hits the same ball first, pots the same, and meets the goal or stops near its ring.
  bool is_same_idea(record::PuzzleGoal goal, const Plan& plan) const {
    const ShotFacts facts = play_out(best_.setup, plan.strike);
    goal.radius_um *= 2;
    return facts.first_hits == facts_.first_hits && facts.pots == facts_.pots && meets(goal, plan, facts);
  }

  /// The best few of many strokes along every route, of many safeties, and of two more searches.
  std::vector<Plan> other_ideas(const record::PuzzleGoal& goal) {
    finder().add(&RouteCollector::add_indirect, best_.setup, routes_);
    std::ranges::stable_sort(routes_, std::ranges::greater(), &Route::chance);
    PlanSampler sampler(state_, style_, windows_, budget_, random_);
    const auto consider = [&](std::vector<Plan>& plans, std::optional<Plan> plan) {
      if (!plan || budget_.down_to(0)) return;
      sampler.play_without_error(*plan);
      if (!is_same_idea(goal, *plan)) plans.push_back(*plan);
    };
    std::vector<Plan> plans;
    for (std::size_t rank = 0; rank < std::min<std::size_t>(routes_.size(), 12); ++rank) {
      for (int stroke = 0; stroke < (rank < 3 ? 60 : 16); ++stroke) consider(plans, plan_along(routes_[rank]));
    }
    for (int stroke = 0; stroke < 250; ++stroke) {
      const Strike strike = free_stroke(best_.setup, style_.preferences, 0.1, random_);
      consider(plans, Plan{.setup = &best_.setup, .strike = raised(best_.setup, strike)});
    }
    sampler.halve_successively(plans, search_simulations, 4);
    for (int again = 0; again < 2; ++again) consider(plans, Plan{.setup = &best_.setup, .strike = search().strike});
    return plans;
  }

  double lead_over_other_ideas(const record::PuzzleGoal& goal) {
    const std::vector<Plan> others = other_ideas(goal);
    // Fresh trials, since those that chose a shot flatter it.
    PlanSampler sampler(state_, style_, windows_, budget_, random_);
    const auto worth = [&](const Strike& strike) {
      Plan plan{.setup = &best_.setup, .strike = strike};
      sampler.play_without_error(plan);
      sampler.extend(plan, fresh_trials);
      return plan.value();
    };
    const double best = worth(best_.strike);
    double second = -Evaluator::frame_worth;
    for (const Plan& other : others) second = std::max(second, worth(other.strike));
    // A search that was cut short has not ruled the others out.
    return budget_.down_to(0) ? 0 : best - second;
  }

  /// Whether the idea survives the small moves that tell one try from another.
  bool deals_fairly(const record::PuzzleGoal& goal) {
    for (int sample = 0; sample < 4; ++sample) {
      const std::optional<PuzzleDeal> deal = deal_puzzle(state_, goal, action_, random_.bits(), 4);
      if (!deal || goal_chance(deal->state, goal, deal->solution, random_.bits()) < least_dealt_chance) return false;
    }
    return true;
  }

  const MatchState& state_;
  const PocketWindows& windows_;
  /// With less than full spin, a search tries no jump or massé.
  const Style style_{club_players_errors(), {.spin = 0.85, .side = 0.5, .hardest = 4.5}};
  Random random_;
  Budget budget_;
  const ChosenShot best_;
  const Action action_;
  const ShotFacts facts_;
  std::vector<Route> routes_;
};

}  // namespace

bool may_be_puzzle(const MatchState& state) {
  const RulesState& rules = state.now.rules;
  return rules.phase == Phase::shoot && rules.stage == Stage::play && rules.hand == Hand::none &&
         rules.choices.empty() && rules.closed_rack == 0 && !state.table().has_fixtures() &&
         state.game().strikable(state.now).count() == 1;
}

Result<OnlyShot, PuzzleFault> find_only_shot(const MatchState& state, const PocketWindows& windows, std::uint64_t seed,
                                             const Cancelled& cancelled) {
  return OnlyShotSearch(state, windows, seed, cancelled).result();
}

}  // namespace cuelock::analysis
