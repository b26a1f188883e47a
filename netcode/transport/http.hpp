#pragma once

#include <string>
#include <string_view>

namespace cuelock::netcode {

/// A GET or a HEAD.
struct HttpRequest {
  std::string target;
  std::string host;  ///< Its Host header, unchecked.
  bool takes_brotli = false;
};

struct HttpAnswer {
  int status = 200;  ///< One of `page_statuses`.
  std::string content_type = "text/plain; charset=utf-8";
  std::string body;
  std::string download;  ///< The name to save it under, if it is not for showing.
  std::string cache_control = "no-cache";
  std::string security_policy = "default-src 'none'; frame-ancestors 'none'";
  bool brotli = false;   ///< The body is compressed.
  std::string location;  ///< Of a redirect.
  /// In place of `body`: bytes that last as long as the listener runs, so that a crowd can share them.
  std::string_view lasting_body;
};

/// Whether a Host header has only the characters of a host and a port, and so may be repeated in an address.
inline bool is_plain_host(std::string_view host) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]";
  return !host.empty() && host.find_first_not_of(plain) == std::string_view::npos;
}

}  // namespace cuelock::netcode
