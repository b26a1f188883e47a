#include "editor/fairplay/case_view.hpp"

#include "analysis/fairplay/assessment.hpp"
#include "sim/math/hex.hpp"
#include "wording/fair_play_words.hpp"

namespace cuelock::editor {
namespace {

ReportRow report_row(const PlayerReport& report) {
  return {text(wording::shown_name(report.reporter)), text(report.reason + wording::reported_talk_words(report.talk)),
          local_time(report.time_ms) + (report.dismissed ? " · dismissed" : ""),
          report.dismissed ? Tone::Neutral : Tone::Caution, static_cast<double>(report.match)};
}

}  // namespace

SuspectRow suspect_row(const Suspect& suspect) {
  SuspectRow row{.account = text(hex(suspect.player.account)), .name = text(wording::shown_name(suspect.player))};
  if (!suspect.since_ms) return row;
  row.badge = suspect.flagged_ms ? "Flagged" : "Reported";
  row.tone = suspect.flagged_ms ? Tone::Bad : Tone::Caution;
  row.why = text(wording::suspicion_words(suspect));
  row.since = "Since " + local_time(*suspect.since_ms);
  return row;
}

void CaseView::show(const FairPlayCase& held, const analysis::Assessment& assessment) {
  subject_ = suspect_row(held.standing);
  queued_ = held.standing.since_ms.has_value();
  summary_ = text(wording::case_words(held, assessment.suspect));
  scope_ = text(wording::evidence_scope_words(held));
  show_evidence(assessment);

  std::vector<ReportRow> filed;
  filed.reserve(held.reports.size());
  for (const PlayerReport& report : held.reports) filed.push_back(report_row(report));
  reports_.assign(std::move(filed));

  std::vector<EvidenceRow> dismissed;
  if (const std::optional<Dismissal>& last = held.dismissal) {
    dismissed.push_back(
        {"Referee " + text(hex(last->referee)).left(8), text(last->reason), local_time(last->time_ms), Tone::Good});
  }
  dismissals_.assign(std::move(dismissed));
  Q_EMIT changed();
}

void CaseView::show_evidence(const analysis::Assessment& assessment) {
  std::vector<EvidenceRow> observed;
  observed.reserve(assessment.observations.size());
  for (const analysis::Observation& seen : assessment.observations) {
    observed.push_back({text(seen.heading) + (seen.against ? ": against the player" : ""), text(seen.words), "",
                        seen.against ? Tone::Bad : Tone::Neutral});
  }
  observations_.assign(std::move(observed));

  std::vector<NarrowShotRow> shots;
  shots.reserve(assessment.narrowest.size());
  for (const ShotEvidence& shot : assessment.narrowest) {
    shots.push_back({QString("Match %1, action %2").arg(shot.match).arg(shot.seq), text(wording::margin_words(shot)),
                     static_cast<double>(shot.match), static_cast<int>(shot.seq)});
  }
  narrowest_.assign(std::move(shots));

  // A parent keeps QML from taking a plot for its own.
  while (plots_.size() < assessment.charts.size()) plots_.emplace_back().setParent(this);
  for (std::size_t index = 0; index < assessment.charts.size(); ++index) plots_[index].set(assessment.charts[index]);
  plot_count_ = static_cast<int>(assessment.charts.size());
}

void CaseView::clear() {
  subject_ = {};
  queued_ = false;
  summary_ = scope_ = {};
  show_evidence({});
  reports_.assign({});
  dismissals_.assign({});
  Q_EMIT changed();
}

Plot* CaseView::plotAt(int index) {
  return index >= 0 && std::cmp_less(index, plots_.size()) ? &plots_[static_cast<std::size_t>(index)] : nullptr;
}

}  // namespace cuelock::editor
