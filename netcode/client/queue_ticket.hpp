#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "netcode/protocol/messages.hpp"

namespace cuelock::netcode {

/// The game for which we want a ranked match, and what the server has said of our place in its queue.
class QueueTicket {
 public:
  void want(msg::Queue wanted) { wanted_ = std::move(wanted); }
  void give_up() { wanted_.game.reset(); }
  bool wanted() const { return wanted_.game.has_value(); }

  /// What to send, if a match is wanted. Throws ServerFault if the server plays that game by other rules.
  std::optional<msg::Queue> request(const std::map<std::string, msg::GameOffer>& offers) const;
  /// Whether the message tells of a place that we did not know we had.
  bool is_news(const msg::Queued& queued) const { return queued.game && queued.game != queued_; }
  void take(const msg::Queued& queued, std::int64_t now_ms);

  /// The game for which the server holds the ticket.
  const std::optional<std::string>& queued() const { return queued_; }
  std::int64_t cool_down_ms(std::int64_t now_ms) const { return std::max<std::int64_t>(counts_from_ms_ - now_ms, 0); }

  /// The server has taken the ticket, for a match or because we were not ready for one.
  void cancel();
  /// The server forgets the ticket, but we still want the match.
  void disconnected();

 private:
  msg::Queue wanted_;
  std::optional<std::string> queued_;
  std::int64_t counts_from_ms_ = 0;
};

}  // namespace cuelock::netcode
