#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <functional>
#include <memory>

namespace cuelock::editor {

/// Carries a call from any thread to its own.
class Mailbox : public QObject {
  Q_OBJECT

 Q_SIGNALS:
  void posted(const std::function<void()>& delivery);
};

/// Takes slow work off the window's thread. Only the latest piece of work counts: an earlier one is skipped if it has
/// not begun, and its result is dropped if it has.
class Worker {
 public:
  using Failed = std::function<void(const QString&)>;

  /// More than one thread lets new work pass old work that is waiting for a server.
  explicit Worker(int threads);
  ~Worker() { cancel(); }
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

 private:
  using Delivery = std::function<void()>;
  void start(std::function<Delivery()> work, Failed failed);

  std::atomic<unsigned> latest_ = 0;
  bool busy_ = false;
  Mailbox mailbox_;
  QThreadPool pool_;  ///< Last, so that its threads end before the rest is destroyed.
};

/// Library messages start in lower case, to follow a program's name.
QString as_sentence(const std::string& message);

}  // namespace cuelock::editor
