#include "matchserver/app/idle_work.hpp"

#include "os/worker_pool.hpp"

namespace cuelock::matchserver {
namespace {

constexpr std::int64_t idle_poll_ms = 1000;

}  // namespace

struct IdleWork::Background {
  Background(const std::filesystem::path& file, std::vector<Step> all)
      : connection(database::Database::open_to_read(file)), jobs(std::move(all)) {}

  std::vector<database::Write> step(std::int64_t unix_ms, const std::stop_token& stop) {
    for (const Step& job : jobs) {
      if (std::vector<database::Write> writes = job(connection, unix_ms, stop); !writes.empty()) return writes;
    }
    return {};
  }

  database::Database connection;
  std::vector<Step> jobs;
  os::WorkerPool thread{1};
};

IdleWork::IdleWork(const std::filesystem::path& file, Outbox& outbox, std::vector<Step> jobs)
    : outbox_(outbox), background_(std::make_unique<Background>(file, std::move(jobs))) {
  background_->thread.submit(os::lower_this_threads_priority);
}

IdleWork::~IdleWork() {
  stop_.request_stop();
}

void IdleWork::tick(Now now) {
  if (os::is_ready(step_)) {
    std::vector<database::Write> writes = step_.get();
    if (writes.empty()) return;
    for (database::Write& write : writes) outbox_.write(std::move(write));
    committing_ = true;
    next_poll_ms_ = 0;
    outbox_.then([this](netcode::Wire&) { committing_ = false; });
  }
  if (step_.valid() || committing_ || now.steady_ms < next_poll_ms_) return;
  next_poll_ms_ = now.steady_ms + idle_poll_ms;
  step_ = background_->thread.submit(
      [held = background_.get(), now, stop = stop_.get_token()] { return held->step(now.unix_ms, stop); });
}

}  // namespace cuelock::matchserver
