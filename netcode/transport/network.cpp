#include "netcode/transport/network.hpp"

#include <algorithm>
#include <charconv>

#include <arpa/inet.h>

#include "sim/formats/json_reader.hpp"

namespace cuelock::netcode {
namespace {

constexpr IpAddress mapped_ipv4{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};
constexpr int mapped_bits = 96;

std::optional<IpAddress> bare_ip(std::string_view text) {
  const std::string terminated(text);
  IpAddress address = mapped_ipv4;
  const bool read = text.find(':') == std::string_view::npos
                        ? inet_pton(AF_INET, terminated.c_str(), &address[mapped_bits / 8]) == 1
                        : inet_pton(AF_INET6, terminated.c_str(), address.data()) == 1;
  return read ? std::optional(address) : std::nullopt;
}

}  // namespace

std::optional<IpAddress> parse_ip(std::string_view text) {
  if (text.starts_with('[')) return bare_ip(text.substr(1, text.find(']') - 1));
  return bare_ip(std::ranges::count(text, ':') == 1 ? text.substr(0, text.find(':')) : text);
}

std::string subscriber_of(const IpAddress& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (Network{mapped_ipv4, mapped_bits}.contains(address)) {
    return inet_ntop(AF_INET, &address[mapped_bits / 8], text.data(), text.size());
  }
  IpAddress prefix{};
  std::copy_n(address.begin(), 8, prefix.begin());
  return std::string(inet_ntop(AF_INET6, prefix.data(), text.data(), text.size())) + "/64";
}

bool Network::contains(const IpAddress& address) const {
  const int whole = bits / 8;
  return std::equal(start.begin(), start.begin() + whole, address.begin()) &&
         (bits % 8 == 0 || (start[whole] ^ address[whole]) >> (8 - bits % 8) == 0);
}

Network parse_network(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::optional<IpAddress> start = bare_ip(text.substr(0, slash));
  if (!start) throw InputError(in_quotes(text) + " is not an IP address, or a network such as 10.0.0.0/8");
  if (slash == std::string_view::npos) return {*start};

  const int most = text.find(':') == std::string_view::npos ? 32 : 128;
  int bits = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data() + slash + 1, end, bits);
  if (error != std::errc() || stop != end || bits < 0 || bits > most) {
    throw InputError(in_quotes(text) + ": the number after the / must be from 0 to " + std::to_string(most));
  }
  return {*start, 128 - most + bits};
}

}  // namespace cuelock::netcode
