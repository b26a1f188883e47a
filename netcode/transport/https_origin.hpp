#pragma once

#include "netcode/transport/address.hpp"

namespace cuelock::netcode {

/// Reads "https://HOST" or "https://HOST:PORT", where the usual port is 443. Any other text is read as `parse_address`
/// reads it. Throws InputError.
inline Address parse_https_origin(std::string_view origin) {
  constexpr std::string_view scheme = "https://";
  constexpr std::uint16_t https_port = 443;
  const bool is_https = origin.starts_with(scheme);
  if (is_https) origin.remove_prefix(scheme.size());
  if (origin.ends_with('/')) origin.remove_suffix(1);
  Address server = parse_address(origin);
  const bool names_port = origin.find(':') != std::string_view::npos && !origin.ends_with(']');
  if (is_https && !names_port) server.port = https_port;
  return server;
}

}  // namespace cuelock::netcode
