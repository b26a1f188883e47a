#pragma once

#include <string>
#include <utility>

#include "vrclient/session/server_connection.hpp"

namespace cuelock::vrclient {

/// Asks a server for one thing at once, and then every so often for as long as it is wanted.
class RepeatedRequest {
 public:
  RepeatedRequest(ServerConnection& server, double interval_s) : server_(server), interval_s_(interval_s) {}

  /// Call it in each frame.
  void advance(double seconds) {
    wait_s_ -= seconds;
    if (!server_.status().online) restart();
  }

  /// Call it in each frame in which the answer is wanted. `subject` tells one question from another.
  void want(const std::string& subject, const netcode::Request& request) {
    if (std::exchange(subject_, subject) != subject) restart();
    if (!server_.status().online || wait_s_ > 0 || is_ignored()) return;

    wait_s_ = interval_s_;
    ++unanswered_;
    server_.request(request);
  }

  /// Whether several requests have had no answer, as from a server of an older release. No more are then sent.
  bool is_ignored() const { return unanswered_ >= most_unanswered && wait_s_ <= 0; }

  void answered() { unanswered_ = 0; }

  void restart() {
    wait_s_ = 0;
    unanswered_ = 0;
  }

 private:
  static constexpr int most_unanswered = 3;

  ServerConnection& server_;
  double interval_s_;
  std::string subject_;
  double wait_s_ = 0;
  int unanswered_ = 0;
};

}  // namespace cuelock::vrclient
