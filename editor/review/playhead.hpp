#pragma once

#include <QAbstractAnimation>

#include <QtQml/qqmlregistration.h>

namespace cuelock::editor {

/// The time within the shot that is shown. While playing, it advances once for each frame that is drawn.
class Playhead : public QAbstractAnimation {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(double time READ time NOTIFY timeChanged)
  Q_PROPERTY(int contact READ contact NOTIFY contactChanged)
  Q_PROPERTY(double begins MEMBER begins_ NOTIFY loaded)
  Q_PROPERTY(double ends MEMBER ends_ NOTIFY loaded)
  Q_PROPERTY(bool playing READ playing NOTIFY playingChanged)
  Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY speedChanged)
  Q_PROPERTY(QStringList speeds READ speeds CONSTANT)

 public:
  /// With `stay`, the time is kept, within the new range. Otherwise it pauses at the start.
  void load(double begins, double ends, std::vector<double> contact_times, bool stay);

  double time() const { return time_; }
  /// The index of the latest contact that has happened, or -1.
  int contact() const { return contact_; }
  bool playing() const { return state() == Running; }
  /// An index into `speeds`, of which the first is the slowest.
  int speed() const { return speed_; }
  void setSpeed(int speed);
  static QStringList speeds();
  Q_INVOKABLE double rate() const;
  int duration() const override { return -1; }

  Q_INVOKABLE void toggle();
  /// These pause.
  Q_INVOKABLE void seek(double time);
  Q_INVOKABLE void toContact(int contact);
  Q_INVOKABLE void stepContact(int direction);

 Q_SIGNALS:
  void loaded();
  void timeChanged();
  void contactChanged();
  void speedChanged();
  void playingChanged();
  /// Time has passed in play, and not by a jump.
  void played(double from, double to);

 protected:
  void updateCurrentTime(int now_ms) override;
  void updateState(State /*now*/, State /*before*/) override { Q_EMIT playingChanged(); }

 private:
  void move_to(double time, std::optional<int> contact = {});

  double begins_ = 0;
  double ends_ = 0;
  double time_ = 0;
  int contact_ = -1;
  int speed_ = 6;
  int last_ms_ = 0;
  std::vector<double> contact_times_;
};

}  // namespace cuelock::editor
