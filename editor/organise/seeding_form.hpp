#pragma once

#include "editor/organise/matched_list.hpp"
#include "editor/organise/tournament_rows.hpp"
#include "editor/shell/choice_row.hpp"
#include "editor/shell/rows.hpp"

namespace cuelock::editor {

/// The order of the seeds while it is being changed. The first players are seeded by hand, and the rest by a rule.
class SeedingForm : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::RowModel* rows READ rows CONSTANT)
  Q_PROPERTY(cuelock::editor::ChoiceRow rule READ rule NOTIFY changed)
  Q_PROPERTY(int byHand MEMBER by_hand_ NOTIFY changed)
  Q_PROPERTY(QString remark MEMBER remark_ NOTIFY changed)

 public:
  explicit SeedingForm(Arranger& arranger) : arranger_(arranger) {}

  /// A row has a seed only if it was given by hand.
  RowModel* rows() { return &rows_; }
  ChoiceRow rule() const;

  Q_INVOKABLE void begin();
  Q_INVOKABLE void chooseRule(int choice);
  /// Every player down to the new place is then seeded by hand. Places count from 0.
  Q_INVOKABLE void move(int from, int to);
  /// With no number, the player goes back among the rest.
  Q_INVOKABLE void typeSeed(int place, const QString& seed);
  Q_INVOKABLE void clear();
  /// By a file's Seed column or, if it has none, in the order of its rows.
  Q_INVOKABLE void chooseFile();
  Q_INVOKABLE void submit();

 Q_SIGNALS:
  void changed();
  void begun();

 private:
  void take_list(const MatchedList& matched);
  void list_rows();

  Arranger& arranger_;
  std::vector<Entrant> entrants_;
  std::vector<int> order_;  ///< Of indices into those.
  int by_hand_ = 0;
  Seeding rule_ = Seeding::rating;
  QString remark_;
  Rows<EntrantRow> rows_;
};

}  // namespace cuelock::editor
