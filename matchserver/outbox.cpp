#include "matchserver/outbox.hpp"

namespace cuelock::matchserver {

void Outbox::send(netcode::ConnectionId connection, const netcode::ServerMessage& message) {
  then([connection, text = netcode::encode(message)](netcode::Wire& wire) mutable {
    wire.send(connection, std::move(text));
  });
}

void Outbox::send(std::vector<netcode::ConnectionId> connections, const netcode::ServerMessage& message) {
  if (connections.empty()) return;
  then([connections = std::move(connections), text = netcode::encode(message)](netcode::Wire& wire) {
    for (const netcode::ConnectionId connection : connections) wire.send(connection, text);
  });
}

void Outbox::close(netcode::ConnectionId connection) {
  then([connection](netcode::Wire& wire) { wire.close(connection); });
}

void Outbox::then(std::function<void(netcode::Wire&)> work) {
  if (!writes_.empty()) {
    after_writes_.push_back(std::move(work));
  } else if (batch_out_) {
    after_batch_.push_back(std::move(work));
  } else {
    work(wire_);
  }
}

std::vector<database::Write> Outbox::take_batch() {
  if (batch_out_ || writes_.empty()) return {};
  batch_out_ = true;
  ++batches_;
  after_batch_ = std::exchange(after_writes_, {});
  return std::exchange(writes_, {});
}

void Outbox::committed() {
  batch_out_ = false;
  for (const auto& work : std::exchange(after_batch_, {})) work(wire_);
}

}  // namespace cuelock::matchserver
