#include "analysis/history/history.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include <fmt/ranges.h>

#include "analysis/history/match_changes.hpp"
#include "sim/input_error.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock::analysis {
namespace {

constexpr std::size_t most_skipped_listed = 20;

/// What each thread keeps to itself.
class ThreadStates {
 public:
  struct ThreadState {
    MatchReader read;
    TableComparer comparer;
  };

  ThreadStates(const History& history, const Table& table, double tolerance)
      : history_(history), table_(table), tolerance_(tolerance) {}

  ThreadState& own() {
    const std::lock_guard lock(mutex_);
    const std::thread::id thread = std::this_thread::get_id();
    if (!states_.contains(thread)) states_.emplace(thread, ThreadState{history_.open(), {table_, tolerance_}});
    return states_.at(thread);
  }

 private:
  const History& history_;
  const Table& table_;
  double tolerance_;
  std::mutex mutex_;
  std::map<std::thread::id, ThreadState> states_;
};

/// Adds a shot to the totals, and says whether it is one to list.
bool count(HistoryTotals& totals, const ComparedShot& shot) {
  const ShotChange& change = shot.change;
  const auto add = [](std::int64_t& total, bool counts) { total += counts ? 1 : 0; };
  ++totals.shots;
  add(totals.unfit, !change.unfit.empty());
  if (!change.unfit.empty()) return true;
  const bool changed = change.pots_change() || change.foul_changes() || change.balls_shifted > 0;
  add(totals.unjudged, !shot.judged);
  add(totals.changed, changed);
  add(totals.pots_changed, change.pots_change());
  add(totals.rest_changed, change.balls_shifted > 0);
  totals.pots_before += static_cast<std::int64_t>(shot.pots_before);
  totals.pots_lost += std::ssize(change.pots_lost);
  totals.pots_gained += std::ssize(change.pots_gained);
  add(totals.fouls_before, change.foul_before);
  add(totals.fouls_lost, change.foul_before && !change.foul_after);
  add(totals.fouls_gained, !change.foul_before && change.foul_after);
  return changed;
}

void keep_most_important(std::vector<ShotChange>& changes, std::size_t most) {
  std::ranges::stable_sort(changes, {}, [](const ShotChange& change) {
    if (change.pots_change() || change.foul_changes()) return std::pair(0, 0.0);
    return change.unfit.empty() ? std::pair(2, -change.greatest_shift) : std::pair(1, 0.0);
  });
  changes.resize(std::min(changes.size(), most));
}

}  // namespace

History history_of(Replay replay) {
  const auto held = std::make_shared<const Replay>(std::move(replay));
  return {{held->header.id}, [held] { return [held](MatchId /*match*/) { return std::optional(*held); }; }};
}

std::string change_words(const ShotChange& change) {
  if (!change.unfit.empty()) return "cannot start: " + change.unfit;
  std::vector<std::string> parts;
  if (!change.pots_lost.empty()) parts.push_back(fmt::format("no longer pots {}", fmt::join(change.pots_lost, ", ")));
  if (!change.pots_gained.empty()) parts.push_back(fmt::format("now pots {}", fmt::join(change.pots_gained, ", ")));
  if (change.foul_changes()) parts.emplace_back(change.foul_after ? "now a foul" : "no longer a foul");
  if (change.balls_shifted > 0) {
    parts.push_back(
        fmt::format("{} {} elsewhere", change.balls_shifted, change.balls_shifted == 1 ? "ball ends" : "balls end"));
    if (change.greatest_shift > 0) parts.back() += fmt::format(", by up to {:.1f} mm", 1000 * change.greatest_shift);
  }
  return parts.empty() ? "no change" : fmt::format("{}", fmt::join(parts, "; "));
}

std::optional<HistoryReport> replay_history(const History& history, const Table& table, const HistoryOptions& options,
                                            const os::Job& job) {
  using Compared = Result<std::vector<ComparedShot>, std::string>;
  ThreadStates thread_states(history, table, options.tolerance);
  const auto compare = [&](std::size_t index) -> Compared {
    ThreadStates::ThreadState& thread_state = thread_states.own();
    const MatchId match = history.matches[index];
    try {
      const std::optional<Replay> replay = thread_state.read(match);
      if (!replay) throw InputError("it is missing");
      return thread_state.comparer.compare(*replay);
    } catch (const InputError& error) {
      return fmt::format("match {}: {}", match, error.what());
    }
  };

  HistoryReport report;
  const auto add = [&](Compared shots) {
    ++(shots ? report.totals.matches : report.totals.skipped_matches);
    if (!shots) {
      if (report.skipped.size() < most_skipped_listed) report.skipped.push_back(shots.error());
      return;
    }
    for (ComparedShot& shot : *shots) {
      if (count(report.totals, shot)) report.changes.push_back(std::move(shot.change));
    }
    if (report.changes.size() / 2 > options.most_listed) keep_most_important(report.changes, options.most_listed);
  };
  if (!os::for_each_index(history.matches.size(), job, compare, add)) return std::nullopt;
  keep_most_important(report.changes, options.most_listed);
  return report;
}

ShotOverlay overlay_shot(const Review& review, std::size_t action, const Table& table) {
  ShotOverlay overlay{.recorded = review.replay_shot(action)};
  ReplayedShot& edited = overlay.edited;
  edited.names = overlay.recorded.names;
  edited.struck = overlay.recorded.struck;
  edited.game = overlay.recorded.game;
  for (const Ball& ball : overlay.recorded.balls) {
    edited.balls.push_back(resting_ball(table, plan(ball.motion.position), ball.role));
  }
  const ShotStart start{edited.balls, overlay.recorded.strike, edited.struck};
  edited.fault = start_fault(table, start, edited.names).value_or(overlay.recorded.fault);
  if (edited.fault.empty() && start.strike) {
    edited.strike = start.strike;
    edited.timeline = simulate(table, start);
  }
  return overlay;
}

}  // namespace cuelock::analysis
