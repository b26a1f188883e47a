#pragma once

#include <string>
#include <string_view>

#include "record/keys.hpp"

namespace cuelock::netcode {

/// Where a page opens its WebSocket.
constexpr std::string_view page_socket_path = "/page";

/// A page cannot see the server's certificate, so its login signs this in place of the fingerprint. `origin` is the
/// page's own, as the browser writes it: "https://club.example:7147".
inline Digest origin_digest(std::string_view origin) {
  return record::digest_of("cuelock origin " + std::string(origin));
}

}  // namespace cuelock::netcode
