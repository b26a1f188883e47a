#include "editor/design/history_comparison.hpp"

#include <QFileInfo>
#include <QLocale>

#include "analysis/history/history_words.hpp"
#include "editor/review/records/open_source.hpp"
#include "editor/shell/file_dialogs.hpp"
#include "footage/checked_match.hpp"
#include "sim/input_error.hpp"

namespace cuelock::editor {
namespace {

QString as_paragraphs(const std::vector<std::string>& sentences) {
  QStringList all;
  for (const std::string& sentence : sentences) all.push_back(text(sentence));
  return all.join("\n\n");
}

}  // namespace

HistoryComparison::HistoryComparison(Document& document, TableViewer& viewer) : document_(document), viewer_(viewer) {
  connect(&document, &Document::changed, this, &HistoryComparison::changed);
}

void HistoryComparison::suggest(const QString& location) {
  if (!location_chosen_) location_ = location;
  Q_EMIT changed();
}

void HistoryComparison::set_active(bool active) {
  active_ = active;
  choose(chosen_);
}

bool HistoryComparison::stale() const {
  return run_ && table_hash(run_->table.spec()) != table_hash(document_.design().spec);
}

void HistoryComparison::chooseMatches() {
  choose_file_to_open(QFileInfo(location_).path(), "Databases and replays (*.db *.sqlite *.json)",
                      [this](const QString& path) {
                        location_ = path;
                        location_chosen_ = true;
                        Q_EMIT changed();
                        run();
                      });
}

void HistoryComparison::run() {
  if (location_.isEmpty()) return chooseMatches();
  // If this run fails, the last one's report must not stand under the name of the new file.
  run_.reset();
  findings_ = basis_ = listed_ = "";
  pots_.assign({});
  changes_.assign({});
  choose(-1);
  task_.start(
      [location = location_.toStdString(),
       table = document_.table()](const os::Job& job) -> std::optional<std::shared_ptr<const Run>> {
        const analysis::History history = stored_history(location);
        std::optional<analysis::HistoryReport> report = analysis::replay_history(history, table, {}, job);
        if (!report) return std::nullopt;
        return std::make_shared<Run>(history, table, *std::move(report));
      },
      [this](const std::shared_ptr<const Run>& done) {
        run_ = done;
        list(*done);
        choose(done->report.changes.empty() ? -1 : 0);
      });
}

void HistoryComparison::list(const Run& run) {
  const analysis::HistoryTotals& totals = run.report.totals;
  const analysis::HistoryWords words = analysis::history_words(run.report, document_.unit());
  findings_ = as_paragraphs(words.findings);
  basis_ = as_paragraphs(words.basis);
  const std::int64_t to_list = totals.changed + totals.unfit;
  listed_ = std::ssize(run.report.changes) < to_list
                ? QString("The %1 gravest of the %2 shots that change.").arg(run.report.changes.size()).arg(to_list)
                : "";

  std::vector<PotGroupRow> pots;
  for (const analysis::PotGroup& group : analysis::pot_groups(run.report.effects)) {
    if (totals.changed == 0) break;
    const analysis::Tally& tally = group.tally;
    pots.push_back({text(group.name),
                    {QString::number(tally.before), QString::number(tally.lost), QString::number(tally.gained),
                     text(analysis::tally_summary(tally))},
                    group.is_part()});
  }
  pots_.assign(pots);

  std::vector<FindingRow> changes;
  changes.reserve(run.report.changes.size());
  for (const analysis::ShotChange& change : run.report.changes) {
    changes.push_back({QString("Match %1, action %2").arg(change.match).arg(change.action),
                       as_sentence(analysis::change_words(change)), change.pots_change() || change.foul_changes()});
  }
  changes_.assign(changes);
}

void HistoryComparison::choose(int change) {
  chosen_ = change;
  remark_.clear();
  opener_.cancel();
  shot_.clear();
  Q_EMIT changed();
  if (!active_) return;
  const bool listed = run_ && change >= 0 && change < std::ssize(run_->report.changes);
  viewer_.set_table(listed ? run_->table : document_.table(), document_.design().look);
  if (!listed) return;
  opener_.run(
      [run = run_, change] {
        const analysis::ShotChange& wanted = run->report.changes[change];
        std::optional<Replay> replay = run->history.open()(wanted.match);
        if (!replay) throw InputError("that match is no longer there");
        const analysis::Review review(*std::move(replay));
        if (wanted.action >= review.size() || review.shoot(wanted.action) == nullptr)
          throw InputError("that match has changed");
        return std::pair{review.table(), analysis::overlay_shot(review, wanted.action, run->table)};
      },
      [this](const std::pair<Table, analysis::ShotOverlay>& opened) {
        const auto& [recorded_table, overlay] = opened;
        shot_.show(run_->table, overlay.edited, {}, "");
        viewer_.show(footage::playback_of(recorded_table, overlay.recorded), {});
        viewer_.vary(footage::playback_of(run_->table, overlay.edited), shot_.contact_times());
        viewer_.playhead()->toContact(-1);
      },
      [this](const QString& message) {
        remark_ = message;
        Q_EMIT changed();
      });
}

}  // namespace cuelock::editor
