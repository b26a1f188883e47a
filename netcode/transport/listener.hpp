#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "netcode/transport/address.hpp"
#include "netcode/transport/admission.hpp"
#include "netcode/transport/certificate.hpp"
#include "netcode/transport/http.hpp"
#include "netcode/transport/wire.hpp"

namespace cuelock::netcode {

/// Accepts WebSockets and HTTP requests over TLS, on one port, and sends plain HTTP there to its HTTPS address. Every
/// callback runs on the thread that calls `run`.
class Listener : public Wire {
 public:
  struct Newcomer {
    std::string origin;    ///< As Admission has it.
    Digest certificate{};  ///< The one that this connection was shown.
    Address reached;       ///< Our own end of the connection, by number.
    /// Of its request for a WebSocket: the target, and the Host and Origin headers, unchecked.
    std::string target;
    std::string host;
    std::string page_origin;
  };

  struct Callbacks {
    std::function<void(ConnectionId, const Newcomer&)> opened = [](ConnectionId, const Newcomer&) {};
    std::function<void(ConnectionId, std::string_view)> received;
    std::function<void(ConnectionId)> closed = [](ConnectionId) {};
    /// A GET or a HEAD of any target but /healthz, which waits for `answer`. Without this, there are no pages.
    std::function<void(ConnectionId, const HttpRequest&)> requested;
    /// A limit was passed: the code is one of `transport_refusals`. It may be called from within `send`.
    std::function<void(std::string_view code)> refused = [](std::string_view) {};
    /// SIGINT, SIGTERM or SIGHUP. Without this, they are left alone.
    std::function<void(int)> signalled;
    std::function<void()> tick = [] {};  ///< Ten times a second.
    /// What is wrong with the server, if anything is. /healthz then answers 503 with that text.
    std::function<std::optional<std::string>()> health = [] { return std::optional<std::string>(); };
  };

  /// Beyond its limit of connections it may hold this many, to tell them why they are refused or to give metrics.
  static constexpr int spare_connections = 80;

  /// Throws InputError if it cannot listen there: a PassingError if the machine may yet get that address.
  Listener(const Address& address, const Certificate& certificate, const TransportLimits& limits);
  ~Listener() override;

  /// With the port that was picked, if 0 was asked for.
  Address address() const;
  int connections() const;
  const TransportLimits& limits() const;

  /// For new connections. Throws InputError, and keeps the old one, if TLS cannot use it.
  void present(const Certificate& certificate);
  /// Throws the same, with no listener.
  static void check(const Certificate& certificate);

  /// Also answers GET /metrics in plain HTTP there. Returns the address with its port, or throws InputError.
  Address serve_metrics(const Address& address, const std::function<std::string()>& text);

  /// Serves until `stop`. An exception from a callback ends it too.
  void run(Callbacks callbacks);
  /// Any thread may call these two. `post` has `run`'s thread do the work.
  void stop();
  void post(std::function<void()> work);

  void answer(ConnectionId connection, HttpAnswer answer);

  void send(ConnectionId connection, std::string text) override;
  void offer(ConnectionId connection, std::string text) override;
  void stream(ConnectionId connection, std::string text) override;
  void close(ConnectionId connection) override;

 private:
  struct Loop;
  class Peer;
  std::unique_ptr<Loop> loop_;
};

}  // namespace cuelock::netcode
