#pragma once

#include <QString>
#include <vector>

#include <QtQml/qqmlregistration.h>

#include "vrclient/presentation/row_looks.hpp"
#include "vrclient/view/item_pool.hpp"

namespace cuelock::vrclient {

/// One row of a page, or one shortcut, or one key.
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
  Q_PROPERTY(QString glyph READ glyph NOTIFY changed)
  Q_PROPERTY(QString command READ command NOTIFY changed)
  Q_PROPERTY(double level READ level NOTIFY changed)
  Q_PROPERTY(bool leads READ leads NOTIFY changed)
  Q_PROPERTY(bool switches READ switches NOTIFY changed)
  Q_PROPERTY(bool on READ on NOTIFY changed)
  Q_PROPERTY(bool repeats READ repeats NOTIFY changed)
  Q_PROPERTY(bool destructive READ destructive NOTIFY changed)

 public:
  using QObject::QObject;

  void set(const Row& row, bool shares_line);

  QString key() const { return QString::fromStdString(row_.key()); }
  QString label() const { return QString::fromStdString(row_.label); }
  QString value() const { return QString::fromStdString(shown_value(row_)); }
  QString detail() const { return QString::fromStdString(row_.detail); }
  bool half() const { return shares_line_; }
  bool strong() const { return row_.strong; }
  bool presses() const { return static_cast<bool>(row_.press); }
  bool steps() const { return static_cast<bool>(row_.step); }
  /// The icon's character, or nothing.
  QString glyph() const;
  /// The name of the command that does what this shortcut does, or nothing.
  QString command() const;
  /// Negative if it has none.
  double level() const { return row_.level.value_or(-1); }
  bool leads() const { return leads_on(row_); }
  bool switches() const { return row_.on.has_value(); }
  bool on() const { return row_.on.value_or(false); }
  bool repeats() const { return repeats_when_held(row_); }
  bool destructive() const { return row_.destructive; }

 Q_SIGNALS:
  void changed();

 private:
  Row row_;
  bool shares_line_ = false;
};

/// The rows of a page, the shortcuts, or the keys.
class RowList : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is made in C++.")
  Q_PROPERTY(int count READ count NOTIFY changed)
  Q_PROPERTY(int focused READ focused NOTIFY focusMoved)

 public:
  using QObject::QObject;

  void set(const std::vector<Row>& rows, std::optional<std::size_t> ringed);

  int count() const { return count_; }
  /// The row that has the ring, or -1.
  int focused() const { return focused_; }
  Q_INVOKABLE cuelock::vrclient::RowModel* at(int index) { return rows_.at(index); }

 Q_SIGNALS:
  void changed();
  void focusMoved();

 private:
  ItemPool<RowModel> rows_{this};
  int count_ = 0;
  int focused_ = -1;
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
  Q_PROPERTY(QString picture READ picture NOTIFY changed)
  Q_PROPERTY(QString pictureDescription READ pictureDescription NOTIFY changed)
  Q_PROPERTY(QString typed READ typed NOTIFY changed)
  Q_PROPERTY(bool typing READ typing NOTIFY changed)
  Q_PROPERTY(bool selected READ selected NOTIFY changed)
  Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed)
  Q_PROPERTY(cuelock::vrclient::RowList* rows READ rows CONSTANT)
  Q_PROPERTY(cuelock::vrclient::RowList* keys READ keys CONSTANT)
  Q_PROPERTY(bool showsWordmark READ showsWordmark NOTIFY changed)
  Q_PROPERTY(bool showsScore READ showsScore NOTIFY changed)
  Q_PROPERTY(int textPart READ textPart NOTIFY changed)

 public:
  using QObject::QObject;

  void set(Menu& menu, const MenuFocus& focus);

  QString title() const { return QString::fromStdString(shown_.title); }
  QString text() const { return QString::fromStdString(shown_.text); }
  QString footnote() const { return QString::fromStdString(shown_.footnote); }
  QString code() const { return QString::fromStdString(shown_.code); }
  QString notice() const { return QString::fromStdString(shown_.notice); }
  /// SVG, or nothing.
  QString picture() const { return shown_.picture ? QString::fromStdString(shown_.picture->svg) : QString(); }
  QString pictureDescription() const {
    return shown_.picture ? QString::fromStdString(shown_.picture->description) : QString();
  }
  QString typed() const { return QString::fromStdString(shown_.typed); }
  bool typing() const { return shown_.typing; }
  bool selected() const { return shown_.selected; }
  bool canGoBack() const { return shown_.can_go_back; }
  RowList* rows() { return &rows_; }
  RowList* keys() { return &keys_; }
  bool showsWordmark() const { return shown_.banner == Banner::wordmark; }
  bool showsScore() const { return shown_.banner == Banner::score; }
  /// Which part of a long text the focus is on, or -1.
  int textPart() const { return shown_.text_part; }

 Q_SIGNALS:
  void changed();
  /// Another page has taken this one's place.
  void turned();

 private:
  PageLook shown_;
  RowList rows_;
  RowList keys_;
};

}  // namespace cuelock::vrclient
