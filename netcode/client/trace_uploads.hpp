#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "netcode/client/journal_contents.hpp"
#include "netcode/client/send_timer.hpp"

namespace cuelock::netcode {

/// Sends the journal's stroke traces one at a time, each until the server answers for it.
class TraceUploads {
 public:
  /// The server takes a trace only once it has the shot.
  using ServerHasShot = std::function<bool(MatchId match, std::int64_t seq)>;

  explicit TraceUploads(JournalContents& journal) : journal_(journal) {}

  std::optional<msg::Trace> due(std::int64_t now_ms, const ServerHasShot& server_has_shot);
  /// Takes the trace out of the journal. False if it was not there.
  bool take(const msg::Traced& traced, const PublicKey& server, std::int64_t now_ms);
  void disconnected() { timer_ = {}; }

 private:
  JournalContents& journal_;
  SendTimer timer_;
};

}  // namespace cuelock::netcode
