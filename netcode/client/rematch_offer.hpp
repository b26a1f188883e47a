#pragma once

#include <cstdint>
#include <optional>

#include "netcode/client/send_timer.hpp"
#include "netcode/protocol/messages.hpp"

namespace cuelock::netcode {

/// Where a rematch of the last match stands, and our answer for as long as it must be repeated.
class RematchOffer {
 public:
  RematchState state() const { return state_; }

  /// True asks or accepts, and false withdraws or declines.
  void answer(bool want);
  /// The answer, when it is time to send it.
  std::optional<bool> due(std::int64_t now_ms);
  void take(RematchState news);

  void match_started() { *this = {}; }
  void disconnected();

 private:
  RematchState state_ = RematchState::none;
  std::optional<bool> answer_;
  SendTimer timer_;
};

}  // namespace cuelock::netcode
