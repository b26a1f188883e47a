#pragma once

#include "editor/shell/rows.hpp"
#include "editor/shell/tone.hpp"

namespace cuelock::editor {

/// An account in the queue.
struct SuspectRow {
  Q_GADGET
  QML_VALUE_TYPE(suspectRow)
  Q_PROPERTY(QString account MEMBER account CONSTANT)
  Q_PROPERTY(QString name MEMBER name CONSTANT)
  Q_PROPERTY(QString badge MEMBER badge CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone CONSTANT)
  Q_PROPERTY(QString why MEMBER why CONSTANT)
  Q_PROPERTY(QString since MEMBER since CONSTANT)

 public:
  QString account;
  QString name;
  QString badge;
  Tone tone = Tone::Neutral;
  QString why;
  QString since;
  bool operator==(const SuspectRow&) const = default;
};

/// An observation or a dismissal.
struct EvidenceRow {
  Q_GADGET
  QML_VALUE_TYPE(evidenceRow)
  Q_PROPERTY(QString heading MEMBER heading CONSTANT)
  Q_PROPERTY(QString body MEMBER body CONSTANT)
  Q_PROPERTY(QString footer MEMBER footer CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone CONSTANT)

 public:
  QString heading;
  QString body;
  QString footer;
  Tone tone = Tone::Neutral;
  bool operator==(const EvidenceRow&) const = default;
};

struct ReportRow {
  Q_GADGET
  QML_VALUE_TYPE(reportRow)
  Q_PROPERTY(QString heading MEMBER heading CONSTANT)
  Q_PROPERTY(QString reason MEMBER reason CONSTANT)
  Q_PROPERTY(QString footer MEMBER footer CONSTANT)
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone CONSTANT)
  Q_PROPERTY(double match MEMBER match CONSTANT)

 public:
  QString heading;
  QString reason;
  QString footer;
  Tone tone = Tone::Neutral;
  double match = 0;  ///< Its id. QML has no 64-bit integer.
  bool operator==(const ReportRow&) const = default;
};

struct NarrowShotRow {
  Q_GADGET
  QML_VALUE_TYPE(narrowShotRow)
  Q_PROPERTY(QString label MEMBER label CONSTANT)
  Q_PROPERTY(QString margin MEMBER margin CONSTANT)
  Q_PROPERTY(double match MEMBER match CONSTANT)
  Q_PROPERTY(int action MEMBER action CONSTANT)

 public:
  QString label;
  QString margin;
  double match = 0;  ///< Its id. QML has no 64-bit integer.
  int action = 0;
  bool operator==(const NarrowShotRow&) const = default;
};

}  // namespace cuelock::editor
