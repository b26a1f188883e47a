#include "netcode/transport/address.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>

#include "sim/formats/json_reader.hpp"

namespace cuelock::netcode {
namespace {

namespace urls = boost::urls;

/// A desktop opens such a link, from a server's web pages, with the client.
constexpr std::string_view link_scheme = "cuelock://";

/// A URL's host may also hold punctuation, which no host name does.
bool is_host_name(std::string_view host) {
  const auto allowed = [](unsigned char c) { return std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_'; };
  return !host.empty() && std::ranges::all_of(host, allowed);
}

bool names_only_a_server(const urls::url_view& url) {
  const bool has_path = !url.encoded_path().empty() && url.encoded_path() != "/";
  return !url.has_userinfo() && !has_path && !url.has_query() && !url.has_fragment() &&
         (url.host_type() == urls::host_type::ipv6 || is_host_name(url.host()));
}

/// Whether a bad address becomes a good one without its last colon and what follows.
bool only_port_is_wrong(const std::string& text) {
  const std::string without_port = text.substr(0, text.rfind(':'));
  const auto url = urls::parse_uri(without_port);
  return url && !url->has_port() && names_only_a_server(*url);
}

}  // namespace

Address parse_address(std::string_view text) {
  const auto bad = [&](const std::string& cause) {
    return InputError(in_quotes(text) + " is not an address such as wss://127.0.0.1:7147: " + cause);
  };
  const std::string scheme = "wss://";
  const std::string bad_port = "the port must be a number from 0 to 65535";
  std::string whole = (text.find("://") == std::string_view::npos ? scheme : "") + std::string(text);
  std::ranges::transform(whole, whole.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  if (whole.starts_with(link_scheme)) whole.replace(0, link_scheme.size(), scheme);
  if (!whole.starts_with(scheme)) throw bad("only wss:// is spoken");
  const bool has_escape = whole.find('%') != std::string::npos;

  // Boost 1.81 refuses a name that starts like an IPv4 address, such as 10.0.0.1.example, unless it is escaped.
  // The escape of a digit is "%3" and that digit.
  if (std::isdigit(static_cast<unsigned char>(whole[scheme.size()])) != 0) whole.insert(scheme.size(), "%3");
  const auto url = urls::parse_uri(whole);
  if (!url || has_escape || !names_only_a_server(*url)) {
    throw bad(!has_escape && only_port_is_wrong(whole) ? bad_port : "the host is missing or misspelt");
  }
  Address address{url->host_address()};
  if (url->has_port()) {
    // Boost's own port_number() gives 0 both for port 0 and for a number that is too large.
    const auto digits = url->port();
    if (std::from_chars(digits.data(), digits.data() + digits.size(), address.port).ec != std::errc())
      throw bad(bad_port);
  }
  return address;
}

}  // namespace cuelock::netcode
