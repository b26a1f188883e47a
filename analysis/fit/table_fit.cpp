#include "analysis/fit/table_fit.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>

#include <fmt/format.h>

#include "analysis/fit/constants.hpp"
#include "analysis/fit/shot_fit.hpp"
#include "sim/formats/json_reader.hpp"
#include "sim/input_error.hpp"

namespace cuelock::analysis {
namespace {

/// Constants that are far out spoil all but the start of a shot, so the first rounds see no further, s.
constexpr std::array round_horizons{1.2, 2.4, never, never};
constexpr int constant_steps = 10;
/// The worst shots have a kiss, a hop or a raised cue that the model lacks, and would bend the constants.
constexpr std::size_t one_dropped_in = 5;
constexpr double anchor = 0.01;  ///< m

struct ShotToFit {
  std::size_t shot = 0;
  ShotModel model;
  bool left_out = false;
  Numbers unknowns;
};

using ShotsToFit = std::vector<ShotToFit*>;

bool search_strikes(const Table& table, const ShotsToFit& targets, double horizon, std::uint64_t round,
                    const os::Job& job) {
  const auto search = [&](std::size_t index) {
    const ShotToFit& target = *targets[index];
    return target.model.search(table, horizon, target.unknowns, (round << 32U) + target.shot);
  };
  std::size_t next = 0;
  return os::for_each_index(targets.size(), job, search,
                            [&](Numbers found) { targets[next++]->unknowns = std::move(found); });
}

ShotsToFit best_fitted(const Table& table, const ShotsToFit& targets, double horizon) {
  std::vector<std::pair<double, ShotToFit*>> ranked;
  for (ShotToFit* target : targets) {
    const Numbers errors = target->model.residuals(table, horizon)(target->unknowns);
    ranked.emplace_back(sum_of_squares(errors) / static_cast<double>(errors.size()), target);
  }
  std::ranges::stable_sort(ranked, {}, &std::pair<double, ShotToFit*>::first);
  ShotsToFit best(ranked.size() - ranked.size() / one_dropped_in);
  for (std::size_t index = 0; index < best.size(); ++index) best[index] = ranked[index].second;
  return best;
}

bool any_event(const Table& table, const ShotsToFit& targets, double horizon, EventKind kind) {
  return std::ranges::any_of(targets, [&](const ShotToFit* target) {
    const Timeline timeline = target->model.play(table, target->unknowns, horizon);
    return std::ranges::count(timeline.events(), kind, &Event::kind) > 0;
  });
}

std::vector<FittedConstant> fit_constants(const Table& table, const ShotsToFit& targets, double horizon,
                                          const os::Job& job) {
  const FreeConstants free(any_event(table, targets, horizon, EventKind::ball),
                           any_event(table, targets, horizon, EventKind::cushion));
  SharedProblem problem{.shared = free.unknowns(table.spec()), .anchor = anchor};
  for (const ShotToFit* target : targets) problem.own.push_back(target->unknowns);
  problem.groups_at = [&](std::span<const double> shared) {
    const auto trial = std::make_shared<const Table>(with_constants(table, free.values(shared)));
    std::vector<Residuals> groups;
    for (const ShotToFit* target : targets) {
      groups.emplace_back([trial, errors = target->model.residuals(*trial, horizon)](std::span<const double> own) {
        return errors(own);
      });
    }
    return groups;
  };
  minimise(problem, constant_steps, job);
  for (std::size_t index = 0; index < targets.size(); ++index) targets[index]->unknowns = problem.own[index];
  return free.values(problem.shared);
}

double four_figures(double value) {
  const std::string text = fmt::format("{:.4g}", value);
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

double median(Numbers values) {
  if (values.empty()) return 0;
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

FitErrors errors_of(std::span<const FittedShot> shots, bool left_out) {
  Numbers cue;
  Numbers others;
  for (const FittedShot& shot : shots) {
    if (shot.balls.empty() || shot.left_out != left_out) continue;
    cue.push_back(shot.balls.front().rms_error);
    for (const FittedBall& ball : std::span(shot.balls).subspan(1)) {
      if (ball.moved) others.push_back(ball.rms_error);
    }
  }
  return {cue.size(), median(cue), median(others)};
}

/// Gives `fit` an entry for every shot, with the fault of each that has no subject.
std::vector<ShotToFit> shots_to_fit(const Table& table, std::span<const TrackedShot> shots, const FitOptions& options,
                                    TableFit& fit) {
  std::vector<ShotToFit> targets;
  for (std::size_t shot = 0; shot < shots.size(); ++shot) {
    auto model = ShotModel::build(table, shots[shot]);
    fit.shots.push_back({.name = shots[shot].name, .fault = model ? "" : model.error()});
    const bool left_out = options.leave_out_every > 1 && (targets.size() + 1) % options.leave_out_every == 0;
    if (model) targets.push_back({shot, *std::move(model), left_out});
  }
  if (shots.empty()) throw InputError("there are no shots to fit");
  if (targets.empty()) {
    throw InputError(fmt::format(
        "no shot can be fitted. In shot {}, {}. Positions are from the middle of the bed, with x along its length; "
        "check them, and the table's size",
        in_quotes(shots.front().name), fit.shots.front().fault));
  }
  return targets;
}

}  // namespace

std::optional<TableFit> fit_table(const Table& table, const std::vector<TrackedShot>& shots, const FitOptions& options,
                                  const os::Job& job) {
  TableFit fit;
  std::vector<ShotToFit> targets = shots_to_fit(table, shots, options, fit);
  ShotsToFit all;
  ShotsToFit taking_part;
  for (ShotToFit& target : targets) {
    all.push_back(&target);
    if (!target.left_out) taking_part.push_back(&target);
  }

  const std::size_t rounds = options.keep_constants ? 0 : round_horizons.size();
  const auto share = [&](std::size_t round) { return static_cast<double>(round) / static_cast<double>(rounds + 1); };
  Table fitted = table;
  for (std::size_t round = 0; round < rounds; ++round) {
    const double horizon = round_horizons[round];
    const os::Job stage = job.stage(share(round), share(round + 1));
    if (!search_strikes(fitted, taking_part, horizon, round, stage)) return std::nullopt;
    fit.constants = fit_constants(fitted, best_fitted(fitted, taking_part, horizon), horizon, stage.stage(1, 1));
    for (FittedConstant& constant : fit.constants) constant.value = four_figures(constant.value);
    fitted = with_constants(table, fit.constants);
  }
  if (!search_strikes(fitted, all, never, rounds, job.stage(share(rounds), 1))) return std::nullopt;

  for (const ShotToFit& target : targets) {
    fit.shots[target.shot] = target.model.describe(fitted, target.unknowns);
    fit.shots[target.shot].left_out = target.left_out;
  }
  fit.spec = fitted.spec();
  fit.fitted = errors_of(fit.shots, false);
  fit.left_out = errors_of(fit.shots, true);
  return fit;
}

}  // namespace cuelock::analysis
