#pragma once

#include <optional>
#include <string>

#include "matchserver/app/committer.hpp"

namespace cuelock::matchserver {

/// Watches for a database that does not take writes, and for a write-ahead log that a reader makes grow. It logs both.
class DatabaseHealth {
 public:
  /// It warns of a backlog of a 32nd of `most_backlog_mib`, and again each time that doubles.
  DatabaseHealth(Committer& committer, int most_backlog_mib)
      : committer_(committer), most_backlog_bytes_(std::int64_t{most_backlog_mib} << 20U) {}

  /// To be called every second or so.
  void check();

  std::int64_t backlog_bytes() const { return backlog_bytes_; }
  bool log_is_full() const { return backlog_bytes_ >= most_backlog_bytes_; }
  /// What /healthz says in place of "ok".
  std::optional<std::string> fault() const;

 private:
  bool stalled() const { return committer_.waiting() > std::chrono::seconds(2); }
  void take_backlog(std::int64_t bytes);

  Committer& committer_;
  std::int64_t most_backlog_bytes_;
  std::int64_t backlog_bytes_ = 0;
  std::int64_t warned_bytes_ = 0;
  bool stall_logged_ = false;
};

}  // namespace cuelock::matchserver
