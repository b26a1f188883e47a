#include "matchserver/fairplay/examining_thread.hpp"

#include "matchserver/fairplay/examiner.hpp"
#include "os/worker_pool.hpp"

namespace cuelock::matchserver {
namespace {

constexpr std::int64_t examination_poll_ms = 1000;

}  // namespace

struct ExaminingThread::Background {
  Background(const std::filesystem::path& file, LogSink log)
      : connection(database::Database::open_to_read(file)), examiner(std::move(log)) {}

  database::Database connection;
  Examiner examiner;
  os::WorkerPool thread{1};
};

ExaminingThread::ExaminingThread(const std::filesystem::path& file, Outbox& outbox, LogSink log)
    : outbox_(outbox), background_(std::make_unique<Background>(file, std::move(log))) {
  background_->thread.submit(os::lower_this_threads_priority);
}

ExaminingThread::~ExaminingThread() {
  stop_.request_stop();
}

void ExaminingThread::tick(Now now) {
  if (os::is_ready(step_)) {
    std::vector<database::Write> writes = step_.get();
    if (writes.empty()) return;
    for (database::Write& write : writes) outbox_.write(std::move(write));
    committing_ = true;
    next_poll_ms_ = 0;
    outbox_.then([this](netcode::Wire&) { committing_ = false; });
  }
  if (step_.valid() || committing_ || now.steady_ms < next_poll_ms_) return;
  next_poll_ms_ = now.steady_ms + examination_poll_ms;
  step_ = background_->thread.submit([held = background_.get(), now, stop = stop_.get_token()] {
    return held->examiner.step(held->connection, now.unix_ms, stop);
  });
}

}  // namespace cuelock::matchserver
