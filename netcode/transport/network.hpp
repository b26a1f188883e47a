#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace boost::asio::ip {
class address;
}  // namespace boost::asio::ip

namespace cuelock::netcode {

/// IPv6, or IPv4 mapped into it.
using IpAddress = std::array<std::uint8_t, 16>;

IpAddress ip_of(const boost::asio::ip::address& address);

/// Takes the forms that proxies write: with or without a port, and brackets round IPv6.
std::optional<IpAddress> parse_ip(std::string_view text);

/// What one subscriber is given: an IPv4 address, or an IPv6 /64.
std::string subscriber_of(const IpAddress& address);

struct Network {
  IpAddress start{};
  int bits = 128;

  bool contains(const IpAddress& address) const;
};

/// Reads "10.0.0.0/8", "::1" and the like. Throws InputError.
Network parse_network(std::string_view text);

}  // namespace cuelock::netcode
