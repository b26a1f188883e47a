#pragma once

#include "analysis/review/what_if.hpp"
#include "editor/dials.hpp"
#include "editor/match_view.hpp"
#include "editor/shot_view.hpp"
#include "editor/theatre.hpp"
#include "editor/worker.hpp"

namespace cuelock::editor {

/// Stages the selected action: as it was played or, while it is active, as the user varies it.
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
  Q_PROPERTY(cuelock::editor::Dials* dials READ dials CONSTANT)
  Q_PROPERTY(cuelock::editor::Rows* odds READ oddsRows CONSTANT)

 public:
  WhatIf(MatchView& match, Theatre& theatre);

  bool wanted() const { return wanted_; }
  void setWanted(bool wanted);
  bool active() const { return wanted_ && original_.has_value(); }
  bool altered() const;
  /// Does nothing unless it is active.
  void take(const analysis::Variation& variation);
  ShotView* played() { return &played_; }
  ShotView* varied() { return &varied_; }
  Dials* dials() { return &dials_; }
  Rows* oddsRows() { return &odds_rows_; }

  /// Both take a pixel of the view. A ball goes no further than the last place where it fits.
  Q_INVOKABLE void moveBall(int ball, double x, double y);
  Q_INVOKABLE void aimAt(double x, double y);
  Q_INVOKABLE void reset();

 Q_SIGNALS:
  void changed();

 private:
  void stage_played();
  void stage_varied(const analysis::Variation& wanted);
  void count_odds();
  void list_odds();

  MatchView& match_;
  Theatre& theatre_;
  bool wanted_ = false;
  std::optional<analysis::Variation> original_;  ///< Empty unless the selected action is a shot that can be simulated.
  analysis::Variation variation_;
  std::vector<std::string> names_;
  std::array<std::optional<analysis::Odds>, 2> odds_;  ///< As played, and as varied.
  QString remark_;
  ShotView played_;
  ShotView varied_;
  Dials dials_;
  Rows odds_rows_{{"label", "headline", "words", "keeps", "passes", "fouls"}};
  Worker worker_{1};
};

}  // namespace cuelock::editor
