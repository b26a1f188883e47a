#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "netcode/transport/wire.hpp"

namespace cuelock::test {

/// Keeps what a component sends, for tests that need no clients.
struct RecordingWire : netcode::Wire {
  std::map<netcode::ConnectionId, std::vector<std::string>> sent;
  std::set<netcode::ConnectionId> closed;

  void send(netcode::ConnectionId connection, std::string text) override {
    sent[connection].push_back(std::move(text));
  }
  void offer(netcode::ConnectionId connection, std::string text) override { send(connection, std::move(text)); }
  void close(netcode::ConnectionId connection) override { closed.insert(connection); }
};

}  // namespace cuelock::test
