#pragma once

#include <QSizeF>

#include "editor/organise/tournament_rows.hpp"
#include "editor/shell/rows.hpp"

namespace cuelock {
struct Tournament;
struct TournamentHead;
}  // namespace cuelock

namespace cuelock::editor {

/// "Entries open", "Running" and so on, and the colour for it.
QString status_words(const TournamentHead& head);
Tone status_tone(const TournamentHead& head);
/// "9-ball · double elimination · 23 players".
QString outline_words(const TournamentHead& head);

/// One tournament in words and rows. Places in the bracket are in columns and rows of cards.
class TournamentView : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(int number MEMBER number_ NOTIFY changed)
  Q_PROPERTY(QString name MEMBER name_ NOTIFY changed)
  Q_PROPERTY(QString subtitle MEMBER subtitle_ NOTIFY changed)
  Q_PROPERTY(QString status MEMBER status_ NOTIFY changed)
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone_ NOTIFY changed)
  Q_PROPERTY(bool entering MEMBER entering_ NOTIFY changed)
  Q_PROPERTY(bool drawn MEMBER drawn_ NOTIFY changed)
  Q_PROPERTY(bool league MEMBER league_ NOTIFY changed)
  Q_PROPERTY(int checkedIn MEMBER checked_in_ NOTIFY changed)
  Q_PROPERTY(int disputed MEMBER disputed_ NOTIFY changed)
  Q_PROPERTY(int stalled MEMBER stalled_ NOTIFY changed)
  Q_PROPERTY(QSizeF extent MEMBER extent_ NOTIFY changed)
  Q_PROPERTY(cuelock::editor::RowModel* facts READ facts CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* entrants READ entrants CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* standings READ standingRows CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* cards READ cards CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* titles READ titles CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* links READ links CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* tables READ tables CONSTANT)

 public:
  /// A tournament whose id is 0 empties the view.
  void show(const Tournament& tournament);

  RowModel* facts() { return &facts_; }
  RowModel* entrants() { return &entrants_; }
  RowModel* standingRows() { return &standings_; }
  RowModel* cards() { return &cards_; }
  RowModel* titles() { return &titles_; }
  RowModel* links() { return &links_; }
  /// The fixtures that are disputed, stalled, live or called, in that order.
  RowModel* tables() { return &tables_; }

 Q_SIGNALS:
  void changed();

 private:
  void show_bracket(const Tournament& tournament);
  void show_tables(const Tournament& tournament);

  int number_ = 0;
  QString name_;
  QString subtitle_;
  QString status_;
  Tone tone_ = Tone::Neutral;
  bool entering_ = false;
  bool drawn_ = false;
  bool league_ = false;
  int checked_in_ = 0;
  int disputed_ = 0;
  int stalled_ = 0;
  QSizeF extent_;
  Rows<LabelledValue> facts_;
  Rows<EntrantRow> entrants_;
  Rows<StandingRow> standings_;
  Rows<BracketCard> cards_;
  Rows<BracketTitle> titles_;
  Rows<BracketLink> links_;
  Rows<FixtureSummary> tables_;
};

}  // namespace cuelock::editor
