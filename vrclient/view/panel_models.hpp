#pragma once

#include <QColor>
#include <QObject>
#include <QString>
#include <vector>

#include <QtQml/qqmlregistration.h>

#include "vrclient/menu/menu.hpp"
#include "vrclient/menu/scoreboard.hpp"

namespace cuelock::vrclient {

// The menu and the scoreboard as typed objects for QML. A list is a count and a function that gives an item. An item
// keeps its address and changes its contents, so that QML keeps its delegates and a held button goes on repeating.

/// The items of such a list. They are made on first use, so one beyond the count is blank and never null.
template <class Item>
class ItemPool {
 public:
  explicit ItemPool(QObject* owner) : owner_(owner) {}

  Item* at(std::size_t index) {
    while (items_.size() <= index) items_.push_back(new Item(owner_));
    return items_[index];
  }

 private:
  QObject* owner_;
  std::vector<Item*> items_;
};

/// One row of a page, or one shortcut.
class RowModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is made in C++.")
  Q_PROPERTY(QString key READ key NOTIFY changed)
  Q_PROPERTY(QString label READ label NOTIFY changed)
  Q_PROPERTY(QString value READ value NOTIFY changed)
  Q_PROPERTY(QString detail READ detail NOTIFY changed)
  Q_PROPERTY(bool half READ half NOTIFY changed)
  Q_PROPERTY(bool strong READ strong NOTIFY changed)
  Q_PROPERTY(bool presses READ presses NOTIFY changed)
  Q_PROPERTY(bool steps READ steps NOTIFY changed)

 public:
  using QObject::QObject;

  void set(const Row& row);

  QString key() const { return QString::fromStdString(row_.key()); }
  QString label() const { return QString::fromStdString(row_.label); }
  QString value() const { return QString::fromStdString(row_.value); }
  QString detail() const { return QString::fromStdString(row_.detail); }
  bool half() const { return row_.half; }
  bool strong() const { return row_.strong; }
  bool presses() const { return static_cast<bool>(row_.press); }
  bool steps() const { return static_cast<bool>(row_.step); }

 Q_SIGNALS:
  void changed();

 private:
  Row row_;
};

/// The rows of a page, or the shortcuts.
class RowList : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is made in C++.")
  Q_PROPERTY(int count READ count NOTIFY changed)

 public:
  using QObject::QObject;

  void set(const std::vector<Row>& rows);

  int count() const { return count_; }
  Q_INVOKABLE cuelock::vrclient::RowModel* at(int index) { return rows_.at(index); }

 Q_SIGNALS:
  void changed();

 private:
  ItemPool<RowModel> rows_{this};
  int count_ = 0;
};

/// The page that the menu shows.
class PageModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is made in C++.")
  Q_PROPERTY(QString title READ title NOTIFY changed)
  Q_PROPERTY(QString text READ text NOTIFY changed)
  Q_PROPERTY(QString footnote READ footnote NOTIFY changed)
  Q_PROPERTY(QString code READ code NOTIFY changed)
  Q_PROPERTY(QString notice READ notice NOTIFY changed)
  Q_PROPERTY(QString typed READ typed NOTIFY changed)
  Q_PROPERTY(bool typing READ typing NOTIFY changed)
  Q_PROPERTY(bool selected READ selected NOTIFY changed)
  Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed)
  Q_PROPERTY(cuelock::vrclient::RowList* rows READ rows CONSTANT)

 public:
  using QObject::QObject;

  void set(Menu& menu);

  QString title() const { return QString::fromStdString(shown_.title); }
  QString text() const { return QString::fromStdString(shown_.text); }
  QString footnote() const { return QString::fromStdString(shown_.footnote); }
  QString code() const { return QString::fromStdString(shown_.code); }
  QString notice() const { return QString::fromStdString(shown_.notice); }
  QString typed() const { return QString::fromStdString(shown_.typed); }
  bool typing() const { return shown_.typing; }
  bool selected() const { return shown_.selected; }
  bool canGoBack() const { return shown_.can_go_back; }
  RowList* rows() { return &rows_; }

 Q_SIGNALS:
  void changed();

 private:
  struct Contents {
    std::string title;
    std::string text;
    std::string footnote;
    std::string code;
    std::string notice;
    std::string typed;
    bool typing = false;
    bool selected = false;  ///< The next letter replaces what is typed.
    bool can_go_back = false;
    bool operator==(const Contents&) const = default;
  };

  Contents shown_;
  RowList rows_;
};

/// A ball beside a player's name.
class BallModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is made in C++.")
  Q_PROPERTY(QColor colour READ colour NOTIFY changed)
  Q_PROPERTY(int number READ number NOTIFY changed)
  Q_PROPERTY(bool striped READ striped NOTIFY changed)

 public:
  using QObject::QObject;

  void set(const BallLook& look);

  QColor colour() const { return QColor::fromRgb(look_.colour); }
  int number() const { return look_.number; }
  bool striped() const { return look_.striped; }

 Q_SIGNALS:
  void changed();

 private:
  BallLook look_{};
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
  Q_PROPERTY(int clock READ clock NOTIFY changed)
  Q_PROPERTY(int ballCount READ ballCount NOTIFY changed)

 public:
  using QObject::QObject;

  void set(const ScoreLine& line, const Game& game);

  QString name() const { return QString::fromStdString(line_.name); }
  QString detail() const { return QString::fromStdString(line_.detail); }
  int racks() const { return line_.racks; }
  QString points() const { return line_.points ? QString::number(*line_.points) : QString(); }
  bool toPlay() const { return line_.to_play; }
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
  Q_PROPERTY(QString ruling READ ruling NOTIFY changed)
  Q_PROPERTY(QString notice READ notice NOTIFY changed)
  Q_PROPERTY(QString message READ message NOTIFY changed)
  Q_PROPERTY(bool foul READ foul NOTIFY changed)
  Q_PROPERTY(int clock READ clock NOTIFY changed)
  Q_PROPERTY(int lineCount READ lineCount NOTIFY changed)

 public:
  using QObject::QObject;

  void set(Scoreboard board, const Game& game);

  QString title() const { return QString::fromStdString(board_.title); }
  QString status() const { return QString::fromStdString(board_.status); }
  QString prompt() const { return QString::fromStdString(board_.prompt); }
  QString warning() const { return QString::fromStdString(board_.warning); }
  QString ruling() const { return QString::fromStdString(board_.ruling); }
  QString notice() const { return QString::fromStdString(board_.notice); }
  QString message() const { return QString::fromStdString(board_.message); }
  bool foul() const { return board_.foul; }
  int clock() const { return board_.clock_s.value_or(-1); }
  int lineCount() const { return static_cast<int>(board_.lines.size()); }
  Q_INVOKABLE cuelock::vrclient::ScoreLineModel* line(int index) { return lines_.at(index); }

 Q_SIGNALS:
  void changed();

 private:
  Scoreboard board_;
  ItemPool<ScoreLineModel> lines_{this};
};

}  // namespace cuelock::vrclient
