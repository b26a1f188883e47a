#pragma once

#include <atomic>
#include <deque>
#include <functional>

#include "matchserver/app/metrics.hpp"
#include "matchserver/outbox.hpp"
#include "netcode/transport/listener.hpp"
#include "os/worker_pool.hpp"

namespace cuelock::matchserver {

/// Writes to the database on a thread of its own, and waits for as long as another program holds its lock. All of its
/// functions are for the loop's thread. If a write fails, the loop throws.
class Committer {
 public:
  Committer(database::Database& database, Outbox& outbox, netcode::Listener& loop, Metrics& metrics);
  ~Committer() { stopping_ = true; }
  Committer(const Committer&) = delete;
  Committer& operator=(const Committer&) = delete;

  /// To be called after anything that may have written. What gathers during one commit goes together in the next.
  void commit_pending();
  /// To be called every second or so: sees that the database can still be written, and does its upkeep. `done` gets the
  /// backlog of the write-ahead log, or 0 if that log is shorter than `least_backlog_bytes`.
  void look_after(std::int64_t least_backlog_bytes, const std::function<void(std::int64_t)>& done);

  /// How long the oldest unfinished write has taken so far.
  Metrics::Seconds waiting() const;

 private:
  using Clock = std::chrono::steady_clock;

  /// Runs `work` until the database is not locked, and then `done` on the loop's thread.
  template <class Work, class Done>
  void submit(Work work, Done done);

  database::Database& database_;
  Outbox& outbox_;
  netcode::Listener& loop_;
  Metrics& metrics_;
  std::deque<Clock::time_point> unfinished_;
  bool looking_after_ = false;
  std::atomic<bool> stopping_ = false;
  os::WorkerPool thread_{1};
};

}  // namespace cuelock::matchserver
