#include "netcode/transport/network.hpp"

#include <algorithm>
#include <charconv>

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>

#include "sim/formats/json_reader.hpp"

namespace cuelock::netcode {
namespace {

namespace ip = boost::asio::ip;

/// An address alone. Asio would also take an IPv6 zone, such as %eth0, which means nothing on another machine.
std::optional<ip::address> bare_address(std::string_view text) {
  boost::system::error_code error;
  ip::address address = ip::make_address(std::string(text), error);
  if (error || text.find('%') != std::string_view::npos) return std::nullopt;
  return address;
}

ip::network_v6 network_around(const IpAddress& address, int bits) {
  return ip::network_v6(ip::address_v6(address), static_cast<unsigned short>(bits)).canonical();
}

}  // namespace

IpAddress ip_of(const ip::address& address) {
  return (address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6()).to_bytes();
}

std::optional<IpAddress> parse_ip(std::string_view text) {
  if (text.starts_with('[')) {
    text = text.substr(1, text.find(']') - 1);
  } else if (std::ranges::count(text, ':') == 1) {
    text = text.substr(0, text.find(':'));
  }
  const std::optional<ip::address> address = bare_address(text);
  return address ? std::optional(ip_of(*address)) : std::nullopt;
}

std::string subscriber_of(const IpAddress& address) {
  const ip::address_v6 whole(address);
  return whole.is_v4_mapped() ? ip::make_address_v4(ip::v4_mapped, whole).to_string()
                              : network_around(address, 64).to_string();
}

bool Network::contains(const IpAddress& address) const {
  return network_around(address, bits) == network_around(start, bits);
}

Network parse_network(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::optional<ip::address> start = bare_address(text.substr(0, slash));
  if (!start) throw InputError(in_quotes(text) + " is not an IP address, or a network such as 10.0.0.0/8");
  if (slash == std::string_view::npos) return {ip_of(*start)};

  // Asio's make_network functions read the length with atoi, which would take a number that overflows.
  const int most = start->is_v4() ? 32 : 128;
  int bits = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data() + slash + 1, end, bits);
  if (error != std::errc() || stop != end || bits < 0 || bits > most) {
    throw InputError(in_quotes(text) + ": the number after the / must be from 0 to " + std::to_string(most));
  }
  return {ip_of(*start), 128 - most + bits};
}

}  // namespace cuelock::netcode
