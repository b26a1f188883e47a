#pragma once

#include <QPointF>

#include "editor/review/review_rows.hpp"
#include "editor/shell/rows.hpp"
#include "sim/rules/ruling.hpp"

namespace cuelock::analysis {
struct ReplayedShot;
}  // namespace cuelock::analysis

namespace cuelock {
class Table;
}  // namespace cuelock

namespace cuelock::editor {

Tone tone_of(const Ruling& ruling);

/// A shot in numbers and words: the one that was played, or a variation of it.
class ShotView : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::RowModel* numbers READ numbers CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* contacts READ contacts CONSTANT)
  Q_PROPERTY(QPointF tip MEMBER tip_ NOTIFY changed)
  Q_PROPERTY(QString firstContact MEMBER first_contact_ NOTIFY changed)
  Q_PROPERTY(QString outcome MEMBER outcome_ NOTIFY changed)
  Q_PROPERTY(QString reason MEMBER reason_ NOTIFY changed)
  Q_PROPERTY(cuelock::editor::Tone tone MEMBER tone_ NOTIFY changed)

 public:
  /// `ruling_words` explain the ruling, if there is one.
  void show(const Table& table, const analysis::ReplayedShot& shot, const std::optional<Ruling>& ruling,
            const std::string& ruling_words);
  void clear();
  /// Of the rows of `contacts`.
  const std::vector<double>& contact_times() const { return times_; }

  RowModel* numbers() { return &numbers_; }
  RowModel* contacts() { return &contacts_; }

 Q_SIGNALS:
  void changed();

 private:
  Rows<LabelledValue> numbers_;
  Rows<ContactRow> contacts_;
  std::vector<double> times_;
  QPointF tip_;
  QString first_contact_;
  QString outcome_;
  QString reason_;
  Tone tone_ = Tone::Neutral;
};

}  // namespace cuelock::editor
