#pragma once

#include "database/database.hpp"
#include "netcode/transport/listener.hpp"
#include "os/worker_pool.hpp"

namespace cuelock::matchserver {

/// Reads the database where that holds up no match: on a thread of its own, through a connection of its own.
class ReadingThread {
 public:
  ReadingThread(const std::filesystem::path& file, netcode::Listener& loop, int max_waiting)
      : database_(database::Database::open_to_read(file)), loop_(loop), free_slots_(max_waiting) {}

  /// Gives what `read` returns to `done`, on the loop's thread. False if too many are waiting already.
  template <class Read, class Done>
  bool submit(Read read, Done done) {
    if (free_slots_ == 0) return false;
    --free_slots_;
    thread_.submit([this, read = std::move(read), done = std::move(done)]() mutable {
      loop_.post([this, result = read(database_), done = std::move(done)]() mutable {
        ++free_slots_;
        done(std::move(result));
      });
    });
    return true;
  }

 private:
  database::Database database_;
  netcode::Listener& loop_;
  int free_slots_;
  os::WorkerPool thread_{1};
};

}  // namespace cuelock::matchserver
