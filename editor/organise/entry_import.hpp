#pragma once

#include "editor/organise/matched_list.hpp"
#include "editor/organise/tournament_actions.hpp"
#include "editor/shell/choice_row.hpp"
#include "editor/shell/rows.hpp"

namespace cuelock::editor {

/// A row of a list. The first of its choices is to skip it, and the others are accounts.
struct ImportRow {
  Q_GADGET
  QML_VALUE_TYPE(importRow)
  Q_PROPERTY(int number MEMBER number CONSTANT)
  Q_PROPERTY(QString line MEMBER line CONSTANT)
  Q_PROPERTY(cuelock::editor::ChoiceRow account MEMBER account CONSTANT)
  Q_PROPERTY(QString details MEMBER details CONSTANT)
  Q_PROPERTY(QString verdict MEMBER verdict CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone CONSTANT)

 public:
  int number = 0;
  QString line;
  ChoiceRow account;  ///< Its label is the name as the list has it.
  QString details;
  QString verdict;
  Tone tone = Tone::Neutral;
  bool operator==(const ImportRow&) const = default;
};

/// Enters players by name, once the organiser has seen which account each name means. A near miss is never entered
/// unless it has been picked.
class EntryImport : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::RowModel* rows READ rows CONSTANT)
  Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)
  Q_PROPERTY(QString ignored MEMBER ignored_ NOTIFY changed)
  Q_PROPERTY(int chosen MEMBER chosen_ NOTIFY changed)
  Q_PROPERTY(bool ready MEMBER ready_ NOTIFY changed)
  Q_PROPERTY(bool onlyDoubts MEMBER only_doubts_ WRITE show_only_doubts NOTIFY changed)

 public:
  EntryImport(Arranger& arranger, TournamentActions& actions) : arranger_(arranger), actions_(actions) {}

  RowModel* rows() { return &rows_; }
  void show_only_doubts(bool only);

  Q_INVOKABLE void chooseFile();
  /// Enters that player if there is no doubt who it is, and otherwise offers the near misses.
  Q_INVOKABLE void enterTyped(const QString& name);
  Q_INVOKABLE void pick(int number, int choice);
  Q_INVOKABLE void submit();

 Q_SIGNALS:
  void changed();
  void begun();

 private:
  struct Candidate {
    analysis::EntryRow row;
    bool sure = false;
    std::vector<PlayerTag> accounts;
    int choice = 0;

    const PlayerTag* picked() const { return choice > 0 ? &accounts[choice - 1] : nullptr; }
  };

  void begin(const MatchedList& matched);
  ImportRow row_of(const Candidate& candidate, bool repeated) const;
  void list_rows();

  Arranger& arranger_;
  TournamentActions& actions_;
  std::vector<Candidate> candidates_;
  QString summary_;
  QString ignored_;
  int chosen_ = 0;
  bool ready_ = false;
  bool only_doubts_ = false;
  Rows<ImportRow> rows_;
};

}  // namespace cuelock::editor
