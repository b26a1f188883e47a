#pragma once

#include <QObject>
#include <functional>
#include <memory>

#include <QtQml/qqmlregistration.h>

#include "os/worker_pool.hpp"

namespace cuelock::editor {

class Source;

/// Asks where to save something of a tournament, and saves it. A database serves as well as a server.
class TournamentFiles : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")

 public:
  void set_source(std::shared_ptr<Source> source) { source_ = std::move(source); }

  Q_INVOKABLE void saveDraw(int tournament);
  Q_INVOKABLE void saveCalendar(int tournament);
  Q_INVOKABLE void exportAll(int tournament);

 Q_SIGNALS:
  void saved(const QString& words);
  void failed(const QString& message);

 private:
  /// Takes the path that was chosen, and returns what to tell the user.
  using Saving = std::function<QString(Source&, const QString&)>;
  std::function<void(const QString&)> in_background(const Saving& saving);
  QString in_last_folder(const QString& name) const;

  std::shared_ptr<Source> source_;
  QString folder_;
  /// Not a `Worker`, which would skip one file when another is asked for.
  os::WorkerPool pool_{1, os::WorkerPool::Leftovers::finished};
};

}  // namespace cuelock::editor
