#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cuelock::netcode {

constexpr std::uint16_t default_port = 7147;

struct Address {
  std::string host;
  std::uint16_t port = default_port;

  /// "HOST:PORT", with brackets round an IPv6 host.
  std::string text() const;
  std::string url() const { return "wss://" + text(); }
};

/// Reads "HOST:PORT" or "HOST", with or without "wss://" before it. Throws InputError.
Address parse_address(std::string_view text);

}  // namespace cuelock::netcode
