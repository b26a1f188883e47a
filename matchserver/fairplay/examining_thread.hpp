#pragma once

#include <filesystem>
#include <future>
#include <memory>
#include <stop_token>

#include "matchserver/log_events.hpp"
#include "matchserver/now.hpp"
#include "matchserver/outbox.hpp"

namespace cuelock::matchserver {

/// Runs the Examiner apart from play: on a thread of low priority, through a connection of its own. When this is
/// destroyed, the match in hand is abandoned, and the next start takes it up again.
class ExaminingThread {
 public:
  /// `log` is called on the examining thread.
  ExaminingThread(const std::filesystem::path& file, Outbox& outbox, LogSink log);
  ~ExaminingThread();
  ExaminingThread(const ExaminingThread&) = delete;
  ExaminingThread& operator=(const ExaminingThread&) = delete;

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
