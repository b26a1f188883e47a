#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "netcode/client/send_timer.hpp"
#include "netcode/protocol/messages.hpp"
#include "record/chain.hpp"
#include "record/keys.hpp"

namespace cuelock::netcode {

/// Our flags that the server has not answered. They are sent one at a time, oldest first.
class PendingFlags {
 public:
  /// Signs a flag on an action of that match, unless the action or the reason is refused.
  std::optional<Refusal> add(const record::Chain& match, std::int64_t seq, const std::string& reason,
                             const record::SigningKey& key);

  std::optional<msg::RaiseFlag> due(std::int64_t now_ms);
  /// The server has noted or refused whatever has this signature. False unless that is the flag we are sending.
  bool answered(const Signature& signature);
  void disconnected() { timer_ = {}; }

 private:
  std::vector<msg::RaiseFlag> flags_;
  SendTimer timer_;
};

}  // namespace cuelock::netcode
