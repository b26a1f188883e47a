#pragma once

#include "analysis/review/what_if.hpp"
#include "editor/review/match_view.hpp"
#include "editor/review/shot_view.hpp"
#include "editor/review/strike_controls.hpp"
#include "editor/review/table_viewer.hpp"
#include "editor/shell/worker.hpp"

namespace cuelock::editor {

/// Shows the selected action as it was played or, while a what-if is active, as the user varies it.
class WhatIf : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(bool wanted READ wanted WRITE setWanted NOTIFY changed)
  Q_PROPERTY(bool active READ active NOTIFY changed)
  Q_PROPERTY(bool altered READ altered NOTIFY changed)
  Q_PROPERTY(QString remark MEMBER remark_ NOTIFY changed)
  Q_PROPERTY(cuelock::editor::ShotView* played READ played CONSTANT)
  Q_PROPERTY(cuelock::editor::ShotView* varied READ varied CONSTANT)
  Q_PROPERTY(cuelock::editor::StrikeControls* controls READ controls CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* odds READ oddsRows CONSTANT)

 public:
  WhatIf(MatchView& match, TableViewer& viewer);

  bool wanted() const { return wanted_; }
  void setWanted(bool wanted);
  bool active() const { return wanted_ && original_.has_value(); }
  bool altered() const;
  /// Does nothing unless it is active.
  void take(const analysis::Variation& variation);
  ShotView* played() { return &played_; }
  ShotView* varied() { return &varied_; }
  StrikeControls* controls() { return &controls_; }
  RowModel* oddsRows() { return &odds_rows_; }

  /// Both take a pixel of the view. A ball goes no further than the last place where it fits.
  Q_INVOKABLE void moveBall(int ball, double x, double y);
  Q_INVOKABLE void aimAt(double x, double y);
  Q_INVOKABLE void reset();

 Q_SIGNALS:
  void changed();

 private:
  void show_played();
  void try_variation(const analysis::Variation& wanted);
  void show_varied(const analysis::Variation& wanted);
  void count_odds();
  void list_odds();

  MatchView& match_;
  TableViewer& viewer_;
  bool wanted_ = false;
  std::optional<analysis::Variation> original_;  ///< Empty unless the selected action is a shot that can be simulated.
  analysis::Variation variation_;
  std::vector<std::string> names_;
  std::array<std::optional<analysis::Odds>, 2> odds_;  ///< As played, and as varied.
  QString remark_;
  ShotView played_;
  ShotView varied_;
  StrikeControls controls_;
  Rows<OddsRow> odds_rows_;
  Worker worker_{1};
};

}  // namespace cuelock::editor
