#include "editor/shell/worker.hpp"

#include "os/worker_pool.hpp"

namespace cuelock::editor {

Worker::Worker(unsigned threads) : threads_(threads) {
  connect(this, &Worker::finished, this, [](const Delivery& deliver) { deliver(); }, Qt::QueuedConnection);
}

Worker::~Worker() {
  cancel();
}

void Worker::start(std::function<Delivery()> work, Failed failed) {
  const unsigned ticket = ++latest_;
  busy_ = true;
  if (!pool_) pool_ = std::make_unique<os::WorkerPool>(threads_);
  pool_->submit([this, ticket, work = std::move(work), failed = std::move(failed)] {
    if (ticket != latest_) return;
    Delivery delivery;
    try {
      delivery = work();
    } catch (const std::exception& error) {
      delivery = [failed, message = as_sentence(error.what())] { failed(message); };
    }
    const auto deliver = [this, ticket, delivery] {
      if (ticket != latest_) return;
      busy_ = false;
      delivery();
    };
    Q_EMIT finished(deliver);
  });
}

}  // namespace cuelock::editor
