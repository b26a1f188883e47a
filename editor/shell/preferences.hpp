#pragma once

#include <QObject>
#include <QStringList>

#include <QtQml/qqmlregistration.h>

namespace cuelock::editor {

/// What is remembered from one run to the next. Each property is a key of the settings file.
class Preferences : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(bool dark MEMBER dark NOTIFY changed)
  Q_PROPERTY(bool paths MEMBER paths NOTIFY changed)
  Q_PROPERTY(bool ghosts MEMBER ghosts NOTIFY changed)
  Q_PROPERTY(bool sound MEMBER sound NOTIFY changed)
  Q_PROPERTY(bool showMatches MEMBER show_matches NOTIFY changed)
  Q_PROPERTY(bool maximised MEMBER maximised NOTIFY changed)
  Q_PROPERTY(int windowWidth MEMBER window_width NOTIFY changed)
  Q_PROPERTY(int windowHeight MEMBER window_height NOTIFY changed)
  Q_PROPERTY(int matchesWidth MEMBER matches_width NOTIFY changed)
  Q_PROPERTY(int detailsWidth MEMBER details_width NOTIFY changed)
  Q_PROPERTY(int formWidth MEMBER form_width NOTIFY changed)
  Q_PROPERTY(int actionsHeight MEMBER actions_height NOTIFY changed)
  Q_PROPERTY(QString exportFolder MEMBER export_folder NOTIFY changed)
  Q_PROPERTY(QStringList recent MEMBER recent NOTIFY changed)

 public:
  Preferences();

  /// Saves every later change.
  void keep();
  void add_recent(const QString& place);
  /// Empty if no recent place is one.
  Q_INVOKABLE QString lastServer() const;

  bool dark = true;
  bool paths = true;
  bool ghosts = false;
  bool sound = true;
  bool show_matches = true;
  bool maximised = false;
  int window_width = 1480;
  int window_height = 900;
  int matches_width = 280;
  int details_width = 350;
  int form_width = 290;
  int actions_height = 190;
  QString export_folder;
  QStringList recent;

 Q_SIGNALS:
  void changed();
};

}  // namespace cuelock::editor
