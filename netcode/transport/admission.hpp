#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "netcode/transport/network.hpp"
#include "netcode/transport/outcomes.hpp"

namespace cuelock::netcode {

struct TransportLimits {
  int connections = 16'000;
  int connections_per_address = 256;
  int pages_per_minute = 600;  ///< For each address, which may also ask for ten seconds' worth at once.
  int handshake_s = 10;
  int idle_s = 30;             ///< A silent peer is pinged halfway through it.
  int unsent_kib = 2048;       ///< For each connection.
  int total_unsent_mib = 128;  ///< Past it, whoever is furthest behind is closed.
  /// The limits for each address do not apply to these. Loopback is not special: a proxy may bring everyone from it.
  std::vector<Network> exempt;
  /// Their X-Forwarded-For is believed.
  std::vector<Network> trusted_proxies;
};

/// Why a request is turned away.
struct Denial {
  int status = 0;  ///< HTTP's.
  TransportRefusal code;
  std::string reason;
};

/// Counts connections and pages by their origin: a subscriber's address, or "" for one that has no limits of its own.
class Admission {
 public:
  explicit Admission(TransportLimits limits) : limits_(std::move(limits)) {}
  const TransportLimits& limits() const { return limits_; }
  int connections() const { return connections_; }

  bool is_proxy(const IpAddress& peer) const;
  std::string origin(IpAddress peer, std::string_view forwarded_for) const;

  /// Each connection that is not denied must `leave`.
  std::optional<Denial> enter(const std::string& origin);
  void leave(const std::string& origin);

  std::optional<Denial> ask_for_page(const std::string& origin, std::int64_t now_ms);
  /// Frees the memory of those who have their whole allowance of pages again.
  void forget_idle(std::int64_t now_ms);

 private:
  TransportLimits limits_;
  int connections_ = 0;
  std::unordered_map<std::string, int> connections_from_;
  std::unordered_map<std::string, std::int64_t> pages_paid_until_ms_;
};

/// Lets this process open as many files as the system allows, and returns that number.
std::int64_t raise_file_limit();

}  // namespace cuelock::netcode
