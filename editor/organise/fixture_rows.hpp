#pragma once

#include <QStringList>

#include "editor/shell/tone.hpp"

namespace cuelock::editor {

struct FixturePlayer {
  Q_GADGET
  QML_VALUE_TYPE(fixturePlayer)
  Q_PROPERTY(QString name MEMBER name CONSTANT)
  Q_PROPERTY(QString account MEMBER account CONSTANT)
  Q_PROPERTY(QString seed MEMBER seed CONSTANT)
  Q_PROPERTY(QString score MEMBER score CONSTANT)
  Q_PROPERTY(bool won MEMBER won CONSTANT)
  Q_PROPERTY(bool lost MEMBER lost CONSTANT)

 public:
  QString name;  ///< Until the draw decides who it is, where they will come from, or nothing.
  QString account;
  QString team;
  QString seed;
  QString score;
  bool won = false;
  bool lost = false;
  bool operator==(const FixturePlayer&) const = default;
};

struct FixtureSummary {
  Q_GADGET
  QML_VALUE_TYPE(fixtureSummary)
  Q_PROPERTY(cuelock::editor::FixturePlayer first MEMBER first CONSTANT)
  Q_PROPERTY(cuelock::editor::FixturePlayer second MEMBER second CONSTANT)
  Q_PROPERTY(QString round MEMBER round CONSTANT)
  Q_PROPERTY(QString words MEMBER words CONSTANT)
  Q_PROPERTY(QString briefly MEMBER briefly CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone CONSTANT)
  Q_PROPERTY(double match MEMBER match CONSTANT)
  Q_PROPERTY(QString time MEMBER time CONSTANT)
  Q_PROPERTY(QString deadline MEMBER deadline CONSTANT)
  Q_PROPERTY(int goal MEMBER goal CONSTANT)
  Q_PROPERTY(bool paired MEMBER paired CONSTANT)
  Q_PROPERTY(bool begun MEMBER begun CONSTANT)
  Q_PROPERTY(bool settled MEMBER settled CONSTANT)

 public:
  int number = 0;
  FixturePlayer first;
  FixturePlayer second;
  QString round;
  QString words;
  QString briefly;  ///< For a card: the agreed time, if that is all there is to say, or else the words.
  Tone tone = Tone::Neutral;
  double match = 0;  ///< Its id, or 0. QML has no 64-bit integer.
  QString time;      ///< In a league, the one that has been offered or agreed.
  QString deadline;  ///< Of a called fixture's grace, or of a window that has been put back.
  int goal = 0;      ///< The score that wins it.
  bool paired = false;
  bool begun = false;
  bool settled = false;
  bool operator==(const FixtureSummary&) const = default;

  /// Whether that is a part of a player's name or team.
  bool names(const QString& part) const {
    return QStringList{first.name, second.name, first.team, second.team}.join('\n').contains(part, Qt::CaseInsensitive);
  }
};

/// A line in the list of matches: a round's heading, or a fixture of that round.
struct ScheduleRow {
  Q_GADGET
  QML_VALUE_TYPE(scheduleRow)
  Q_PROPERTY(QString heading MEMBER heading CONSTANT)
  Q_PROPERTY(QString remark MEMBER remark CONSTANT)
  Q_PROPERTY(bool held MEMBER held CONSTANT)
  Q_PROPERTY(bool holdable MEMBER holdable CONSTANT)
  Q_PROPERTY(int section MEMBER section CONSTANT)
  Q_PROPERTY(int round MEMBER round CONSTANT)
  Q_PROPERTY(cuelock::editor::FixtureSummary fixture MEMBER fixture CONSTANT)

 public:
  QString heading;
  QString remark;  ///< A round's race and window, or a fixture's group and teams.
  bool held = false;
  bool holdable = false;
  int section = 0;
  int round = 0;
  FixtureSummary fixture;
  bool operator==(const ScheduleRow&) const = default;
};

/// This and the two below are placed in columns and rows of cards.
struct BracketCard {
  Q_GADGET
  QML_VALUE_TYPE(bracketCard)
  Q_PROPERTY(cuelock::editor::FixtureSummary fixture MEMBER fixture CONSTANT)
  Q_PROPERTY(int column MEMBER column CONSTANT)
  Q_PROPERTY(double row MEMBER row CONSTANT)
  Q_PROPERTY(bool found MEMBER found CONSTANT)

 public:
  FixtureSummary fixture;
  int column = 0;
  double row = 0;
  bool found = false;  ///< By the search.
  bool operator==(const BracketCard&) const = default;
};

struct BracketTitle {
  Q_GADGET
  QML_VALUE_TYPE(bracketTitle)
  Q_PROPERTY(QString words MEMBER words CONSTANT)
  Q_PROPERTY(int column MEMBER column CONSTANT)
  Q_PROPERTY(double row MEMBER row CONSTANT)

 public:
  QString words;
  int column = 0;
  double row = 0;
  bool operator==(const BracketTitle&) const = default;
};

struct BracketLink {
  Q_GADGET
  QML_VALUE_TYPE(bracketLink)
  Q_PROPERTY(int fromColumn MEMBER from_column CONSTANT)
  Q_PROPERTY(double fromRow MEMBER from_row CONSTANT)
  Q_PROPERTY(int toColumn MEMBER to_column CONSTANT)
  Q_PROPERTY(double toRow MEMBER to_row CONSTANT)

 public:
  int from_column = 0;
  double from_row = 0;
  int to_column = 0;
  double to_row = 0;
  bool operator==(const BracketLink&) const = default;
};

}  // namespace cuelock::editor
