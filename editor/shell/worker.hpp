#pragma once

#include <QObject>
#include <atomic>
#include <functional>
#include <memory>

#include "editor/shell/text.hpp"

namespace cuelock::os {
class WorkerPool;
}

namespace cuelock::editor {

/// Takes slow work off the window's thread. Only the latest piece of work counts: an earlier one is skipped if it has
/// not begun, and its result is dropped if it has.
class Worker : public QObject {
  Q_OBJECT

 public:
  using Failed = std::function<void(const QString&)>;

  /// More than one thread lets new work pass old work that is waiting for a server.
  explicit Worker(unsigned threads);
  ~Worker() override;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// `done` gets what `work` returns, or `failed` the message of what it throws, on the calling thread.
  template <class Work, class Done>
  void run(const Work& work, const Done& done, Failed failed) {
    start([=]() -> Delivery { return [done, result = work()] { done(result); }; }, std::move(failed));
  }

  void cancel() {
    ++latest_;
    busy_ = false;
  }
  bool busy() const { return busy_; }

 Q_SIGNALS:
  /// Carries a result from the pool to the thread that asked for it.
  void finished(const std::function<void()>& deliver);

 private:
  using Delivery = std::function<void()>;
  void start(std::function<Delivery()> work, Failed failed);

  std::atomic<unsigned> latest_ = 0;
  bool busy_ = false;
  unsigned threads_;
  /// Made for the first piece of work. It is last, so that its threads end before the rest is destroyed.
  std::unique_ptr<os::WorkerPool> pool_;
};

}  // namespace cuelock::editor
