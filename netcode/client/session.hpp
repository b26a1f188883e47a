#pragma once

#include <chrono>
#include <optional>
#include <stop_token>

#include "netcode/client/client.hpp"
#include "netcode/client/home.hpp"
#include "netcode/transport/connection.hpp"

namespace cuelock::netcode {

/// Keeps a Client connected to a real server.
class Session {
 public:
  /// `say` gets a line for the user when a certificate is pinned, or the connection is lost or comes back.
  /// With a `certificate`, no other is accepted, and it replaces any pin.
  /// Once `stop` is requested, from any thread, `poll` returns within some tens of milliseconds and connects no more.
  Session(Address server, std::optional<Digest> certificate, Home& home, Client& client, PrintLine say,
          std::stop_token stop = {});

  /// Sends what the client has to say, and hands it at most one message. Throws ServerFault, or ConnectionLost once the
  /// server has been out of reach for too long.
  void poll(std::chrono::milliseconds timeout);

 private:
  using Clock = std::chrono::steady_clock;

  void connect();
  void exchange(std::chrono::milliseconds timeout);
  void flush();

  Address server_;
  std::optional<Digest> certificate_;
  Home& home_;
  Client& client_;
  PrintLine say_;
  std::stop_token stop_;
  std::optional<Connection> connection_;
  Clock::time_point give_up_;
  Clock::time_point next_try_;
  int failures_ = 0;
};

}  // namespace cuelock::netcode
