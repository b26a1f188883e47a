#pragma once

#include <QImage>

#include "editor/review/match_view.hpp"
#include "editor/shell/preferences.hpp"
#include "os/worker_pool.hpp"

namespace cuelock::editor {

/// A file of that name in the folder of the last export.
QString suggested_export(const Preferences& preferences, const QString& name);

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
  /// Not a `Worker`, which would skip an export when another is asked for. Each is saved, even if the editor closes.
  os::WorkerPool pool_{1, os::WorkerPool::Leftovers::finished};
};

}  // namespace cuelock::editor
