#include "analysis/practice/score_history.hpp"

#include <algorithm>
#include <cmath>

namespace cuelock::analysis {
namespace {

/// From zero, in at most five steps of a whole size.
Axis axis_up_to(std::string label, double most) {
  const double tick = std::max(1.0, std::ceil(most / 5));
  return {std::move(label), 0, tick * std::max(1.0, std::ceil(most / tick)), tick};
}

}  // namespace

bool beats(ScoreKind kind, std::int64_t score, const std::optional<std::int64_t>& best) {
  return !best || (fewer_is_better(kind) ? score < *best : score > *best);
}

void ScoreHistory::add(ScoreKind kind, const PastScore& score, bool goes_on) {
  if (goes_on && !latest.empty()) {
    latest.back() = score;
  } else {
    ++attempts;
    latest.push_back(score);
  }
  if (latest.size() > most_kept) latest.erase(latest.begin());
  if (beats(kind, score.score, best)) best = score.score;
}

Chart score_chart(const PracticeTask& task, const ScoreHistory& history) {
  constexpr std::array labels{"Good shots", "Balls", "Points", "Shots", "Seconds"};
  const double scale = task.kind == ScoreKind::milliseconds ? 0.001 : 1;
  Series scores{"Score", Mark::line};
  double most = task.kind == ScoreKind::passes ? tries_at_a_shot : task.target.value_or(0);
  for (const PastScore& past : history.latest) {
    if (!past.finished) continue;
    scores.points.push_back({static_cast<double>(scores.points.size() + 1), scale * static_cast<double>(past.score)});
    most = std::max(most, scores.points.back().y);
  }
  Chart chart{"",
              axis_up_to("Attempt", static_cast<double>(scores.points.size())),
              axis_up_to(labels[static_cast<std::size_t>(task.kind)], most),
              {scores, {"", Mark::dots, 0, scores.points}}};
  if (task.target) {
    const double target = *task.target;
    chart.series.push_back({"Target", Mark::dashes, 1, {{0, target}, {chart.x.high, target}}});
  }
  return chart;
}

}  // namespace cuelock::analysis
