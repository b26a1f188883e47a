#pragma once

#include <QObject>

#include <QtQml/qqmlregistration.h>

#include "vrclient/presentation/replay_scrubber.hpp"

namespace cuelock::vrclient {

/// The replay that is being shown, for its bar. Times are in seconds.
class ReplayModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is made in C++.")
  Q_PROPERTY(bool shown READ shown NOTIFY changed)
  Q_PROPERTY(double length READ length NOTIFY changed)
  Q_PROPERTY(int markCount READ markCount NOTIFY changed)
  Q_PROPERTY(double position READ position NOTIFY moved)

 public:
  explicit ReplayModel(CurrentMatch& current) : current_(current) {}

  void refresh();

  bool shown() const { return length_s_ > 0; }
  double length() const { return length_s_; }
  double position() const { return position_s_; }
  /// There is one for each shot.
  int markCount() const { return static_cast<int>(marks_.size()); }
  Q_INVOKABLE double markTime(int index) const { return mark(index).at_s; }
  Q_INVOKABLE bool markIsFoul(int index) const { return mark(index).foul; }
  Q_INVOKABLE bool markStartsFrame(int index) const { return mark(index).starts_frame; }

  Q_INVOKABLE void hold(double at_s) { scrubber_.hold(at_s); }
  Q_INVOKABLE void letGo() { scrubber_.let_go(); }

 Q_SIGNALS:
  void changed();
  void moved();

 private:
  /// Blank beyond the count.
  ReplayPlayer::Mark mark(int index) const { return index < markCount() ? marks_[index] : ReplayPlayer::Mark(); }

  CurrentMatch& current_;
  std::vector<ReplayPlayer::Mark> marks_;
  double length_s_ = 0;
  double position_s_ = 0;
  ReplayScrubber scrubber_{current_};
};

}  // namespace cuelock::vrclient
