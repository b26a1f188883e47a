#pragma once

#include "analysis/measure/figure_charts.hpp"
#include "editor/design/document.hpp"
#include "editor/design/plot.hpp"
#include "editor/shell/task.hpp"

namespace cuelock::editor {

/// Plots of how the table plays, against another. While it is in view, they follow every edit.
class Measuring : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the designer.")
  Q_PROPERTY(int pocket MEMBER pocket_ NOTIFY settingsChanged)
  Q_PROPERTY(double speed MEMBER speed_ NOTIFY settingsChanged)
  Q_PROPERTY(int comparison READ comparison WRITE setComparison NOTIFY settingsChanged)
  Q_PROPERTY(QStringList pockets MEMBER pockets_ NOTIFY measured)
  Q_PROPERTY(QStringList comparisons READ comparisons CONSTANT)
  Q_PROPERTY(QString summary MEMBER summary_ NOTIFY measured)
  Q_PROPERTY(cuelock::editor::Task* task READ task CONSTANT)

 public:
  explicit Measuring(Document& document);

  /// Nothing is measured while the page is hidden.
  void set_active(bool active);

  /// An index into `comparisons`: none, the table as saved, a file that the user chooses, and then the
  /// presets.
  int comparison() const { return comparison_; }
  void setComparison(int comparison);
  static QStringList comparisons();
  Task* task() { return &task_; }

  /// The pocket's map, its widths, the cloth, the other table's map, and the two rebounds.
  Q_INVOKABLE cuelock::editor::Plot* plot(int index) { return &plots_.at(index); }

 Q_SIGNALS:
  void settingsChanged();
  void measured();

 private:
  void measure();

  Document& document_;
  bool active_ = false;
  int pocket_ = 0;
  double speed_ = 2;
  int comparison_ = 1;
  QString comparison_file_;
  QStringList pockets_;
  QString summary_;
  std::array<Plot, 6> plots_;
  Task map_task_;  ///< Separate, so that the map is drawn without waiting for the other plots.
  Task task_;
};

}  // namespace cuelock::editor
