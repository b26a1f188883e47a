#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

#include "netcode/transport/address.hpp"
#include "sim/match/action.hpp"

namespace cuelock::loadtest {

using Clock = std::chrono::steady_clock;

/// Many WebSockets over TLS to one server, numbered from 0, on one thread. Each is opened again whenever it is lost.
/// Any certificate is accepted, so they are for keys that are thrown away. To a server in 127.0.0.0/8, each comes from
/// an address of its own in that network.
class ConnectionPool {
 public:
  class Events {
   public:
    virtual ~Events() = default;
    virtual void opened(std::size_t connection, const Digest& certificate) = 0;
    virtual void received(std::size_t connection, std::string_view text) = 0;
    /// Of a connection that had opened.
    virtual void lost(std::size_t connection) = 0;
  };

  /// Throws InputError if the host is unknown.
  ConnectionPool(const netcode::Address& server, std::size_t count, Events& events);
  ~ConnectionPool();
  ConnectionPool(const ConnectionPool&) = delete;
  ConnectionPool& operator=(const ConnectionPool&) = delete;

  /// These do nothing on a connection that is not open. `offer` sends only if nothing waits to go, and says whether it
  /// did.
  void send(std::size_t connection, std::string text);
  bool offer(std::size_t connection, const std::string& text);
  void close(std::size_t connection);

  /// Handles a little of what is ready, or waits for something until that time.
  void work(Clock::time_point until);

  /// Whether SIGINT or SIGTERM has come.
  bool interrupted() const;
  /// Why a connection last failed to open, if any has.
  const std::string& last_failure() const;

 private:
  struct Loop;
  class Socket;
  std::unique_ptr<Loop> loop_;
};

}  // namespace cuelock::loadtest
