#include "editor/worker.hpp"

namespace cuelock::editor {

Worker::Worker(int threads) {
  pool_.setMaxThreadCount(threads);
  QObject::connect(
      &mailbox_, &Mailbox::posted, &mailbox_, [](const Delivery& delivery) { delivery(); }, Qt::QueuedConnection);
}

void Worker::start(std::function<Delivery()> work, Failed failed) {
  const unsigned ticket = ++latest_;
  busy_ = true;
  pool_.start([this, ticket, work = std::move(work), failed = std::move(failed)] {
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
    Q_EMIT mailbox_.posted(deliver);
  });
}

QString as_sentence(const std::string& message) {
  QString sentence = QString::fromStdString(message);
  // A file's name keeps its case.
  const QString first_word = sentence.section(' ', 0, 0);
  if (!first_word.isEmpty() && !first_word.contains('.') && !first_word.contains(':'))
    sentence[0] = sentence[0].toUpper();
  return sentence.endsWith('.') ? sentence : sentence + '.';
}

}  // namespace cuelock::editor
