#include "matchserver/app/database_health.hpp"

#include "matchserver/app/log_writer.hpp"

namespace cuelock::matchserver {
namespace {

constexpr std::int64_t backlog_warning_share = 32;

}  // namespace

void DatabaseHealth::check() {
  if (const bool now = stalled(); std::exchange(stall_logged_, now) != now) write_log(event::DatabaseStall{now});
  committer_.look_after(most_backlog_bytes_ / backlog_warning_share,
                        [this](std::int64_t bytes) { take_backlog(bytes); });
}

void DatabaseHealth::take_backlog(std::int64_t bytes) {
  const bool was_full = log_is_full();
  backlog_bytes_ = bytes;
  if (bytes < most_backlog_bytes_ / backlog_warning_share) {
    if (std::exchange(warned_bytes_, 0) > 0) write_log(event::LogBacklogCleared{});
  } else if (bytes >= 2 * warned_bytes_ || log_is_full() != was_full) {
    warned_bytes_ = bytes;
    write_log(event::LogBacklog{bytes, log_is_full()});
  }
}

std::optional<std::string> DatabaseHealth::fault() const {
  if (stalled()) return "the database is not taking writes, and play waits for it";
  if (log_is_full()) return "a reader has kept the database's write-ahead log growing, and no match starts";
  return std::nullopt;
}

}  // namespace cuelock::matchserver
