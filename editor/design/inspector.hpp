#pragma once

#include "analysis/lab/contacts.hpp"
#include "editor/design/plot.hpp"
#include "editor/review/review_rows.hpp"
#include "editor/review/table_viewer.hpp"
#include "editor/shell/rows.hpp"

namespace cuelock::editor {

/// The lab's readings: one ball at the playhead's time, in numbers and arrows; the contacts; energy and momentum.
class Inspector : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the designer.")
  Q_PROPERTY(int ball READ ball WRITE setBall NOTIFY changed)
  Q_PROPERTY(cuelock::editor::RowModel* readings READ readings CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* contacts READ contacts CONSTANT)
  Q_PROPERTY(cuelock::editor::Plot* energy READ energy CONSTANT)
  Q_PROPERTY(cuelock::editor::Plot* momentum READ momentum CONSTANT)

 public:
  explicit Inspector(TableViewer& viewer);

  /// The shot must stay until the next call. Null shows nothing.
  void show(const analysis::LabShot* shot);
  std::vector<double> contact_times() const;

  int ball() const { return ball_; }
  void setBall(int ball);
  RowModel* readings() { return &readings_; }
  RowModel* contacts() { return &contact_rows_; }
  Plot* energy() { return &energy_; }
  Plot* momentum() { return &momentum_; }

 Q_SIGNALS:
  void changed();

 private:
  void clear();
  void plot_totals();
  void read();

  TableViewer& viewer_;
  const analysis::LabShot* shot_ = nullptr;
  int ball_ = 0;
  std::vector<analysis::LabContact> contacts_;
  Rows<LabelledValue> readings_;
  Rows<ContactRow> contact_rows_;
  Plot energy_;
  Plot momentum_;
};

}  // namespace cuelock::editor
