#pragma once

#include "analysis/lab/contacts.hpp"
#include "editor/design/plot.hpp"
#include "editor/rows.hpp"
#include "editor/theatre.hpp"

namespace cuelock::editor {

/// The lab's instruments: one ball at the transport's time, in numbers and arrows; the contacts; and the totals.
class Inspector : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the designer.")
  Q_PROPERTY(int ball READ ball WRITE setBall NOTIFY changed)
  Q_PROPERTY(cuelock::editor::Rows* readings READ readings CONSTANT)
  Q_PROPERTY(cuelock::editor::Rows* contacts READ contacts CONSTANT)
  Q_PROPERTY(cuelock::editor::Plot* energy READ energy CONSTANT)
  Q_PROPERTY(cuelock::editor::Plot* momentum READ momentum CONSTANT)

 public:
  explicit Inspector(Theatre& theatre);

  /// The shot must stay until the next call. Null shows nothing.
  void show(const analysis::LabShot* shot);
  std::vector<double> contact_times() const;

  int ball() const { return ball_; }
  void setBall(int ball);
  Rows* readings() { return &readings_; }
  Rows* contacts() { return &contact_rows_; }
  Plot* energy() { return &energy_; }
  Plot* momentum() { return &momentum_; }

 Q_SIGNALS:
  void changed();

 private:
  void clear();
  void plot_totals();
  void read();

  Theatre& theatre_;
  const analysis::LabShot* shot_ = nullptr;
  int ball_ = 0;
  std::vector<analysis::LabContact> contacts_;
  Rows readings_{{"label", "value"}};
  Rows contact_rows_{{"time", "words", "gap", "cueBall"}};
  Plot energy_;
  Plot momentum_;
};

}  // namespace cuelock::editor
