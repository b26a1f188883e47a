#include "matchserver/app/committer.hpp"

#include <algorithm>
#include <memory>

#include "database/upkeep.hpp"

namespace cuelock::matchserver {
namespace {

bool done_unless_locked(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const database::DatabaseLocked&) {
    return false;
  }
}

}  // namespace

Committer::Committer(database::Database& database, Outbox& outbox, netcode::Listener& loop, Metrics& metrics)
    : database_(database), outbox_(outbox), loop_(loop), metrics_(metrics) {
  database::wait_briefly_for_locks(database_);
}

template <class Work, class Done>
void Committer::submit(Work work, Done done) {
  unfinished_.push_back(Clock::now());
  thread_.submit([this, work = std::move(work), done = std::move(done)]() mutable {
    try {
      while (!done_unless_locked(std::cref(work))) {
        if (stopping_) return;
      }
      loop_.post([this, done = std::move(done)] {
        done();
        unfinished_.pop_front();
      });
    } catch (...) {
      // Memory is now ahead of the disk for good. Stopping loses nothing that a client was told.
      loop_.post([error = std::current_exception()] { std::rethrow_exception(error); });
    }
  });
}

void Committer::commit_pending() {
  std::vector<database::Write> batch = outbox_.take_batch();
  if (batch.empty()) return;
  const auto done = [this, writes = batch.size()] {
    metrics_.committed(waiting(), writes);
    outbox_.committed();
    commit_pending();
  };
  submit(
      [this, batch = std::move(batch)] {
        database::commit(database_, batch);
        const auto erases = [](const database::Write& write) {
          return std::holds_alternative<database::Erasure>(write);
        };
        // If it cannot be finished now, `look_after` will. The batch must not be committed again.
        if (std::ranges::any_of(batch, erases)) done_unless_locked([this] { database::finish_erasure(database_); });
      },
      done);
}

void Committer::look_after(std::int64_t least_backlog_bytes, const std::function<void(std::int64_t)>& done) {
  if (std::exchange(looking_after_, true)) return;
  const auto backlog = std::make_shared<std::int64_t>();
  submit(
      [this, backlog, least_backlog_bytes] {
        database::commit(database_, {});
        database::finish_erasure(database_);
        *backlog = database::log_backlog_bytes(database_, least_backlog_bytes);
      },
      [this, backlog, done] {
        looking_after_ = false;
        done(*backlog);
      });
}

Metrics::Seconds Committer::waiting() const {
  return unfinished_.empty() ? Metrics::Seconds() : Clock::now() - unfinished_.front();
}

}  // namespace cuelock::matchserver
