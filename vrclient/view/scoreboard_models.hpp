#pragma once

#include <QColor>
#include <QString>

#include <QtQml/qqmlregistration.h>

#include "vrclient/menu/scoreboard.hpp"
#include "vrclient/view/item_pool.hpp"

namespace cuelock::vrclient {

/// A ball beside a player's name.
class BallModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is made in C++.")
  Q_PROPERTY(QColor colour READ colour NOTIFY changed)
  Q_PROPERTY(QString sign READ sign NOTIFY changed)
  Q_PROPERTY(bool spotted READ spotted NOTIFY changed)
  Q_PROPERTY(bool striped READ striped NOTIFY changed)

 public:
  using QObject::QObject;

  void set(const BallLook& look, const QString& sign);

  QColor colour() const { return QColor::fromRgb(look_.colour); }
  /// Its number, or its mark.
  QString sign() const { return sign_; }
  bool spotted() const { return look_.spotted; }
  bool striped() const { return look_.striped; }

 Q_SIGNALS:
  void changed();

 private:
  BallLook look_{};
  QString sign_;
};

/// One player's line of the scoreboard.
class ScoreLineModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is made in C++.")
  Q_PROPERTY(QString name READ name NOTIFY changed)
  Q_PROPERTY(QString detail READ detail NOTIFY changed)
  Q_PROPERTY(int racks READ racks NOTIFY changed)
  Q_PROPERTY(QString points READ points NOTIFY changed)
  Q_PROPERTY(bool toPlay READ toPlay NOTIFY changed)
  Q_PROPERTY(bool won READ won NOTIFY changed)
  Q_PROPERTY(int clock READ clock NOTIFY changed)
  Q_PROPERTY(int ballCount READ ballCount NOTIFY changed)

 public:
  using QObject::QObject;

  void set(const ScoreLine& line, const Game& game, bool ball_marks);

  QString name() const { return QString::fromStdString(line_.name); }
  QString detail() const { return QString::fromStdString(line_.detail); }
  int racks() const { return line_.racks; }
  QString points() const { return line_.points ? QString::number(*line_.points) : QString(); }
  bool toPlay() const { return line_.to_play; }
  bool won() const { return line_.won; }
  int clock() const { return line_.clock_s.value_or(-1); }
  int ballCount() const { return static_cast<int>(line_.balls.size()); }
  Q_INVOKABLE cuelock::vrclient::BallModel* ball(int index) { return balls_.at(index); }

 Q_SIGNALS:
  void changed();

 private:
  ScoreLine line_;
  ItemPool<BallModel> balls_{this};
};

/// The scoreboard. Its clock is in seconds, and negative where there is none.
class ScoreboardModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is made in C++.")
  Q_PROPERTY(QString title READ title NOTIFY changed)
  Q_PROPERTY(QString status READ status NOTIFY changed)
  Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
  Q_PROPERTY(QString warning READ warning NOTIFY changed)
  Q_PROPERTY(QString alert READ alert NOTIFY changed)
  Q_PROPERTY(QString ruling READ ruling NOTIFY changed)
  Q_PROPERTY(QString notice READ notice NOTIFY changed)
  Q_PROPERTY(QString talk READ talk NOTIFY changed)
  Q_PROPERTY(QString message READ message NOTIFY changed)
  Q_PROPERTY(bool foul READ foul NOTIFY changed)
  Q_PROPERTY(int clock READ clock NOTIFY changed)
  Q_PROPERTY(bool clockRuns READ clockRuns NOTIFY changed)
  Q_PROPERTY(int lineCount READ lineCount NOTIFY changed)

 public:
  using QObject::QObject;

  void set(Scoreboard board, const Game& game, bool ball_marks);

  QString title() const { return QString::fromStdString(board_.title); }
  QString status() const { return QString::fromStdString(board_.status); }
  QString prompt() const { return QString::fromStdString(board_.prompt); }
  QString warning() const { return QString::fromStdString(board_.warning); }
  QString alert() const { return QString::fromStdString(board_.alert); }
  QString ruling() const { return QString::fromStdString(board_.ruling); }
  QString notice() const { return QString::fromStdString(board_.notice); }
  QString talk() const { return QString::fromStdString(board_.talk); }
  QString message() const { return QString::fromStdString(board_.message); }
  bool foul() const { return board_.foul; }
  int clock() const { return board_.clock_s.value_or(-1); }
  bool clockRuns() const { return board_.clock_runs; }
  int lineCount() const { return static_cast<int>(board_.lines.size()); }
  Q_INVOKABLE cuelock::vrclient::ScoreLineModel* line(int index) { return lines_.at(index); }

 Q_SIGNALS:
  void changed();

 private:
  Scoreboard board_;
  ItemPool<ScoreLineModel> lines_{this};
};

}  // namespace cuelock::vrclient
