#include "analysis/fairplay/assessment.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>

#include <fmt/core.h>

#include "analysis/fairplay/accuracy.hpp"
#include "analysis/fairplay/evidence_charts.hpp"
#include "analysis/fairplay/trace_tally.hpp"
#include "analysis/fairplay/window.hpp"

namespace cuelock::analysis {
namespace {

/// By Ville's inequality, a player who fits the model reaches these odds at most once in so many careers, however often
/// they are assessed.
constexpr double suspect_odds = 400;
/// These are enough if the traces are too smooth as well.
constexpr double supported_odds = 20;
/// A hand that is fitted to fewer shots may be so far out that two good ones look like help.
constexpr std::size_t least_shots_for_margins = 50;
/// A shot is narrow if a top professional's chance is less.
constexpr double narrow_chance = 0.9;
constexpr std::size_t shots_to_look_at = 5;

std::span<const ShotEvidence> recent_shots(std::span<const ShotEvidence> shots) {
  return shots.last(std::min(shots.size(), assessed_shots));
}

template <class Test>
std::vector<ShotEvidence> shots_where(std::span<const ShotEvidence> shots, Test test) {
  std::vector<ShotEvidence> chosen;
  std::ranges::copy_if(shots, std::back_inserter(chosen), test);
  return chosen;
}

bool is_narrow(const ShotEvidence& shot) {
  return shot.margin_deg > 0 && shot.chance < narrow_chance;
}

/// Shots that one hand would have played with one error.
struct ShotGroup {
  std::string_view which;  ///< Follows "shots".
  std::vector<ShotEvidence> shots;
  Accuracy accuracy;

  bool reaches(double odds) const { return accuracy.log_odds >= std::log(odds); }
};

/// An honest player may be far better with a mouse than with a cue, and that must not look like help. A helper that
/// makes no traces shows most clearly in the shots that lack them.
ShotGroup most_telling_group(std::span<const ShotEvidence> shots) {
  ShotGroup worst;
  const auto consider = [&](std::string_view which, auto belongs) {
    std::vector<ShotEvidence> group = shots_where(shots, belongs);
    const Accuracy accuracy = accuracy_of(group);
    if (accuracy.windows == 0 || (worst.accuracy.windows > 0 && accuracy.log_odds <= worst.accuracy.log_odds)) return;
    worst = {which, std::move(group), accuracy};
  };
  const bool any_at_desk = std::ranges::any_of(shots, &ShotEvidence::at_desk);
  consider(any_at_desk ? " away from a desk" : "", [](const ShotEvidence& shot) { return !shot.at_desk; });
  consider(" at a desk", [](const ShotEvidence& shot) { return shot.at_desk; });
  const std::vector<ShotEvidence> bare =
      shots_where(shots, [](const auto& shot) { return shot.trace_due && !shot.traced; });
  if (const Accuracy accuracy = accuracy_of(bare);
      accuracy.log_odds > std::max(worst.accuracy.log_odds, std::log(suspect_odds))) {
    worst = {" in VR with no trace", bare, accuracy};
  }
  return worst;
}

bool margins_tell(std::size_t shots, const ShotGroup& group, const TraceTally& traces) {
  return shots >= least_shots_for_margins && group.reaches(traces.mostly_smooth() ? supported_odds : suspect_odds);
}

bool evidence_tells(std::size_t shots, const ShotGroup& group, const TraceTally& traces) {
  return margins_tell(shots, group, traces) || traces.mostly_lacking() || traces.often_repeated();
}

std::string odds_in_words(double log_odds) {
  const double powers = log_odds / std::numbers::ln10;
  if (powers < 0.3) return "A person explains these shots about as well as a program does, or better.";
  const double unit = std::pow(10, std::floor(powers));
  const std::string times =
      powers >= 6 ? "over a million" : fmt::format("about {:.0f}", unit * std::floor(std::pow(10, powers) / unit));
  return fmt::format("A program explains these shots {} times better than any person does.", times);
}

std::string error_in_words(const Accuracy& accuracy) {
  if (accuracy.error_deg < professional_deg / 3) {
    return fmt::format("The most likely error of aim is under a third of a top professional's {}°.", professional_deg);
  }
  return fmt::format("For one hand, the most likely error of aim is {:.3f}°, and a top professional's is {}°.",
                     accuracy.error_deg, professional_deg);
}

Observation margins_observed(const ShotGroup& group, bool against) {
  const Accuracy& accuracy = group.accuracy;
  if (accuracy.windows == 0)
    return {"Margins", "No shot so far has been made or nearly made, so there is nothing to measure."};
  const std::vector<ShotEvidence> narrow = shots_where(group.shots, is_narrow);
  double expected = 0;
  for (const ShotEvidence& shot : narrow)
    expected += shot.luck + (1 - shot.luck) * near_chance(shot.margin_deg, professional_deg);
  std::string words = fmt::format(
      "Narrow shots{}: {} of {}. The player made {} of those, and a top professional would make about {:.0f}. {} {}",
      group.which, narrow.size(), group.shots.size(), std::ranges::count_if(narrow, &ShotEvidence::made), expected,
      error_in_words(accuracy), odds_in_words(accuracy.log_odds));
  if (!against && group.reaches(suspect_odds)) words += " There are too few shots yet to rely on that.";
  if (against && accuracy.helped_share > 0.9) {
    words += " The best fit is a program that plays every shot.";
  } else if (against) {
    words += fmt::format(
        " The best fit is help on about {:.0f}% of the shots, for a hand with an error of {:.2f}°. Two people who "
        "share "
        "the account could look the same.",
        100 * accuracy.helped_share, accuracy.unhelped_error_deg);
  }
  if (group.shots.front().at_desk) {
    words +=
        " A mouse adds no error to a stroke, so a patient player at a desk can honestly beat a professional's hand.";
  }
  return {"Margins", words, against};
}

Observation presence_observed(const TraceTally& traces) {
  if (traces.due == 0) return {"Traces", "None of these shots was declared as played in VR, so no trace was due."};
  std::string words = fmt::format("Shots in VR that came with a trace of the stroke: {} of {}.",
                                  traces.due - traces.lacking, traces.due);
  if (traces.mostly_lacking()) {
    words += " The client sends one with every stroke, so most of these shots were not played with a tracked cue.";
  } else if (traces.lacking > 0) {
    words += " A few can be lost when a connection drops.";
  }
  return {"Traces", words, traces.mostly_lacking()};
}

Observation repeats_observed(const TraceTally& traces) {
  return {"Repeated strokes",
          fmt::format("Traces with the same shape as many others, whatever their direction and speed: {} of {}.{}",
                      traces.repeated, traces.traced,
                      traces.often_repeated() ? " An arm does not repeat itself so closely." : ""),
          traces.often_repeated()};
}

Observation smoothness_observed(const TraceTally& traces) {
  return {"Smoothness",
          fmt::format("Traces with under {} µm of noise along the cue: {} of {}.{}", least_tracked_roughness_um,
                      traces.smooth, traces.measured,
                      traces.mostly_smooth() ? " They look computed. A headset that filters heavily might do the same, "
                                               "so this only supports other evidence."
                                             : ""),
          traces.mostly_smooth()};
}

/// The seconds that this share of the shots took at most. There must be some shots.
double seconds_within(std::vector<ShotEvidence> shots, double share) {
  const auto at = shots.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(shots.size()));
  std::ranges::nth_element(shots, at, {}, &ShotEvidence::thought_ms);
  return static_cast<double>(at->thought_ms) / 1000;
}

Observation time_observed(std::span<const ShotEvidence> shots) {
  constexpr std::size_t enough = 10;
  constexpr double hasty_s = 3;
  const auto narrow = shots_where(shots, [](const ShotEvidence& shot) { return shot.made && is_narrow(shot); });
  const auto wide = shots_where(shots, [](const ShotEvidence& shot) { return shot.made && !is_narrow(shot); });
  if (narrow.size() < enough || wide.size() < enough) {
    return {"Time taken", "Too few narrow and wide shots have been made to compare the time that they took."};
  }
  const auto made = shots_where(shots, [](const ShotEvidence& shot) { return shot.made; });
  const double narrow_s = seconds_within(narrow, 0.5);
  const bool hasty = narrow_s < hasty_s;
  const bool even = seconds_within(made, 0.75) < 1.1 * seconds_within(made, 0.25);
  std::string words = fmt::format("A narrow shot that was made typically took {:.1f} s, and a wide one {:.1f} s.",
                                  narrow_s, seconds_within(wide, 0.5));
  if (hasty) words += " That is very little time in which to line up a narrow shot.";
  if (even) words += " The time hardly varies from shot to shot.";
  if (hasty || even) words += " Time alone never makes a player suspect.";
  return {"Time taken", words, hasty || even};
}

}  // namespace

bool is_suspect(std::span<const ShotEvidence> shots) {
  shots = recent_shots(shots);
  return evidence_tells(shots.size(), most_telling_group(shots), tally_traces(shots));
}

Assessment assess(std::span<const ShotEvidence> shots) {
  shots = recent_shots(shots);
  const ShotGroup group = most_telling_group(shots);
  const TraceTally traces = tally_traces(shots);
  Assessment found{
      .suspect = evidence_tells(shots.size(), group, traces),
      .observations = {margins_observed(group, margins_tell(shots.size(), group, traces)), presence_observed(traces)},
      .charts = {margins_chart(group.shots, group.accuracy.error_deg), odds_chart(group.shots, suspect_odds),
                 times_chart(shots)},
      .narrowest = shots_where(shots, [](const ShotEvidence& shot) { return shot.made; })};
  if (traces.traced > 0) found.observations.push_back(repeats_observed(traces));
  if (traces.measured > 0) found.observations.push_back(smoothness_observed(traces));
  found.observations.push_back(time_observed(shots));
  std::ranges::stable_sort(found.narrowest, {},
                           [](const ShotEvidence& shot) { return std::pair(shot.chance, shot.margin_deg); });
  found.narrowest.resize(std::min(found.narrowest.size(), shots_to_look_at));
  return found;
}

}  // namespace cuelock::analysis
