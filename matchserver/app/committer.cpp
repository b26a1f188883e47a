#include "matchserver/app/committer.hpp"

namespace cuelock::matchserver {

void Committer::commit_pending() {
  std::vector<database::Write> batch = outbox_.take_batch();
  if (batch.empty()) return;
  thread_.submit([this, batch = std::move(batch)] {
    try {
      const auto start = std::chrono::steady_clock::now();
      database::commit(database_, batch);
      loop_.post([this, taken = std::chrono::steady_clock::now() - start, writes = batch.size()] {
        metrics_.committed(taken, writes);
        outbox_.committed();
        commit_pending();
      });
    } catch (...) {
      // Memory is now ahead of the disk for good. Stopping loses nothing that a client was told.
      loop_.post([error = std::current_exception()] { std::rethrow_exception(error); });
    }
  });
}

}  // namespace cuelock::matchserver
