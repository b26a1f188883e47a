#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "netcode/client/profile.hpp"
#include "netcode/client/send_timer.hpp"
#include "netcode/protocol/messages.hpp"

namespace cuelock::netcode {

/// One connection as the protocol sees it: how far the login has come, and the messages that wait to be sent.
class ServerChannel {
 public:
  /// Not connected.
  ServerChannel() = default;
  /// `certificate` is the SHA-256 of the server's.
  ServerChannel(const Digest& certificate, std::int64_t now_ms);

  /// False for a repeated `hello`. Throws ServerFault if the server has another protocol or other physics.
  bool take_hello(const msg::Hello& hello);
  void log_in(const msg::Hello& hello, const Profile& profile);
  /// False for a repeated `welcome`.
  bool take_welcome();

  bool logged_in() const { return logged_in_; }
  /// Empty until `hello` has come.
  const std::optional<PublicKey>& server_key() const { return server_key_; }
  /// Throws ServerFault unless the match belongs to this server.
  void require_this_server(const Header& header) const;

  /// Drops the message unless we are logged in.
  void send(const ClientMessage& message);
  std::vector<std::string> take_outgoing();

  void note_answer(std::int64_t now_ms) { silence_.set(now_ms + retry_interval_ms); }
  /// True once for each `retry_interval_ms` in which an open connection has brought no answer.
  bool answer_overdue(std::int64_t now_ms) { return open_ && silence_.fire(now_ms); }

 private:
  Digest certificate_{};
  bool open_ = false;
  bool logged_in_ = false;
  std::optional<PublicKey> server_key_;
  SendTimer silence_;
  std::vector<std::string> outgoing_;
};

/// Throws a ServerFault that says which side needs an update, unless the two numbers are equal.
void require_same_version(const std::string& what, int theirs, int ours);

}  // namespace cuelock::netcode
