#pragma once

#include <QStringList>

#include "editor/shell/tone.hpp"

namespace cuelock::editor {

/// A line in the list of matches.
struct MatchRow {
  Q_GADGET
  QML_VALUE_TYPE(matchRow)
  Q_PROPERTY(QString matchId MEMBER match_id CONSTANT)
  Q_PROPERTY(QString players MEMBER players CONSTANT)
  Q_PROPERTY(QString facts MEMBER facts CONSTANT)
  Q_PROPERTY(QString result MEMBER result CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone resultTone MEMBER result_tone CONSTANT)
  Q_PROPERTY(QString dispute MEMBER dispute CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone disputeTone MEMBER dispute_tone CONSTANT)

 public:
  QString match_id;
  QString players;
  QString facts;
  QString result;
  Tone result_tone = Tone::Neutral;
  QString dispute;  ///< Empty if the match was never disputed.
  Tone dispute_tone = Tone::Neutral;
  bool operator==(const MatchRow&) const = default;
};

/// A line in the open match's list of actions.
struct ActionRow {
  Q_GADGET
  QML_VALUE_TYPE(actionRow)
  Q_PROPERTY(QString description MEMBER description CONSTANT)
  Q_PROPERTY(bool shot MEMBER shot CONSTANT)
  Q_PROPERTY(QString outcome MEMBER outcome CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone CONSTANT)
  Q_PROPERTY(QString check MEMBER check CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone checkTone MEMBER check_tone CONSTANT)
  Q_PROPERTY(QString marks MEMBER marks CONSTANT)

 public:
  QString description;
  bool shot = false;
  QString outcome;
  Tone tone = Tone::Neutral;
  QString check;  ///< How it fared in verification.
  Tone check_tone = Tone::Neutral;
  QString marks;  ///< Such as "flag, undone".
  bool operator==(const ActionRow&) const = default;
};

/// A flag, a ruling, a desync or an outage.
struct NoteRow {
  Q_GADGET
  QML_VALUE_TYPE(noteRow)
  Q_PROPERTY(int action MEMBER action CONSTANT)
  Q_PROPERTY(QString heading MEMBER heading CONSTANT)
  Q_PROPERTY(QString body MEMBER body CONSTANT)
  Q_PROPERTY(QString time MEMBER time CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone CONSTANT)

 public:
  int action = 0;
  QString heading;
  QString body;
  QString time;
  Tone tone = Tone::Neutral;
  bool operator==(const NoteRow&) const = default;
};

/// One player's half of the score bar.
struct PlayerScore {
  Q_GADGET
  QML_VALUE_TYPE(playerScore)
  Q_PROPERTY(QString name MEMBER name CONSTANT)
  Q_PROPERTY(QString points MEMBER points CONSTANT)
  Q_PROPERTY(QString words MEMBER words CONSTANT)
  Q_PROPERTY(QStringList ballColours MEMBER ball_colours CONSTANT)
  Q_PROPERTY(bool turn MEMBER turn CONSTANT)

 public:
  QString name;
  QString points;
  QString words;
  QStringList ball_colours;
  bool turn = false;
  bool operator==(const PlayerScore&) const = default;
};

struct MatchScore {
  Q_GADGET
  QML_VALUE_TYPE(matchScore)
  Q_PROPERTY(cuelock::editor::PlayerScore first MEMBER first CONSTANT)
  Q_PROPERTY(cuelock::editor::PlayerScore second MEMBER second CONSTANT)
  Q_PROPERTY(QString frames MEMBER frames CONSTANT)
  Q_PROPERTY(QString status MEMBER status CONSTANT)

 public:
  PlayerScore first;
  PlayerScore second;
  QString frames;
  QString status;
  bool operator==(const MatchScore&) const = default;
};

struct ContactRow {
  Q_GADGET
  QML_VALUE_TYPE(contactRow)
  Q_PROPERTY(double time MEMBER time CONSTANT)
  Q_PROPERTY(QString words MEMBER words CONSTANT)
  Q_PROPERTY(QString detail MEMBER detail CONSTANT)
  Q_PROPERTY(bool cueBall MEMBER cue_ball CONSTANT)

 public:
  double time = 0;  ///< In seconds after the strike.
  QString words;
  QString detail;  ///< The time since the contact before it or, in the lab, its impulses.
  bool cue_ball = false;
  bool operator==(const ContactRow&) const = default;
};

/// One of a strike's six numbers, with the range of its slider.
struct StrikeNumberRow {
  Q_GADGET
  QML_VALUE_TYPE(strikeNumberRow)
  Q_PROPERTY(QString label MEMBER label CONSTANT)
  Q_PROPERTY(QString unit MEMBER unit CONSTANT)
  Q_PROPERTY(double amount MEMBER amount CONSTANT)
  Q_PROPERTY(double low MEMBER low CONSTANT)
  Q_PROPERTY(double high MEMBER high CONSTANT)
  Q_PROPERTY(bool altered MEMBER altered CONSTANT)

 public:
  QString label;
  QString unit;
  double amount = 0;
  double low = 0;
  double high = 0;
  bool altered = false;
  bool operator==(const StrikeNumberRow&) const = default;
};

/// How a shot turns out under human error. The three shares add up to 1, or are all 0.
struct OddsRow {
  Q_GADGET
  QML_VALUE_TYPE(oddsRow)
  Q_PROPERTY(QString label MEMBER label CONSTANT)
  Q_PROPERTY(QString headline MEMBER headline CONSTANT)
  Q_PROPERTY(QString words MEMBER words CONSTANT)
  Q_PROPERTY(double keeps MEMBER keeps CONSTANT)
  Q_PROPERTY(double passes MEMBER passes CONSTANT)
  Q_PROPERTY(double fouls MEMBER fouls CONSTANT)

 public:
  QString label;
  QString headline;
  QString words;
  double keeps = 0;
  double passes = 0;
  double fouls = 0;
  bool operator==(const OddsRow&) const = default;
};

}  // namespace cuelock::editor
