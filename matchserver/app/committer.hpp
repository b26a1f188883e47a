#pragma once

#include "matchserver/app/metrics.hpp"
#include "matchserver/outbox.hpp"
#include "netcode/transport/listener.hpp"
#include "os/worker_pool.hpp"

namespace cuelock::matchserver {

/// Commits the outbox's batches on a thread of its own. What gathers during one commit goes together in the next.
class Committer {
 public:
  Committer(database::Database& database, Outbox& outbox, netcode::Listener& loop, Metrics& metrics)
      : database_(database), outbox_(outbox), loop_(loop), metrics_(metrics) {}

  /// To be called on the loop's thread after anything that may have written. If a commit fails, the loop throws.
  void commit_pending();

 private:
  database::Database& database_;
  Outbox& outbox_;
  netcode::Listener& loop_;
  Metrics& metrics_;
  os::WorkerPool thread_{1};
};

}  // namespace cuelock::matchserver
