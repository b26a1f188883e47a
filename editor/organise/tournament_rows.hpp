#pragma once

#include <QStringList>

#include "editor/shell/tone.hpp"

namespace cuelock::editor {

/// A line in the list of tournaments.
struct TournamentRow {
  Q_GADGET
  QML_VALUE_TYPE(tournamentRow)
  Q_PROPERTY(int number MEMBER number CONSTANT)
  Q_PROPERTY(QString name MEMBER name CONSTANT)
  Q_PROPERTY(QString outline MEMBER outline CONSTANT)
  Q_PROPERTY(QString status MEMBER status CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone CONSTANT)

 public:
  int number = 0;
  QString name;
  QString outline;
  QString status;
  Tone tone = Tone::Neutral;
  bool operator==(const TournamentRow&) const = default;
};

/// What there is to say of a tournament as a whole.
struct TournamentOutline {
  Q_GADGET
  QML_VALUE_TYPE(tournamentOutline)
  Q_PROPERTY(int number MEMBER number CONSTANT)
  Q_PROPERTY(QString name MEMBER name CONSTANT)
  Q_PROPERTY(QString subtitle MEMBER subtitle CONSTANT)
  Q_PROPERTY(QString status MEMBER status CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone CONSTANT)
  Q_PROPERTY(QString outcome MEMBER outcome CONSTANT)
  Q_PROPERTY(QString entries MEMBER entries CONSTANT)
  Q_PROPERTY(QString held MEMBER held CONSTANT)
  Q_PROPERTY(QString announcement MEMBER announcement CONSTANT)
  Q_PROPERTY(QString undo MEMBER undo CONSTANT)
  Q_PROPERTY(QStringList groups MEMBER groups CONSTANT)
  Q_PROPERTY(QString handicapUnit MEMBER handicap_unit CONSTANT)
  Q_PROPERTY(int next MEMBER next CONSTANT)
  Q_PROPERTY(int disputed MEMBER disputed CONSTANT)
  Q_PROPERTY(int stalled MEMBER stalled CONSTANT)
  Q_PROPERTY(int underWay MEMBER under_way CONSTANT)
  Q_PROPERTY(bool entering MEMBER entering CONSTANT)
  Q_PROPERTY(bool over MEMBER over CONSTANT)
  Q_PROPERTY(bool cancelled MEMBER cancelled CONSTANT)
  Q_PROPERTY(bool drawn MEMBER drawn CONSTANT)
  Q_PROPERTY(bool league MEMBER league CONSTANT)
  Q_PROPERTY(bool teams MEMBER teams CONSTANT)
  Q_PROPERTY(bool awaitsCheckIns MEMBER awaits_check_ins CONSTANT)
  Q_PROPERTY(bool startable MEMBER startable CONSTANT)
  Q_PROPERTY(bool hasTables MEMBER has_tables CONSTANT)
  Q_PROPERTY(bool olderSteps MEMBER older_steps CONSTANT)

 public:
  int number = 0;  ///< Zero if none is shown.
  QString name;
  QString subtitle;
  QString status;
  Tone tone = Tone::Neutral;
  QString outcome;
  QString entries;
  QString held;
  QString announcement;  ///< The latest.
  QString undo;          ///< The step that would be undone, if there is one.
  int undo_step = 0;
  QStringList groups;  ///< Or divisions. Empty if there is only one.
  QString handicap_unit;
  int next = 0;
  int disputed = 0;
  int stalled = 0;
  int under_way = 0;
  bool entering = false;
  bool over = false;
  bool cancelled = false;
  bool drawn = false;
  bool league = false;
  bool teams = false;
  bool awaits_check_ins = false;
  bool startable = false;
  bool has_tables = false;
  bool older_steps = false;
  bool operator==(const TournamentOutline&) const = default;
};

/// A player who has entered, or the heading of the waiting list.
struct EntrantRow {
  Q_GADGET
  QML_VALUE_TYPE(entrantRow)
  Q_PROPERTY(QString heading MEMBER heading CONSTANT)
  Q_PROPERTY(QString name MEMBER name CONSTANT)
  Q_PROPERTY(QString account MEMBER account CONSTANT)
  Q_PROPERTY(bool bot MEMBER bot CONSTANT)
  Q_PROPERTY(QString seed MEMBER seed CONSTANT)
  Q_PROPERTY(QString rating MEMBER rating CONSTANT)
  Q_PROPERTY(QString details MEMBER details CONSTANT)
  Q_PROPERTY(QString note MEMBER note CONSTANT)
  Q_PROPERTY(int group MEMBER group CONSTANT)
  Q_PROPERTY(QString team MEMBER team CONSTANT)
  Q_PROPERTY(int handicap MEMBER handicap CONSTANT)
  Q_PROPERTY(bool checkedIn MEMBER checked_in CONSTANT)
  Q_PROPERTY(bool waiting MEMBER waiting CONSTANT)
  Q_PROPERTY(bool withdrawn MEMBER withdrawn CONSTANT)

 public:
  QString heading;
  QString name;
  QString account;
  bool bot = false;
  QString seed;
  QString rating;
  QString details;  ///< The group, the team and the handicap in words.
  QString note;
  int group = 0;
  QString team;
  int handicap = 0;
  bool checked_in = false;
  bool waiting = false;
  bool withdrawn = false;
  bool operator==(const EntrantRow&) const = default;
};

/// A player's or a team's line in a table, or the table's heading.
struct StandingRow {
  Q_GADGET
  QML_VALUE_TYPE(standingRow)
  Q_PROPERTY(bool heading MEMBER heading CONSTANT)
  Q_PROPERTY(QString place MEMBER place CONSTANT)
  Q_PROPERTY(QString name MEMBER name CONSTANT)
  Q_PROPERTY(QString account MEMBER account CONSTANT)
  Q_PROPERTY(bool bot MEMBER bot CONSTANT)
  Q_PROPERTY(QString note MEMBER note CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone CONSTANT)
  Q_PROPERTY(QStringList figures MEMBER figures CONSTANT)

 public:
  bool heading = false;
  QString place;
  QString name;
  QString account;
  bool bot = false;
  QString note;
  Tone tone = Tone::Neutral;
  QStringList figures;  ///< A heading's are the titles of the columns.
  bool operator==(const StandingRow&) const = default;
};

struct TrailRow {
  Q_GADGET
  QML_VALUE_TYPE(trailRow)
  Q_PROPERTY(QString heading MEMBER heading CONSTANT)
  Q_PROPERTY(QString words MEMBER words CONSTANT)
  Q_PROPERTY(bool undone MEMBER undone CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone CONSTANT)

 public:
  QString heading;  ///< Its number, its time and its author.
  QString words;
  bool undone = false;
  Tone tone = Tone::Neutral;
  bool operator==(const TrailRow&) const = default;
};

}  // namespace cuelock::editor
