#pragma once

#include <QObject>
#include <QVariantList>
#include <QVariantMap>

#include <QtQml/qqmlregistration.h>

#include "vrclient/play/menu/menu.hpp"
#include "vrclient/play/scoreboard.hpp"

namespace cuelock::vrclient {

/// The menu and the scoreboard as QML takes them.
class Panels : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The panels are made in C++.")
  Q_PROPERTY(bool open MEMBER open_ NOTIFY pageChanged)
  Q_PROPERTY(QVariantMap page MEMBER page_map_ NOTIFY pageChanged)
  Q_PROPERTY(QVariantMap board MEMBER board_map_ NOTIFY boardChanged)
  Q_PROPERTY(QVariantList shortcuts MEMBER shortcut_list_ NOTIFY shortcutsChanged)

 public:
  explicit Panels(Menu& menu) : menu_(menu) { refresh(); }

  /// Signals only what has changed.
  void refresh();

  /// Rows go by their keys, so one that has just been replaced by another does nothing.
  Q_INVOKABLE void press(const QString& key);
  Q_INVOKABLE void step(const QString& key, int way);
  Q_INVOKABLE void shortcut(const QString& key);
  Q_INVOKABLE void back();
  Q_INVOKABLE void close();
  Q_INVOKABLE void type(const QString& letters);
  Q_INVOKABLE void erase();
  Q_INVOKABLE void enter();

 Q_SIGNALS:
  void pageChanged();
  void boardChanged();
  void shortcutsChanged();

 private:
  void work(const std::vector<Row>& rows, const QString& key, int way);

  Menu& menu_;
  bool open_ = false;
  std::optional<Scoreboard> board_;
  QVariantMap page_map_;
  QVariantMap board_map_;
  QVariantList shortcut_list_;
};

}  // namespace cuelock::vrclient
