#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "os/descriptor.hpp"

namespace cuelock::netcode {

/// What a command printed, or why it was refused.
struct OperatorAnswer {
  bool done = false;
  std::string text;
};

/// `operator.sock` in a server's data folder, which only the folder's owner can use. Each connection carries one
/// command and one answer.
class OperatorSocket {
 public:
  using Reply = std::function<void(const OperatorAnswer&)>;

  /// The caller must hold the folder, since any socket that is there is replaced. Throws InputError.
  explicit OperatorSocket(const std::filesystem::path& folder);
  ~OperatorSocket();
  OperatorSocket(const OperatorSocket&) = delete;
  OperatorSocket& operator=(const OperatorSocket&) = delete;

  /// Hands over a command if one is waiting. `reply` may be kept and called later.
  void poll(const std::function<void(const std::string& command, Reply reply)>& handle) const;

 private:
  std::filesystem::path file_;
  os::Descriptor socket_;
};

/// Throws InputError if no server is running on that folder, or this user may not command it.
OperatorAnswer ask_server(const std::filesystem::path& folder, const std::string& command);

}  // namespace cuelock::netcode
