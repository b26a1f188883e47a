#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "database/writes.hpp"
#include "netcode/protocol/messages.hpp"
#include "netcode/transport/wire.hpp"

namespace cuelock::matchserver {

/// Holds back each message that the server sends until everything written before it is on the disk. The server's memory
/// may therefore run ahead of the database, but no client ever learns of anything that a crash could undo.
class Outbox {
 public:
  explicit Outbox(netcode::Wire& wire) : wire_(wire) {}

  void write(database::Write write) { writes_.push_back(std::move(write)); }
  void send(netcode::ConnectionId connection, const netcode::ServerMessage& message);
  void send(std::vector<netcode::ConnectionId> connections, const netcode::ServerMessage& message);
  /// A connection's first message, which waits for no write.
  void greet(netcode::ConnectionId connection, std::string text) { wire_.send(connection, std::move(text)); }
  /// For a message about nothing that is recorded, such as a pose. It waits for no write, and is dropped if the
  /// connection is busy.
  void offer(netcode::ConnectionId connection, const netcode::ServerMessage& message) {
    wire_.offer(connection, netcode::encode(message));
  }
  /// The same for voice, which is dropped only if much is waiting.
  void stream(netcode::ConnectionId connection, const netcode::ServerMessage& message) {
    wire_.stream(connection, netcode::encode(message));
  }
  void close(netcode::ConnectionId connection);
  /// Runs `work` in its turn among the messages, so that it can read from the database all that was written before.
  void then(std::function<void(netcode::Wire&)> work);

  /// The writes for the next transaction. Empty if there are none, or until the last batch is `committed`.
  std::vector<database::Write> take_batch();
  void committed();
  /// Tells one batch from the next, while one is out.
  std::optional<std::uint64_t> batch_out() const { return batch_out_ ? std::optional(batches_) : std::nullopt; }
  std::size_t held() const { return writes_.size() + after_writes_.size() + after_batch_.size(); }

 private:
  using Held = std::vector<std::function<void(netcode::Wire&)>>;

  netcode::Wire& wire_;
  std::vector<database::Write> writes_;
  Held after_writes_;
  bool batch_out_ = false;
  std::uint64_t batches_ = 0;
  Held after_batch_;
};

}  // namespace cuelock::matchserver
