#pragma once

#include "analysis/fit/table_fit.hpp"
#include "editor/design/design_rows.hpp"
#include "editor/design/plan_view.hpp"
#include "editor/shell/rows.hpp"
#include "editor/shell/task.hpp"

namespace cuelock::editor {

/// Fits the table's constants to tracked shots, and applies them.
class Fitting : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the designer.")
  Q_PROPERTY(QString file MEMBER file_ NOTIFY changed)
  Q_PROPERTY(bool holdBack MEMBER hold_back_ NOTIFY changed)
  Q_PROPERTY(bool applicable READ applicable NOTIFY changed)
  Q_PROPERTY(int chosen MEMBER chosen_ NOTIFY changed)
  Q_PROPERTY(cuelock::editor::Task* task READ task CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* results READ results CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* shots READ shots CONSTANT)

 public:
  explicit Fitting(Document& document);

  /// Null if none is chosen.
  const analysis::FittedShot* shown() const;
  bool applicable() const { return !(with_constants() == document_.design()); }
  Task* task() { return &task_; }
  RowModel* results() { return &results_; }
  RowModel* shots() { return &shots_; }

  Q_INVOKABLE void chooseTracks();
  Q_INVOKABLE void run();
  /// As one edit. Whatever else has been edited since stays.
  Q_INVOKABLE void apply() { document_.edit(with_constants(), "the fitted constants"); }

 Q_SIGNALS:
  void changed();

 private:
  TableDesign with_constants() const;
  void list(const analysis::TableFit& fit, const analysis::TableFit& before);

  Document& document_;
  QString file_;
  bool hold_back_ = true;
  std::optional<analysis::TableFit> fit_;
  int chosen_ = -1;
  Rows<LabelledValue> results_;
  Rows<FindingRow> shots_;
  Task task_;
};

/// The plan with a shot as it was measured, in dots, over its fit.
class FitPlan : public cuelock::editor::PlanView {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(cuelock::editor::Fitting* fitting READ fitting WRITE setFitting NOTIFY fittingChanged)

 public:
  Fitting* fitting() const { return fitting_; }
  void setFitting(Fitting* fitting);

 Q_SIGNALS:
  void fittingChanged();

 protected:
  void paint_over(QPainter& painter) override;

 private:
  Fitting* fitting_ = nullptr;
};

}  // namespace cuelock::editor
