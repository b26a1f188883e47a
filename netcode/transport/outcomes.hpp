#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

namespace cuelock::netcode {

/// Every code that a Listener passes to `refused`, so that a counter for each can start at 0.
inline constexpr auto transport_refusals =
    std::to_array<std::string_view>({"server_full", "too_many_connections", "too_many_pages", "handshake_timeout",
                                     "idle_timeout", "slow_reader", "message_too_big"});

/// Every HTTP status that a Listener answers with. An answer with any other is sent as 500.
inline constexpr std::array page_statuses{200, 204, 307, 400, 404, 405, 429, 500, 503};

/// One of `transport_refusals`. Any other text does not compile.
class TransportRefusal {
 public:
  consteval TransportRefusal(const char* code) : code_(code) {
    if (std::ranges::count(transport_refusals, code_) == 0) throw std::logic_error("not in transport_refusals");
  }
  constexpr std::string_view text() const { return code_; }

 private:
  std::string_view code_;
};

}  // namespace cuelock::netcode
