#include "matchserver/app/page_origins.hpp"

#include <algorithm>

#include "netcode/protocol/page_login.hpp"
#include "netcode/transport/https_origin.hpp"
#include "sim/input_error.hpp"

namespace cuelock::matchserver {
namespace {

std::optional<netcode::Address> address_of_page(const std::string& origin) {
  constexpr std::size_t longest = 300;
  if (!origin.starts_with("https://") || origin.size() > longest) return std::nullopt;
  try {
    return netcode::parse_https_origin(origin);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool was_dialled(const std::string& host, const netcode::Address& reached) {
  const std::optional<netcode::IpAddress> own = netcode::parse_ip(reached.host);
  if (host != "localhost") return own && netcode::parse_ip(host) == own;
  return own == netcode::parse_ip("127.0.0.1") || own == netcode::parse_ip("::1");
}

bool is_own(const netcode::Address& page, const netcode::Address& reached,
            const std::vector<netcode::Address>& site_addresses, const CertificateFiles& certificates) {
  constexpr std::uint16_t https_port = 443;
  if (std::ranges::count(site_addresses, page.text(), &netcode::Address::text) > 0) return true;
  if (page.port == reached.port && was_dialled(page.host, reached)) return true;
  return (page.port == reached.port || page.port == https_port) && certificates.name(page.host);
}

}  // namespace

Result<std::vector<Digest>, std::string> login_bindings(const netcode::Listener::Newcomer& newcomer,
                                                        const std::vector<netcode::Address>& site_addresses,
                                                        const CertificateFiles& certificates) {
  const std::string& origin = newcomer.page_origin;
  const std::optional<netcode::Address> page = address_of_page(origin);
  const bool own = page && is_own(*page, newcomer.reached, site_addresses, certificates);
  // Some programs' WebSocket libraries send the address that they dialled as their origin.
  const bool same_host = origin.ends_with("://" + newcomer.host);
  if (newcomer.target != netcode::page_socket_path) {
    if (origin.empty() || own || same_host) return certificates.seen_with(newcomer.certificate);
  } else if (own) {
    return std::vector{netcode::origin_digest(origin)};
  } else if (page && same_host) {
    return "This server does not know that " + origin +
           " is its own address. Its operator can add that to site_addresses.";
  }
  return std::string("Only this server's own pages may connect to it.");
}

}  // namespace cuelock::matchserver
