#pragma once

#include <QVariantMap>
#include <memory>

#include "editor/rows.hpp"

namespace cuelock::editor {

class Case;

/// The open match in words, and which of its actions is selected.
class MatchView : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(bool open READ open NOTIFY caseChanged)
  Q_PROPERTY(QString matchId MEMBER id_ NOTIFY caseChanged)
  Q_PROPERTY(QString players MEMBER players_ NOTIFY caseChanged)
  Q_PROPERTY(QString subtitle MEMBER subtitle_ NOTIFY caseChanged)
  Q_PROPERTY(QString verdict MEMBER verdict_ NOTIFY caseChanged)
  Q_PROPERTY(QString verdictTone MEMBER verdict_tone_ NOTIFY caseChanged)
  Q_PROPERTY(QString verdictWords MEMBER verdict_words_ NOTIFY caseChanged)
  Q_PROPERTY(int openFlags MEMBER open_flags_ NOTIFY caseChanged)
  Q_PROPERTY(int desyncs MEMBER desyncs_ NOTIFY caseChanged)
  Q_PROPERTY(cuelock::editor::Rows* actions READ actions CONSTANT)
  Q_PROPERTY(cuelock::editor::Rows* notes READ notes CONSTANT)
  Q_PROPERTY(cuelock::editor::Rows* facts READ facts CONSTANT)
  Q_PROPERTY(int current READ current WRITE select NOTIFY currentChanged)
  Q_PROPERTY(bool atShot READ atShot NOTIFY currentChanged)
  Q_PROPERTY(QString deed MEMBER deed_ NOTIFY currentChanged)
  Q_PROPERTY(QString requirement MEMBER requirement_ NOTIFY currentChanged)
  Q_PROPERTY(QString check MEMBER check_ NOTIFY currentChanged)
  Q_PROPERTY(QString hash MEMBER hash_ NOTIFY currentChanged)
  Q_PROPERTY(cuelock::editor::Rows* currentNotes READ currentNotes CONSTANT)
  Q_PROPERTY(QVariantMap scoreboard MEMBER scoreboard_ NOTIFY currentChanged)

 public:
  const std::shared_ptr<const Case>& shown() const { return case_; }
  /// Null closes it.
  void show(std::shared_ptr<const Case> opened, std::optional<int> action);
  /// The same match, with more in it. The selection stays.
  void grow(std::shared_ptr<const Case> grown);

  bool open() const { return case_ != nullptr; }
  /// -1 while there is no action.
  int current() const { return current_; }
  void select(int action);
  bool atShot() const;
  Rows* actions() { return &actions_; }
  Rows* notes() { return &notes_; }
  Rows* facts() { return &facts_; }
  Rows* currentNotes() { return &current_notes_; }

  /// To the next shot, or with -1 to the one before. False if there is none.
  Q_INVOKABLE bool stepShot(int direction);

 Q_SIGNALS:
  void caseChanged();
  void currentChanged();

 private:
  void describe_case();
  void describe_current();
  void list_notes();

  std::shared_ptr<const Case> case_;
  int current_ = -1;
  QString id_;
  QString players_;
  QString subtitle_;
  QString verdict_;
  QString verdict_tone_;
  QString verdict_words_;
  int open_flags_ = 0;
  int desyncs_ = 0;
  QString deed_;
  QString requirement_;
  QString check_;
  QString hash_;
  QVariantMap scoreboard_;
  Rows actions_{{"deed", "outcome", "tone", "shot", "check", "marks"}};
  Rows notes_{{"seq", "heading", "body", "time", "tone"}};
  Rows current_notes_{{"seq", "heading", "body", "time", "tone"}};
  Rows facts_{{"label", "value"}};
};

}  // namespace cuelock::editor
