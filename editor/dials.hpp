#pragma once

#include "editor/rows.hpp"
#include "sim/physics/strike.hpp"

namespace cuelock::editor {

/// The six numbers, to slide, type or drag. Each change is put right, so that a cue could play it, and then offered.
class Dials : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::Rows* rows READ rows CONSTANT)
  Q_PROPERTY(QString refusal MEMBER refusal_ NOTIFY shown)
  Q_PROPERTY(double side READ side NOTIFY shown)
  Q_PROPERTY(double vertical READ vertical NOTIFY shown)

 public:
  /// Numbers that differ from the original's are marked.
  void show(const Strike& strike, const Strike& original);
  /// Puts the direction in the middle of its slider.
  void centre_on(const Strike& strike) { direction_centre_ = strike.direction_deg; }
  /// Offers the strike in that direction.
  void aim(Vec2 line);

  Rows* rows() { return &rows_; }
  double side() const { return strike_.side; }
  double vertical() const { return strike_.vertical; }

  Q_INVOKABLE void turn(int dial, double value);
  /// It may have a decimal comma.
  Q_INVOKABLE void enter(int dial, const QString& typed);
  Q_INVOKABLE void moveTip(double side, double vertical);

 Q_SIGNALS:
  void shown();
  void offered(const cuelock::Strike& strike);

 private:
  Strike strike_;
  double direction_centre_ = 0;
  QString refusal_;
  Rows rows_{{"label", "unit", "amount", "low", "high", "altered"}};
};

bool same_numbers(const Strike& first, const Strike& second);

}  // namespace cuelock::editor
