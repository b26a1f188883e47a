#include "netcode/transport/address.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "sim/formats/json_reader.hpp"

namespace cuelock::netcode {

std::string Address::text() const {
  return (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" + std::to_string(port);
}

Address parse_address(std::string_view text) {
  const auto bad = [&](const std::string& cause) {
    return InputError(in_quotes(text) + " is not an address such as wss://127.0.0.1:7147: " + cause);
  };
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  std::string_view rest = lower;
  if (rest.starts_with("wss://")) rest.remove_prefix(6);
  if (rest.find("://") != std::string_view::npos) throw bad("only wss:// is spoken");
  if (rest.ends_with('/')) rest.remove_suffix(1);

  Address address;
  if (const std::size_t colon = rest.rfind(':'); colon != std::string_view::npos && !rest.ends_with(']')) {
    const char* end = rest.data() + rest.size();
    const auto [stop, error] = std::from_chars(rest.data() + colon + 1, end, address.port);
    if (error != std::errc() || stop != end) throw bad("the port must be a number from 0 to 65535");
    rest = rest.substr(0, colon);
  }
  const bool bracketed = rest.starts_with('[') && rest.ends_with(']');
  address.host = bracketed ? rest.substr(1, rest.size() - 2) : rest;
  const auto allowed = [&](unsigned char c) {
    return std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_' || (bracketed && c == ':');
  };
  if (address.host.empty() || !std::ranges::all_of(address.host, allowed)) throw bad("the host is missing or misspelt");
  return address;
}

}  // namespace cuelock::netcode
