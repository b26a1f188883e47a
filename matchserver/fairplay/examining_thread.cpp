#include "matchserver/fairplay/examining_thread.hpp"

#include <cstdio>
#include <cstdlib>

#include <pthread.h>
#include <sched.h>

#include "matchserver/fairplay/examiner.hpp"
#include "os/worker_pool.hpp"

namespace cuelock::matchserver {
namespace {

constexpr std::int64_t examination_poll_ms = 1000;
constexpr std::chrono::milliseconds examination_stop_time{100};

/// Where a sandbox forbids it, the thread keeps the usual priority.
void run_only_when_idle() {
  const sched_param none{};
  static_cast<void>(pthread_setschedparam(pthread_self(), SCHED_IDLE, &none));
}

/// Ends the program before its static objects are destroyed, because a thread that was left running may be using them.
void exit_under_running_thread(int status, void* /*kept*/) {
  static_cast<void>(std::fflush(nullptr));
  std::_Exit(status);
}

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
  background_->thread.submit(run_only_when_idle);
}

/// On a busy machine the thread may get no time in which to stop, and an unprivileged program cannot raise its priority
/// again. It is then left to end with the process. It only reads, so that loses nothing.
ExaminingThread::~ExaminingThread() {
  stop_.request_stop();
  if (step_.valid() && step_.wait_for(examination_stop_time) != std::future_status::ready)
    static_cast<void>(on_exit(exit_under_running_thread, background_.release()));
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
