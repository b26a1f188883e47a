#pragma once

#include "editor/review/review_rows.hpp"
#include "editor/shell/rows.hpp"
#include "sim/physics/strike.hpp"

namespace cuelock::editor {

/// A strike's six numbers, to slide, type or drag. Each change is limited to what a cue can play, and sent as `edited`.
class StrikeControls : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::RowModel* rows READ rows CONSTANT)
  Q_PROPERTY(QString refusal MEMBER refusal_ NOTIFY shown)
  Q_PROPERTY(double side READ side NOTIFY shown)
  Q_PROPERTY(double vertical READ vertical NOTIFY shown)

 public:
  /// Numbers that differ from the original's are marked.
  void show(const Strike& strike, const Strike& original);
  /// Puts the direction in the middle of its slider.
  void centre_on(const Strike& strike) { direction_centre_ = strike.direction_deg; }
  /// Sets the direction.
  void aim(Vec2 line);

  RowModel* rows() { return &rows_; }
  double side() const { return strike_.side; }
  double vertical() const { return strike_.vertical; }

  Q_INVOKABLE void set(int number, double value);
  /// It may have a decimal comma.
  Q_INVOKABLE void enter(int number, const QString& typed);
  Q_INVOKABLE void moveTip(double side, double vertical);

 Q_SIGNALS:
  void shown();
  void edited(const cuelock::Strike& strike);

 private:
  Strike strike_;
  double direction_centre_ = 0;
  QString refusal_;
  Rows<StrikeNumberRow> rows_;
};

bool same_numbers(const Strike& first, const Strike& second);

}  // namespace cuelock::editor
