#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

#include "netcode/transport/address.hpp"
#include "sim/match/action.hpp"

namespace cuelock::cli {

using LoadClock = std::chrono::steady_clock;

/// Many WebSockets over TLS to one server, numbered from 0, on one thread. Each is dialled again whenever it is lost.
/// Any certificate is accepted, so they are for keys that are thrown away.
class Lines {
 public:
  class Events {
   public:
    virtual ~Events() = default;
    virtual void opened(std::size_t line, const Digest& certificate) = 0;
    virtual void received(std::size_t line, std::string_view text) = 0;
    /// Of a line that had opened.
    virtual void lost(std::size_t line) = 0;
  };

  /// Throws InputError if the host is unknown.
  Lines(const netcode::Address& server, std::size_t count, Events& events);
  ~Lines();
  Lines(const Lines&) = delete;
  Lines& operator=(const Lines&) = delete;

  /// These do nothing on a line that is not open. `offer` sends only if nothing waits to go, and says whether it did.
  void send(std::size_t line, std::string text);
  bool offer(std::size_t line, const std::string& text);
  void hang_up(std::size_t line);

  /// Handles a little of what is ready, or waits for something until that time.
  void work(LoadClock::time_point until);

  /// Whether SIGINT or SIGTERM has come.
  bool interrupted() const;
  /// Why a line last failed to open, if any has.
  const std::string& last_failure() const;

 private:
  struct Board;
  class Line;
  std::unique_ptr<Board> board_;
};

}  // namespace cuelock::cli
