#pragma once

#include <deque>

#include "editor/design/plot.hpp"
#include "editor/fairplay/fair_play_rows.hpp"

namespace cuelock {
struct FairPlayCase;
struct Suspect;
namespace analysis {
struct Assessment;
}
}  // namespace cuelock

namespace cuelock::editor {

SuspectRow suspect_row(const Suspect& suspect);

/// One account's case in words and plots.
class CaseView : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::SuspectRow subject MEMBER subject_ NOTIFY changed)
  Q_PROPERTY(bool queued MEMBER queued_ NOTIFY changed)
  Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)
  Q_PROPERTY(QString scope MEMBER scope_ NOTIFY changed)
  Q_PROPERTY(int plotCount MEMBER plot_count_ NOTIFY changed)
  Q_PROPERTY(cuelock::editor::RowModel* observations READ observations CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* narrowest READ narrowest CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* reports READ reports CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* dismissals READ dismissals CONSTANT)

 public:
  void show(const FairPlayCase& held, const analysis::Assessment& assessment);
  /// The subject's account is then empty.
  void clear();

  RowModel* observations() { return &observations_; }
  RowModel* narrowest() { return &narrowest_; }
  RowModel* reports() { return &reports_; }
  RowModel* dismissals() { return &dismissals_; }
  Q_INVOKABLE cuelock::editor::Plot* plotAt(int index);

 Q_SIGNALS:
  void changed();

 private:
  void show_evidence(const analysis::Assessment& assessment);

  SuspectRow subject_;
  bool queued_ = false;
  QString summary_;
  QString scope_;
  int plot_count_ = 0;
  std::deque<Plot> plots_;  ///< It never shrinks, because views keep pointers into it.
  Rows<EvidenceRow> observations_;
  Rows<NarrowShotRow> narrowest_;
  Rows<ReportRow> reports_;
  Rows<EvidenceRow> dismissals_;
};

}  // namespace cuelock::editor
