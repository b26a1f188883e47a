#pragma once

#include <QtQml/qqmlregistration.h>

#include "editor/shell/worker.hpp"
#include "os/job.hpp"

namespace cuelock::editor {

/// Long background work that shows its progress and can be cancelled. New work cancels the old.
class Task : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(bool running READ running NOTIFY changed)
  Q_PROPERTY(double progress MEMBER progress_ NOTIFY changed)
  Q_PROPERTY(QString failure MEMBER failure_ NOTIFY changed)

 public:
  Task() = default;
  ~Task() override { stop_.request_stop(); }
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;

  /// `work` takes a Job, and returns an optional that is empty only if it was cancelled.
  template <class Work, class Done>
  void start(const Work& work, const Done& done) {
    const os::Job job = begin();
    worker_.run([work, job] { return work(job); },
                [this, done](const auto& result) {
                  if (result) done(*result);
                  Q_EMIT changed();
                },
                [this](const QString& message) {
                  failure_ = message;
                  Q_EMIT changed();
                });
    Q_EMIT changed();
  }

  bool running() const { return worker_.busy(); }

  Q_INVOKABLE void cancel() {
    stop_.request_stop();
    worker_.cancel();
    failure_.clear();
    Q_EMIT changed();
  }

 Q_SIGNALS:
  void changed();

 private:
  os::Job begin() {
    std::exchange(stop_, {}).request_stop();
    progress_ = 0;
    failure_.clear();
    const auto report = [this, stop = stop_.get_token(), reported = std::make_shared<double>(0)](double share) {
      if (share < *reported + 0.01) return;
      *reported = share;
      QMetaObject::invokeMethod(this, [this, stop, share] {
        if (stop.stop_requested()) return;
        progress_ = share;
        Q_EMIT changed();
      });
    };
    return {stop_.get_token(), report};
  }

  std::stop_source stop_;
  double progress_ = 0;
  QString failure_;
  Worker worker_{1};
};

}  // namespace cuelock::editor
