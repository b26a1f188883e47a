#pragma once

#include <QPointF>

#include "editor/rows.hpp"
#include "sim/rules/ruling.hpp"

namespace cuelock::analysis {
struct ReplayedShot;
}  // namespace cuelock::analysis

namespace cuelock {
class Table;
}  // namespace cuelock

namespace cuelock::editor {

/// "good", "bad" or "plain", for the colour of a ruling.
QString tone_of(const Ruling& ruling);

/// A shot in numbers and words: the one that was played, or a variation of it.
class ShotView : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::Rows* numbers READ numbers CONSTANT)
  Q_PROPERTY(cuelock::editor::Rows* contacts READ contacts CONSTANT)
  Q_PROPERTY(QPointF tip MEMBER tip_ NOTIFY changed)
  Q_PROPERTY(QString firstContact MEMBER first_contact_ NOTIFY changed)
  Q_PROPERTY(QString outcome MEMBER outcome_ NOTIFY changed)
  Q_PROPERTY(QString reason MEMBER reason_ NOTIFY changed)
  Q_PROPERTY(QString tone MEMBER tone_ NOTIFY changed)

 public:
  void show(const Table& table, const analysis::ReplayedShot& shot, const std::optional<Ruling>& ruling);
  void clear();
  /// Of the rows of `contacts`.
  const std::vector<double>& contact_times() const { return times_; }

  Rows* numbers() { return &numbers_; }
  Rows* contacts() { return &contacts_; }

 Q_SIGNALS:
  void changed();

 private:
  Rows numbers_{{"label", "value"}};
  Rows contacts_{{"time", "words", "gap", "cueBall"}};
  std::vector<double> times_;
  QPointF tip_;
  QString first_contact_;
  QString outcome_;
  QString reason_;
  QString tone_;
};

}  // namespace cuelock::editor
