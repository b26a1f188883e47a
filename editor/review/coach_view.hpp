#pragma once

#include "editor/review/match_view.hpp"
#include "editor/shell/task.hpp"

namespace cuelock::analysis {
struct CoachedMatch;
}

namespace cuelock::editor {

/// What the coach makes of the open match, and of the selected shot.
class CoachView : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::Task* task READ task CONSTANT)
  Q_PROPERTY(bool wanted MEMBER wanted_ WRITE setWanted NOTIFY changed)
  Q_PROPERTY(QString graph MEMBER graph_ NOTIFY changed)
  Q_PROPERTY(QString key READ key CONSTANT)
  Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
  Q_PROPERTY(QString diagram MEMBER diagram_ NOTIFY changed)
  Q_PROPERTY(cuelock::editor::RowModel* players READ players CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* remarks READ remarks CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* faults READ faults CONSTANT)

 public:
  explicit CoachView(MatchView& match);

  Task* task() { return &task_; }
  /// It works only while it is wanted.
  void setWanted(bool wanted);
  static QString key();
  RowModel* players() { return &players_; }
  RowModel* remarks() { return &remarks_; }
  RowModel* faults() { return &faults_; }

  /// Selects the shot at that share of the graph's width.
  Q_INVOKABLE void pick(double share);

 Q_SIGNALS:
  void changed();

 private:
  void follow_match();
  void describe_match();
  void describe_shot();

  MatchView& match_;
  bool wanted_ = false;
  std::shared_ptr<const CheckedMatch> asked_about_;
  std::shared_ptr<const analysis::CoachedMatch> coached_;
  QString graph_;  ///< SVG, as is the diagram.
  QString title_;
  QString diagram_;
  Rows<LabelledValue> players_;
  Rows<LabelledValue> remarks_;
  Rows<NoteRow> faults_;
  Task task_;
};

}  // namespace cuelock::editor
