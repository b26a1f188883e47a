#include "sim/bot/shot_search.hpp"

#include <algorithm>
#include <numeric>

#include "sim/bot/aim_solver.hpp"
#include "sim/bot/strokes.hpp"

namespace cuelock {
namespace {

// Shares of a search. Most positions have a good plain shot, and then the rest is not spent.
constexpr double plain_share = 0.42;
constexpr double lookahead_share = 0.2;

/// A search that is smaller than this is not refined, and one that is smaller than the next does not look ahead.
constexpr int least_to_refine = 100;
constexpr int least_for_lookahead = 1500;
constexpr std::size_t finalists = 5;
constexpr int lookahead_trials = 2;
/// How far the next shot, once tried out, replaces geometry's opinion of it.
constexpr double lookahead_weight = 0.5;

int part(int simulations, double share) {
  return static_cast<int>(simulations * share);
}

/// An index, drawn in proportion to its odds.
std::size_t weighted_index(const std::vector<double>& odds, Random& random) {
  double left = random.uniform(0, std::accumulate(odds.begin(), odds.end(), 0.0));
  std::size_t index = 0;
  for (; index + 1 < odds.size() && left >= odds[index]; ++index) left -= odds[index];
  return index;
}

class Search {
 public:
  Search(const MatchState& state, const SearchContext& context, int simulations)
      : state_(state),
        context_(context),
        preferences_(context.style.preferences),
        simulations_(std::min(simulations, context.budget.left())),
        floor_(context.budget.left() - simulations_),
        finder_(context.windows, aim_deviation(context.style.errors, state.table().radius(BallRole::cue))),
        setups_(shot_setups(state, context.windows, static_cast<std::size_t>(std::clamp(simulations_ / 30, 3, 40)),
                            context.random)),
        sampler_(state, context.style, context.windows, context.budget, context.random) {}

  ChosenShot best() {
    if (state_.now.rules.stage == Stage::lag) return chosen(lags());
    if (breaks_hard(state_)) return chosen(breaks());

    std::vector<Plan> plans = plain_shots(part(simulations_, looks_ahead() ? plain_share : 0.6));
    if (plans.empty() || !satisfies(plans.front())) {
      const bool ahead = looks_ahead() && !plans.empty();
      const std::vector<Plan> others = other_shots(left() - (ahead ? part(simulations_, lookahead_share) : 0));
      plans.insert(plans.end(), others.begin(), others.end());
      keep_best(plans, finalists);
    }
    if (looks_ahead()) look_ahead(plans, std::min(left(), part(simulations_, lookahead_share)));
    return chosen(plans);
  }

 private:
  int left() const { return context_.budget.left() - floor_; }
  bool looks_ahead() const { return preferences_.plans && simulations_ >= least_for_lookahead; }
  const ShotSetup& any_setup() const { return setups_[context_.random.below(setups_.size())]; }

  /// Whether no safety or trick could be much better.
  bool satisfies(const Plan& plan) const {
    return plan.value() >
           0.55 * preferences_.defence - 0.1 + std::max(preferences_.attack, 0.0) + 2 * preferences_.trick_bonus;
  }

  /// With nothing tried, because the search was cancelled at once, any stroke will do.
  ChosenShot chosen(const std::vector<Plan>& plans) const {
    if (plans.empty()) return {setups_.front(), free_stroke(setups_.front(), preferences_, 0, context_.random)};
    const Plan& plan = plans.front();
    return {*plan.setup, plan.strike, plan.meant, plan.value()};
  }

  void add(std::vector<Plan>& plans, const Plan& plan) { sampler_.play_without_error(plans.emplace_back(plan)); }

  /// Adds plans from `make` until that many simulations are spent.
  template <class Make>
  void gather(std::vector<Plan>& plans, int simulations, Make make) {
    for (const int floor = context_.budget.left() - std::max(simulations, 1); !context_.budget.down_to(floor);) {
      if (const std::optional<Plan> plan = make()) add(plans, *plan);
    }
  }

  static std::optional<Plan> free_plan(const ShotSetup& setup, const Strike& strike) {
    return Plan{.setup = &setup, .strike = raised(setup, strike)};
  }

  std::optional<Plan> routed_plan(const Route& route, const Strike& strike, double aside) const {
    const AimSolution solution = solve_aim(route, strike, aside);
    context_.budget.spend_probes(solution.probes);
    if (!solution.strike) return std::nullopt;
    return Plan{.setup = route.setup, .route = &route, .strike = *solution.strike, .aside = aside};
  }

  /// Keeps the likeliest routes, and tries them in proportion to their chances. One that keeps failing is tried less.
  void follow(std::vector<Route>& routes, std::vector<Plan>& plans, int simulations) {
    const double worth = 2 * point_worth(state_.game().scoring());
    const auto promise = [&](const Route& route) {
      return route.chance * (1 + worth * state_.game().pot_value(state_.now, route.first));
    };
    std::ranges::stable_sort(routes, std::ranges::greater(), promise);
    const int most = state_.now.rules.phase == Phase::place ? 30 : 10;
    routes.resize(std::min(routes.size(), static_cast<std::size_t>(std::clamp(simulations / 8, 2, most))));
    if (routes.empty()) return;
    std::vector<double> odds(routes.size());
    std::ranges::transform(routes, odds.begin(), [&](const Route& route) { return promise(route) * promise(route); });
    for (const int floor = context_.budget.left() - std::max(simulations, 1); !context_.budget.down_to(floor);) {
      const std::size_t index = weighted_index(odds, context_.random);
      const Route& route = routes[index];
      // A pot that can hardly miss may use one side of the pocket, for the sake of the angle.
      const bool aims_off_centre = route.chance > 0.99 && preferences_.plans && context_.random.below(3) == 0;
      const double aside = aims_off_centre ? route.leeway * context_.random.uniform(-0.5, 0.5) : 0;
      const std::optional<Plan> plan = routed_plan(route, stroke_for(route, preferences_, context_.random), aside);
      if (plan) add(plans, *plan);
      const double fresh = promise(route) * promise(route);
      odds[index] = plan && plans.back().scores ? fresh : std::max(0.7 * odds[index], 0.02 * fresh);
    }
  }

  /// Races the plans, tries strokes near the winners, and races those against them.
  void refine(std::vector<Plan>& plans, int simulations) {
    if (simulations < least_to_refine) return sampler_.halve_successively(plans, simulations, simulations < 24 ? 2 : 3);
    const int floor = context_.budget.left() - simulations;
    const std::size_t few = simulations < 4 * least_to_refine ? 3 : finalists;
    sampler_.halve_successively(plans, part(simulations, 0.42), few);
    if (plans.empty()) return;
    std::vector<Plan> near;
    gather(near, part(simulations, 0.16), [&] {
      const Plan& parent = plans[context_.random.below(plans.size())];
      const double size = context_.random.uniform(0.3, 1.3);
      const Strike strike = varied(parent.strike, preferences_, size, context_.random);
      return parent.route != nullptr ? routed_plan(*parent.route, strike, parent.aside)
                                     : free_plan(*parent.setup, strike);
    });
    sampler_.halve_successively(near, part(simulations, 0.2), few - 1);
    for (Plan& plan : near) sampler_.extend(plan, plans.front().trials);
    plans.insert(plans.end(), near.begin(), near.end());
    keep_best(plans, few);
    sampler_.halve_successively(plans, context_.budget.left() - floor, few);
  }

  std::vector<Plan> plain_shots(int simulations) {
    for (const ShotSetup& setup : setups_) finder_.add_direct(setup, plain_);
    std::vector<Plan> plans;
    follow(plain_, plans, part(simulations, simulations < least_to_refine ? 0.55 : 0.35));
    refine(plans, part(simulations, simulations < least_to_refine ? 0.45 : 0.65));
    return plans;
  }

  std::vector<Plan> other_shots(int simulations) {
    const int floor = context_.budget.left() - simulations;
    for (std::size_t count = std::min<std::size_t>(setups_.size(), 2); count > 0; --count) {
      finder_.add_indirect(setups_.size() == 1 ? setups_.front() : any_setup(), indirect_);
    }
    std::vector<Plan> tricks;
    follow(indirect_, tricks, part(simulations, 0.15 + preferences_.trick_bonus / 2));
    sampler_.halve_successively(tricks, part(simulations, 0.12), 2);

    std::vector<Plan> plans;
    gather(plans, (context_.budget.left() - floor) / 2, [&] {
      // The longer that every stroke is a foul, the more are played anywhere.
      const auto fouls = std::ranges::find(plans.rbegin(), plans.rend(), false, &Plan::fouls) - plans.rbegin();
      const double anywhere = std::min(0.12 + 0.1 * static_cast<double>(fouls), 0.8);
      const ShotSetup& setup = any_setup();
      return free_plan(setup, free_stroke(setup, preferences_, anywhere, context_.random));
    });
    refine(plans, context_.budget.left() - floor);
    plans.insert(plans.end(), tricks.begin(), tricks.end());
    return plans;
  }

  /// The best of many breaks with no error would only be the luckiest, so all of them are raced. The place matters
  /// less than the stroke, which is searched for afresh once the ball is down.
  std::vector<Plan> breaks() {
    std::vector<Plan> plans;
    const int simulations = part(simulations_, state_.now.rules.phase == Phase::place ? 0.04 : 0.75);
    gather(plans, simulations / 16, [&] {
      const ShotSetup& setup = any_setup();
      return free_plan(setup, breaking_stroke(setup, preferences_, context_.random));
    });
    sampler_.halve_successively(plans, simulations, 2);
    return plans;
  }

  std::vector<Plan> lags() {
    std::vector<Plan> plans;
    const int simulations = std::min(simulations_, 400);
    gather(plans, simulations / 3,
           [&] { return free_plan(setups_.front(), lagging_stroke(setups_.front(), context_.random)); });
    sampler_.halve_successively(plans, simulations / 2, 2);
    return plans;
  }

  /// Plays each plan a few times, and searches briefly from where it leaves the balls.
  void look_ahead(std::vector<Plan>& plans, int simulations) {
    if (plans.empty()) return;
    const double best = plans.front().value();
    std::erase_if(plans, [&](const Plan& plan) { return plan.value() < best - 0.12; });
    if (plans.size() < 2 || std::ranges::any_of(plans, [](const Plan& plan) { return plan.success() < 0.5; })) return;
    const int each = simulations / (lookahead_trials * static_cast<int>(finalists)) - 1;
    const std::uint64_t seed = context_.random.bits();
    for (Plan& plan : plans) {
      for (int trial = 0; trial < lookahead_trials && !context_.budget.down_to(floor_ + each / 2); ++trial) {
        const PlanSampler::TrialResult tried = sampler_.play(plan, trial);
        const Phase phase = tried.step.state.now.rules.phase;
        if (!succeeds(tried.step.ruling) || (phase != Phase::shoot && phase != Phase::place)) continue;
        Random same(seed);
        const double next =
            best_shot(tried.step.state, {context_.style, context_.windows, context_.budget, same}, each).value;
        const double points = point_worth(state_.game().scoring()) * tried.step.ruling.points;
        plan.lookahead_value += lookahead_weight * plan.success() * (points + next - tried.value) / lookahead_trials;
      }
    }
    keep_best(plans, 1);
  }

  const MatchState& state_;
  const SearchContext& context_;
  const ShotPreferences& preferences_;
  int simulations_;
  int floor_;  ///< What the budget holds when this search has had its share.
  RouteFinder finder_;
  // Plans point into these three.
  std::vector<ShotSetup> setups_;
  std::vector<Route> plain_;
  std::vector<Route> indirect_;
  PlanSampler sampler_;
};

}  // namespace

ChosenShot best_shot(const MatchState& state, const SearchContext& context, int simulations) {
  return Search(state, context, simulations).best();
}

}  // namespace cuelock
