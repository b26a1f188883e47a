#include "editor/review/best_shot_search.hpp"

#include "analysis/review/best_shot.hpp"
#include "footage/checked_match.hpp"
#include "sim/input_error.hpp"

namespace cuelock::editor {
namespace {

QString chance_words(const char* subject, const std::optional<analysis::Odds>& counted, bool safety) {
  if (!counted) return {};
  const int good = safety ? counted->keeps + counted->passes : counted->keeps;
  return QString("%1 %2 in %3 of tries. ")
      .arg(subject, safety ? "is legal" : "keeps the table", text(analysis::percent(good, counted->trials())));
}

}  // namespace

BestShotSearch::BestShotSearch(MatchView& match, TableViewer& viewer, WhatIf& what_if)
    : match_(match), viewer_(viewer), what_if_(what_if) {
  connect(&match, &MatchView::currentChanged, this, &BestShotSearch::forget);
}

void BestShotSearch::forget() {
  task_.cancel();
  variation_.reset();
  words_ = chances_ = {};
  viewer_.suggest({});
  Q_EMIT changed();
}

void BestShotSearch::search() {
  if (!match_.atShot()) return;
  task_.start(
      [shown = match_.shown(), action = match_.current()](const os::Job& job) {
        std::optional<analysis::BestShot> best = analysis::best_shot(shown->review(), action, job.stop);
        if (!best && !job.stop.stop_requested()) throw InputError("today's rules cannot play on from this position");
        return best;
      },
      [this](const analysis::BestShot& best) { show(best); });
}

void BestShotSearch::show(const analysis::BestShot& best) {
  const CheckedMatch& shown = *match_.shown();
  const std::size_t action = match_.current();
  variation_ = best.variation;
  words_ = text(best.words);
  // A shot that did not mean to score is judged by whether it is legal, whether or not a safety was called.
  const std::optional<analysis::Odds>& played = best.played_odds;
  chances_ = chance_words("It", best.odds, best.odds && best.odds->safety) +
             chance_words("The shot as played", played, played && (played->safety || played->keeps == 0));
  if (variation_) viewer_.suggest(shown.playback(action, vary(shown.review(), action, *variation_).shot));
  Q_EMIT changed();
}

void BestShotSearch::load() {
  if (variation_) what_if_.take(*variation_);
}

}  // namespace cuelock::editor
