#pragma once

#include "analysis/history/history.hpp"
#include "editor/design/document.hpp"
#include "editor/shot_view.hpp"
#include "editor/task.hpp"
#include "editor/theatre.hpp"

namespace cuelock::editor {

/// Plays stored matches again on the edited table, and shows any shot that changes over the one that was played.
class Retuning : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the designer.")
  Q_PROPERTY(QString place MEMBER place_ NOTIFY changed)
  Q_PROPERTY(bool stale READ stale NOTIFY changed)
  Q_PROPERTY(int chosen MEMBER chosen_ NOTIFY changed)
  Q_PROPERTY(QString remark MEMBER remark_ NOTIFY changed)
  Q_PROPERTY(cuelock::editor::Task* task READ task CONSTANT)
  Q_PROPERTY(cuelock::editor::Rows* totals READ totals CONSTANT)
  Q_PROPERTY(cuelock::editor::Rows* changes READ changes CONSTANT)
  Q_PROPERTY(cuelock::editor::ShotView* shot READ shot CONSTANT)

 public:
  Retuning(Document& document, Theatre& theatre);

  /// The matches to use, unless the user has chosen others.
  void suggest(const QString& place);
  /// Takes the stage, or leaves it.
  void set_active(bool active);

  /// Whether the table has been edited since the results.
  bool stale() const;
  Task* task() { return &task_; }
  Rows* totals() { return &totals_; }
  Rows* changes() { return &changes_; }
  ShotView* shot() { return &shot_; }

  Q_INVOKABLE void chooseMatches();
  Q_INVOKABLE void run();
  Q_INVOKABLE void choose(int change);

 Q_SIGNALS:
  void changed();

 private:
  struct Run {
    analysis::History history;
    Table table;
    analysis::HistoryReport report;
  };
  void list(const Run& run);

  Document& document_;
  Theatre& theatre_;
  bool active_ = false;
  bool place_chosen_ = false;
  QString place_;
  std::shared_ptr<const Run> run_;
  int chosen_ = -1;
  QString remark_;
  Rows totals_{{"label", "value"}};
  Rows changes_{{"where", "words", "serious"}};
  ShotView shot_;
  Task task_;
  Worker opener_{1};
};

}  // namespace cuelock::editor
