#include "editor/review/what_if.hpp"

#include "analysis/review/evidence.hpp"
#include "footage/checked_match.hpp"
#include "wording/action_words.hpp"

namespace cuelock::editor {

WhatIf::WhatIf(MatchView& match, TableViewer& viewer) : match_(match), viewer_(viewer) {
  connect(&match, &MatchView::currentChanged, this, &WhatIf::reset);
  connect(&controls_, &StrikeControls::edited, this,
          [this](const Strike& strike) { try_variation({variation_.balls, strike, variation_.conditions}); });
}

void WhatIf::setWanted(bool wanted) {
  if (std::exchange(wanted_, wanted) == wanted) return;
  show_played();
  if (active()) show_varied(variation_);
  Q_EMIT changed();
}

bool WhatIf::altered() const {
  return original_ && (variation_.conditions || variation_.balls != original_->balls ||
                       !same_numbers(variation_.strike, original_->strike));
}

void WhatIf::reset() {
  worker_.cancel();
  odds_ = {};
  list_odds();
  remark_.clear();
  show_played();
  if (original_) variation_ = *original_;
  controls_.centre_on(variation_.strike);
  if (active()) show_varied(variation_);
  Q_EMIT changed();
}

void WhatIf::take(const analysis::Variation& variation) {
  viewer_.playhead()->toContact(-1);
  show_varied(variation);
}

void WhatIf::show_played() {
  original_.reset();
  if (match_.current() < 0) return played_.clear();
  const CheckedMatch& shown = *match_.shown();
  const std::size_t action = match_.current();
  const analysis::ReplayedShot shot = shown.review().replay_shot(action);
  names_ = shot.names;
  if (shot.timeline) original_ = analysis::as_played(shown.review(), action);
  played_.show(shown.review().table(), shot,
               match_.atShot() ? std::optional(shown.review()[action].outcome.ruling) : std::nullopt,
               match_.atShot() ? analysis::ruling_evidence(shown.review(), action, shot) : "");
  viewer_.show(shown.playback(action, shot), played_.contact_times(), shown.stroke(action));
}

void WhatIf::try_variation(const analysis::Variation& wanted) {
  // A drag past the end of a slider, or across the pixel that a ball is on, changes nothing.
  const bool same = wanted.balls == variation_.balls && same_numbers(wanted.strike, variation_.strike);
  if (!same || !remark_.isEmpty()) return show_varied(wanted);
  if (original_) controls_.show(variation_.strike, original_->strike);
}

void WhatIf::show_varied(const analysis::Variation& wanted) {
  if (!active()) return;
  const CheckedMatch& shown = *match_.shown();
  const analysis::VariedShot result = vary(shown.review(), match_.current(), wanted);
  if (const std::optional<Strike>& strike = result.shot.strike) {
    variation_ = wanted;
    const bool raised = strike->elevation_deg > wanted.strike.elevation_deg + 1e-6;
    remark_ = raised
                  ? QString("The cue is raised to %1° to clear a rail or a ball.").arg(strike->elevation_deg, 0, 'f', 2)
                  : "";
    if (wanted.conditions)
      remark_ = ("The ball that is struck, and any call, are now the best shot's. " + remark_).trimmed();
    names_ = result.shot.names;
    const analysis::Review& review = shown.review();
    varied_.show(review.table(), result.shot, result.ruling,
                 result.ruling ? wording::ruling_words(analysis::context_of(review), review[match_.current()].action,
                                                       *result.ruling)
                               : "");
    viewer_.vary(shown.playback(match_.current(), result.shot), varied_.contact_times());
    count_odds();
  } else {
    remark_ = "Not there: " + text(result.shot.fault) + ".";
  }
  if (original_) controls_.show(variation_.strike, original_->strike);
  Q_EMIT changed();
}

void WhatIf::moveBall(int ball, double x, double y) {
  if (!active() || ball < 0 || ball >= std::ssize(names_)) return;
  const double height = viewer_.playback()->ball(ball, -1).position.z;
  const std::optional<Vec2> place = scene::meet_level(viewer_.rig()->ray_through(x, y), height);
  if (!place) return;
  analysis::Variation wanted = variation_;
  wanted.balls[names_[ball]] = place_at(*place);
  viewer_.playhead()->toContact(-1);
  try_variation(wanted);
}

void WhatIf::aimAt(double x, double y) {
  if (!active()) return;
  const Vec3 struck = viewer_.playback()->ball(viewer_.playback()->struck(), -1).position;
  if (const std::optional<Vec2> place = scene::meet_level(viewer_.rig()->ray_through(x, y), struck.z)) {
    controls_.aim(*place - plan(struck));
  }
}

void WhatIf::count_odds() {
  if (!original_) return;
  worker_.run(
      [shown = match_.shown(), action = match_.current(), original = *original_, variation = variation_,
       known = odds_[0], altered = altered()] {
        const std::optional<analysis::Odds> first = known ? known : analysis::odds(shown->review(), action, original);
        return std::array{first, altered ? analysis::odds(shown->review(), action, variation) : std::nullopt};
      },
      [this](const std::array<std::optional<analysis::Odds>, 2>& counted) {
        odds_ = counted;
        list_odds();
      },
      [this](const QString& message) {
        remark_ = message;
        Q_EMIT changed();
      });
  odds_[1].reset();
  list_odds();
}

void WhatIf::list_odds() {
  std::vector<OddsRow> rows;
  for (std::size_t which = 0; which < (altered() ? 2 : 1); ++which) {
    const char* label = which == 0 ? "As played" : "What if";
    const std::optional<analysis::Odds>& counted = odds_[which];
    if (!counted) {
      rows.push_back({label, worker_.busy() ? "counting…" : "cannot be judged"});
      continue;
    }
    const double total = counted->trials();
    rows.push_back({label,
                    text(analysis::percent(counted->successes(), counted->trials()) +
                         (counted->safety ? " are legal" : " succeed")),
                    text(analysis::odds_words(*counted)), counted->keeps / total, counted->passes / total,
                    counted->fouls / total});
  }
  odds_rows_.assign(rows);
}

}  // namespace cuelock::editor
