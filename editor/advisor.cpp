#include "editor/advisor.hpp"

#include "analysis/review/best_shot.hpp"
#include "editor/records/case.hpp"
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

Advisor::Advisor(MatchView& match, Theatre& theatre, WhatIf& what_if)
    : match_(match), theatre_(theatre), what_if_(what_if) {
  connect(&match, &MatchView::currentChanged, this, &Advisor::forget);
}

void Advisor::forget() {
  task_.cancel();
  variation_.reset();
  words_ = chances_ = {};
  theatre_.suggest({});
  Q_EMIT changed();
}

void Advisor::search() {
  if (!match_.atShot()) return;
  task_.start(
      [shown = match_.shown(), action = match_.current()](const os::Job& job) {
        std::optional<analysis::BestShot> best = analysis::best_shot(shown->review(), action, job.stop);
        if (!best && !job.stop.stop_requested()) throw InputError("today's rules cannot play on from this position");
        return best;
      },
      [this](const analysis::BestShot& best) { show(best); });
}

void Advisor::show(const analysis::BestShot& best) {
  const Case& shown = *match_.shown();
  const std::size_t action = match_.current();
  variation_ = best.variation;
  words_ = text(best.words);
  // A shot that did not mean to score is judged by whether it is legal, whether or not a safety was called.
  const std::optional<analysis::Odds>& played = best.played_odds;
  chances_ = chance_words("It", best.odds, best.odds && best.odds->safety) +
             chance_words("The shot as played", played, played && (played->safety || played->keeps == 0));
  if (variation_) theatre_.suggest(shown.playback(action, vary(shown.review(), action, *variation_).shot));
  Q_EMIT changed();
}

void Advisor::load() {
  if (variation_) what_if_.take(*variation_);
}

}  // namespace cuelock::editor
