#pragma once

#include <cstdint>
#include <string>
#include <utility>

namespace cuelock::netcode {

/// Never used twice by one server process.
using ConnectionId = std::uint64_t;

/// The server's way out to its clients. A connection that has gone is ignored, and no function calls back.
class Wire {
 public:
  virtual ~Wire() = default;
  virtual void send(ConnectionId connection, std::string text) = 0;
  /// Sends only if nothing else waits to go, so that it can neither hold up a message nor fill the queue.
  virtual void offer(ConnectionId connection, std::string text) = 0;
  /// The same for one of a stream of packets that may come in bunches, so a few may be waiting.
  virtual void stream(ConnectionId connection, std::string text) { offer(connection, std::move(text)); }
  /// After all that was sent before.
  virtual void close(ConnectionId connection) = 0;
};

}  // namespace cuelock::netcode
