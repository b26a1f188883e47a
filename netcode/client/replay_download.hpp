#pragma once

#include <cstdint>
#include <optional>

#include "netcode/client/record_pages.hpp"
#include "netcode/client/send_timer.hpp"

namespace cuelock::netcode {

/// Fetches one match's replay a page at a time, asking for each until it comes.
class ReplayDownload {
 public:
  /// Replaces a download of any other match.
  void start(MatchId match, std::int64_t now_ms);
  void cancel() { pages_.reset(); }

  std::optional<msg::Fetch> due(std::int64_t now_ms);
  /// Gives the replay with its last page. Throws ServerFault.
  std::optional<Replay> take(const msg::Record& page, std::int64_t now_ms);
  void disconnected() { timer_ = {}; }

 private:
  std::optional<RecordPages> pages_;
  SendTimer timer_;
};

}  // namespace cuelock::netcode
