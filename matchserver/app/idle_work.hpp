#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <stop_token>
#include <vector>

#include "matchserver/now.hpp"
#include "matchserver/outbox.hpp"

namespace cuelock::matchserver {

/// Runs work apart from play: on a thread of low priority, through a connection of its own. When this is destroyed, the
/// piece in hand is abandoned, and the next start takes it up again.
class IdleWork {
 public:
  /// Does one piece of a job, and returns what is to be committed before the next: nothing if there was nothing to do.
  /// It does not throw.
  using Step = std::function<std::vector<database::Write>(database::Database&, std::int64_t unix_ms, std::stop_token)>;

  /// A job gets a turn only when those before it have nothing to do.
  IdleWork(const std::filesystem::path& file, Outbox& outbox, std::vector<Step> jobs);
  ~IdleWork();
  IdleWork(const IdleWork&) = delete;
  IdleWork& operator=(const IdleWork&) = delete;

  /// To be called on the outbox's thread, several times a second.
  void tick(Now now);

 private:
  struct Background;  ///< The thread, and all that it uses.

  Outbox& outbox_;
  std::unique_ptr<Background> background_;
  std::stop_source stop_;
  std::future<std::vector<database::Write>> step_;
  bool committing_ = false;
  std::int64_t next_poll_ms_ = 0;
};

}  // namespace cuelock::matchserver
