#pragma once

#include <QSizeF>

#include "editor/rows.hpp"

namespace cuelock {
struct Tournament;
struct TournamentHead;
}  // namespace cuelock

namespace cuelock::editor {

/// "Entries open", "Running" and so on, and the colour for it.
QString status_words(const TournamentHead& head);
QString status_tone(const TournamentHead& head);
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
  Q_PROPERTY(QString tone MEMBER tone_ NOTIFY changed)
  Q_PROPERTY(bool entering MEMBER entering_ NOTIFY changed)
  Q_PROPERTY(bool drawn MEMBER drawn_ NOTIFY changed)
  Q_PROPERTY(bool league MEMBER league_ NOTIFY changed)
  Q_PROPERTY(int checkedIn MEMBER checked_in_ NOTIFY changed)
  Q_PROPERTY(int disputed MEMBER disputed_ NOTIFY changed)
  Q_PROPERTY(int stalled MEMBER stalled_ NOTIFY changed)
  Q_PROPERTY(QSizeF extent MEMBER extent_ NOTIFY changed)
  Q_PROPERTY(cuelock::editor::Rows* facts READ facts CONSTANT)
  Q_PROPERTY(cuelock::editor::Rows* entrants READ entrants CONSTANT)
  Q_PROPERTY(cuelock::editor::Rows* standings READ standingRows CONSTANT)
  Q_PROPERTY(cuelock::editor::Rows* cards READ cards CONSTANT)
  Q_PROPERTY(cuelock::editor::Rows* titles READ titles CONSTANT)
  Q_PROPERTY(cuelock::editor::Rows* links READ links CONSTANT)
  Q_PROPERTY(cuelock::editor::Rows* tables READ tables CONSTANT)

 public:
  /// One whose id is 0 shows nothing.
  void show(const Tournament& tournament);

  Rows* facts() { return &facts_; }
  Rows* entrants() { return &entrants_; }
  Rows* standingRows() { return &standings_; }
  Rows* cards() { return &cards_; }
  Rows* titles() { return &titles_; }
  Rows* links() { return &links_; }
  /// The fixtures that are disputed, stalled, live or called, in that order.
  Rows* tables() { return &tables_; }

 Q_SIGNALS:
  void changed();

 private:
  void show_bracket(const Tournament& tournament);
  void show_tables(const Tournament& tournament);

  int number_ = 0;
  QString name_;
  QString subtitle_;
  QString status_;
  QString tone_;
  bool entering_ = false;
  bool drawn_ = false;
  bool league_ = false;
  int checked_in_ = 0;
  int disputed_ = 0;
  int stalled_ = 0;
  QSizeF extent_;
  Rows facts_{{"label", "value"}};
  Rows entrants_{{"name", "account", "bot", "rating", "checkedIn"}};
  Rows standings_{{"name", "account", "bot", "withdrawn", "place", "figures"}};
  Rows cards_{{"fixture", "column", "row"}};
  Rows titles_{{"words", "column", "row"}};
  Rows links_{{"fromColumn", "fromRow", "toColumn", "toRow"}};
  Rows tables_{{"fixture"}};
};

}  // namespace cuelock::editor
