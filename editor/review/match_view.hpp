#pragma once

#include <memory>
#include <optional>

#include "editor/review/review_rows.hpp"
#include "editor/shell/rows.hpp"

namespace cuelock::footage {
class CheckedMatch;
}

namespace cuelock::editor {

using footage::CheckedMatch;

/// The open match in words, and which of its actions is selected.
class MatchView : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(bool open READ open NOTIFY matchChanged)
  Q_PROPERTY(QString matchId MEMBER id_ NOTIFY matchChanged)
  Q_PROPERTY(QString players MEMBER players_ NOTIFY matchChanged)
  Q_PROPERTY(QString subtitle MEMBER subtitle_ NOTIFY matchChanged)
  Q_PROPERTY(QString verdict MEMBER verdict_ NOTIFY matchChanged)
  Q_PROPERTY(cuelock::editor::Tone verdictTone MEMBER verdict_tone_ NOTIFY matchChanged)
  Q_PROPERTY(QString verdictWords MEMBER verdict_words_ NOTIFY matchChanged)
  Q_PROPERTY(int openFlags MEMBER open_flags_ NOTIFY matchChanged)
  Q_PROPERTY(int desyncs MEMBER desyncs_ NOTIFY matchChanged)
  Q_PROPERTY(cuelock::editor::RowModel* actions READ actions CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* notes READ notes CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* facts READ facts CONSTANT)
  Q_PROPERTY(int current READ current WRITE select NOTIFY currentChanged)
  Q_PROPERTY(bool atShot READ atShot NOTIFY currentChanged)
  Q_PROPERTY(QString description MEMBER description_ NOTIFY currentChanged)
  Q_PROPERTY(QString requirement MEMBER requirement_ NOTIFY currentChanged)
  Q_PROPERTY(QString check MEMBER check_ NOTIFY currentChanged)
  Q_PROPERTY(QString hash MEMBER hash_ NOTIFY currentChanged)
  Q_PROPERTY(cuelock::editor::RowModel* currentNotes READ currentNotes CONSTANT)
  Q_PROPERTY(cuelock::editor::MatchScore scoreboard MEMBER scoreboard_ NOTIFY currentChanged)

 public:
  const std::shared_ptr<const CheckedMatch>& shown() const { return match_; }
  /// Null closes the match.
  void show(std::shared_ptr<const CheckedMatch> opened, std::optional<int> action);
  /// The same match, with more in it. The selection stays.
  void grow(std::shared_ptr<const CheckedMatch> grown);

  bool open() const { return match_ != nullptr; }
  /// -1 while there is no action.
  int current() const { return current_; }
  void select(int action);
  bool atShot() const;
  RowModel* actions() { return &actions_; }
  RowModel* notes() { return &notes_; }
  RowModel* facts() { return &facts_; }
  RowModel* currentNotes() { return &current_notes_; }

  /// To the next shot, or with -1 to the one before. False if there is none.
  Q_INVOKABLE bool stepShot(int direction);

 Q_SIGNALS:
  void matchChanged();
  void currentChanged();

 private:
  void describe_match();
  void describe_current();
  void list_notes();

  std::shared_ptr<const CheckedMatch> match_;
  int current_ = -1;
  QString id_;
  QString players_;
  QString subtitle_;
  QString verdict_;
  Tone verdict_tone_ = Tone::Neutral;
  QString verdict_words_;
  int open_flags_ = 0;
  int desyncs_ = 0;
  QString description_;
  QString requirement_;
  QString check_;
  QString hash_;
  MatchScore scoreboard_;
  Rows<ActionRow> actions_;
  Rows<NoteRow> notes_;
  Rows<NoteRow> current_notes_;
  Rows<LabelledValue> facts_;
};

}  // namespace cuelock::editor
