#include "netcode/transport/admission.hpp"

#include <algorithm>
#include <limits>

#include <sys/resource.h>

#include "sim/formats/spelling.hpp"

namespace cuelock::netcode {
namespace {

constexpr std::int64_t page_burst_ms = 10'000;

bool among(const std::vector<Network>& networks, const IpAddress& address) {
  return std::ranges::any_of(networks, [&](const Network& network) { return network.contains(address); });
}

}  // namespace

bool Admission::is_proxy(const IpAddress& peer) const {
  return among(limits_.trusted_proxies, peer);
}

/// Each proxy appends the address that it saw. The list is read from its end, and only as far as the
/// first address that is not a trusted proxy's, because that sender could have made up the rest.
std::string Admission::origin(IpAddress peer, std::string_view forwarded_for) const {
  while (is_proxy(peer) && !forwarded_for.empty()) {
    const std::size_t comma = forwarded_for.rfind(',');
    const std::optional<IpAddress> hop = parse_ip(folded(forwarded_for.substr(comma + 1)));
    if (!hop) break;
    peer = *hop;
    forwarded_for = forwarded_for.substr(0, comma == std::string_view::npos ? 0 : comma);
  }
  return among(limits_.exempt, peer) ? "" : subscriber_of(peer);
}

std::optional<Denial> Admission::enter(const std::string& origin) {
  if (connections_ >= limits_.connections) return Denial{503, "server_full", "The server is full. Try again later."};
  if (!origin.empty()) {
    int& open = connections_from_[origin];
    if (open >= limits_.connections_per_address) {
      return Denial{429, "too_many_connections",
                    "Your address has " + std::to_string(open) + " connections to this server, which is the limit."};
    }
    ++open;
  }
  ++connections_;
  return std::nullopt;
}

void Admission::leave(const std::string& origin) {
  --connections_;
  if (!origin.empty() && --connections_from_[origin] == 0) connections_from_.erase(origin);
}

std::optional<Denial> Admission::ask_for_page(const std::string& origin, std::int64_t now_ms) {
  if (origin.empty()) return std::nullopt;
  std::int64_t& paid_until_ms = pages_paid_until_ms_.try_emplace(origin, now_ms).first->second;
  if (paid_until_ms - now_ms >= page_burst_ms) {
    return Denial{429, "too_many_pages",
                  "Your address may ask for " + std::to_string(limits_.pages_per_minute) + " pages a minute."};
  }
  paid_until_ms = std::max(paid_until_ms, now_ms) + 60'000 / limits_.pages_per_minute;
  return std::nullopt;
}

void Admission::forget_idle(std::int64_t now_ms) {
  std::erase_if(pages_paid_until_ms_, [&](const auto& reader) { return reader.second <= now_ms; });
}

std::int64_t raise_file_limit() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  if (const rlimit raised{files.rlim_max, files.rlim_max}; setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  return static_cast<std::int64_t>(std::min<rlim_t>(files.rlim_cur, std::numeric_limits<int>::max()));
}

}  // namespace cuelock::netcode
