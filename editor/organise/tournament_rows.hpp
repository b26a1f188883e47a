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

struct EntrantRow {
  Q_GADGET
  QML_VALUE_TYPE(entrantRow)
  Q_PROPERTY(QString name MEMBER name CONSTANT)
  Q_PROPERTY(QString account MEMBER account CONSTANT)
  Q_PROPERTY(bool bot MEMBER bot CONSTANT)
  Q_PROPERTY(QString rating MEMBER rating CONSTANT)
  Q_PROPERTY(bool checkedIn MEMBER checked_in CONSTANT)

 public:
  QString name;
  QString account;
  bool bot = false;
  QString rating;
  bool checked_in = false;
  bool operator==(const EntrantRow&) const = default;
};

struct StandingRow {
  Q_GADGET
  QML_VALUE_TYPE(standingRow)
  Q_PROPERTY(QString name MEMBER name CONSTANT)
  Q_PROPERTY(QString account MEMBER account CONSTANT)
  Q_PROPERTY(bool bot MEMBER bot CONSTANT)
  Q_PROPERTY(bool withdrawn MEMBER withdrawn CONSTANT)
  Q_PROPERTY(int place MEMBER place CONSTANT)
  Q_PROPERTY(QStringList figures MEMBER figures CONSTANT)

 public:
  QString name;
  QString account;
  bool bot = false;
  bool withdrawn = false;
  int place = 0;
  QStringList figures;  ///< In the order of the columns of Standings.qml.
  bool operator==(const StandingRow&) const = default;
};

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
  QString name;  ///< Empty until the draw decides who it is.
  QString account;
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
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone CONSTANT)
  Q_PROPERTY(double match MEMBER match CONSTANT)
  Q_PROPERTY(bool called MEMBER called CONSTANT)
  Q_PROPERTY(QString deadline MEMBER deadline CONSTANT)

 public:
  FixturePlayer first;
  FixturePlayer second;
  QString round;
  QString words;
  Tone tone = Tone::Neutral;
  double match = 0;  ///< Its id, or 0. QML has no 64-bit integer.
  bool called = false;
  QString deadline;
  bool operator==(const FixtureSummary&) const = default;
};

/// This and the two below are placed in columns and rows of cards.
struct BracketCard {
  Q_GADGET
  QML_VALUE_TYPE(bracketCard)
  Q_PROPERTY(cuelock::editor::FixtureSummary fixture MEMBER fixture CONSTANT)
  Q_PROPERTY(int column MEMBER column CONSTANT)
  Q_PROPERTY(double row MEMBER row CONSTANT)

 public:
  FixtureSummary fixture;
  int column = 0;
  double row = 0;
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
