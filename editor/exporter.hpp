#pragma once

#include <QImage>

#include "editor/match_view.hpp"
#include "editor/preferences.hpp"
#include "editor/worker.hpp"

namespace cuelock::editor {

/// Asks where to save something of the open match, and saves it.
class Exporter : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")

 public:
  Exporter(const MatchView& match, Preferences& preferences) : match_(match), preferences_(preferences) {}

  Q_INVOKABLE void replay();
  Q_INVOKABLE void shots();
  Q_INVOKABLE void report();
  /// Adds a caption. `what_if` marks a picture that is not of the record.
  Q_INVOKABLE void picture(const QImage& view, double time, bool what_if);

 Q_SIGNALS:
  void saved(const QString& words);
  void failed(const QString& message);

 private:
  void save(const QString& ending, const QString& filter, const std::function<QByteArray()>& make);

  const MatchView& match_;
  Preferences& preferences_;
  QThreadPool pool_;
};

}  // namespace cuelock::editor
