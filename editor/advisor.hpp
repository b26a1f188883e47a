#pragma once

#include "editor/task.hpp"
#include "editor/what_if_view.hpp"

namespace cuelock::analysis {
struct BestShot;
}  // namespace cuelock::analysis

namespace cuelock::editor {

/// Looks for the best shot in place of the selected one, and draws it beside that.
class Advisor : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::Task* task READ task CONSTANT)
  Q_PROPERTY(QString words MEMBER words_ NOTIFY changed)
  Q_PROPERTY(QString chances MEMBER chances_ NOTIFY changed)
  Q_PROPERTY(bool drawn READ drawn NOTIFY changed)
  Q_PROPERTY(QString ink READ ink CONSTANT)

 public:
  Advisor(MatchView& match, Theatre& theatre, WhatIf& what_if);

  Task* task() { return &task_; }
  bool drawn() const { return variation_.has_value(); }
  static QString ink() { return text(colour_text(Theatre::suggestion_colour)); }

  Q_INVOKABLE void search();
  /// Makes it the what-if, which must be active.
  Q_INVOKABLE void load();

 Q_SIGNALS:
  void changed();

 private:
  void forget();
  void show(const analysis::BestShot& best);

  MatchView& match_;
  Theatre& theatre_;
  WhatIf& what_if_;
  std::optional<analysis::Variation> variation_;
  QString words_;
  QString chances_;
  Task task_;
};

}  // namespace cuelock::editor
