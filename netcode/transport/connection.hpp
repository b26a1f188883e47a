#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "netcode/transport/address.hpp"
#include "sim/match/record.hpp"

namespace cuelock::netcode {

/// The server could not be reached, or has gone. Connecting again may help.
class ConnectionLost : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What a server that declined a WebSocket said, fit to show.
std::string denial_in_words(unsigned status, std::string_view body);

/// A client's WebSocket over TLS. It works only while one of its functions is running.
class Connection {
 public:
  /// Accepts any certificate: the caller must judge it before sending anything. Throws ConnectionLost.
  /// Once `stop` is requested, from any thread, this and every other wait soon throws that too.
  explicit Connection(const Address& address, const std::stop_token& stop = {});
  /// The same, with the numeric addresses that a look-up of the host has given, best first.
  Connection(const Address& address, const std::vector<Address>& found, std::stop_token stop = {});
  ~Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  const Digest& fingerprint() const;
  /// Whether one of the system's authorities vouches for this certificate and this host.
  bool vouched_for() const;

  /// Both throw ConnectionLost.
  void send(const std::string& text);
  std::optional<std::string> receive(std::chrono::milliseconds timeout);

 private:
  struct Socket;
  std::unique_ptr<Socket> socket_;
};

}  // namespace cuelock::netcode
