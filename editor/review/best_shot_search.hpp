#pragma once

#include "editor/review/what_if.hpp"
#include "editor/shell/task.hpp"

namespace cuelock::analysis {
struct BestShot;
}  // namespace cuelock::analysis

namespace cuelock::editor {

/// Searches for the best shot from the start of the selected one, and draws its paths on the table.
class BestShotSearch : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::Task* task READ task CONSTANT)
  Q_PROPERTY(QString words MEMBER words_ NOTIFY changed)
  Q_PROPERTY(QString chances MEMBER chances_ NOTIFY changed)
  Q_PROPERTY(bool drawn READ drawn NOTIFY changed)
  Q_PROPERTY(QString pathColour READ pathColour CONSTANT)

 public:
  BestShotSearch(MatchView& match, TableViewer& viewer, WhatIf& what_if);

  Task* task() { return &task_; }
  bool drawn() const { return variation_.has_value(); }
  static QString pathColour() { return text(colour_text(TableViewer::suggestion_colour)); }

  Q_INVOKABLE void search();
  /// Puts the shot that was found into the what-if, which must be active.
  Q_INVOKABLE void load();

 Q_SIGNALS:
  void changed();

 private:
  void forget();
  void show(const analysis::BestShot& best);

  MatchView& match_;
  TableViewer& viewer_;
  WhatIf& what_if_;
  std::optional<analysis::Variation> variation_;
  QString words_;
  QString chances_;
  Task task_;
};

}  // namespace cuelock::editor
