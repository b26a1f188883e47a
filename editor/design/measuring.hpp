#pragma once

#include "analysis/measure/figure_charts.hpp"
#include "editor/design/document.hpp"
#include "editor/design/plot.hpp"
#include "editor/task.hpp"

namespace cuelock::editor {

/// Plots of how the table plays, against another. While it is in view, they follow every edit.
class Measuring : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the designer.")
  Q_PROPERTY(bool active MEMBER active_ NOTIFY asked)
  Q_PROPERTY(int pocket MEMBER pocket_ NOTIFY asked)
  Q_PROPERTY(double speed MEMBER speed_ NOTIFY asked)
  Q_PROPERTY(int rival READ rival WRITE setRival NOTIFY asked)
  Q_PROPERTY(QStringList pockets MEMBER pockets_ NOTIFY measured)
  Q_PROPERTY(QStringList rivals READ rivals CONSTANT)
  Q_PROPERTY(QString summary MEMBER summary_ NOTIFY measured)
  Q_PROPERTY(cuelock::editor::Task* task READ task CONSTANT)

 public:
  explicit Measuring(Document& document);

  /// An index into `rivals`: none, the table as saved, a file that the user is asked for, and then the presets.
  int rival() const { return rival_; }
  void setRival(int rival);
  static QStringList rivals();
  Task* task() { return &task_; }

  /// The pocket's map, its widths, the cloth, the rival's map, and the two rebounds.
  Q_INVOKABLE cuelock::editor::Plot* plot(int index) { return &plots_.at(index); }

 Q_SIGNALS:
  void asked();
  void measured();

 private:
  void measure();

  Document& document_;
  bool active_ = false;
  int pocket_ = 0;
  double speed_ = 2;
  int rival_ = 1;
  QString rival_file_;
  QStringList pockets_;
  QString summary_;
  std::array<Plot, 6> plots_;
  Task map_task_;  ///< Apart, so that the map does not wait for the rest.
  Task task_;
};

}  // namespace cuelock::editor
