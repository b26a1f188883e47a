#include "netcode/client/queue_ticket.hpp"

#include "netcode/client/server_channel.hpp"

namespace cuelock::netcode {

std::optional<msg::Queue> QueueTicket::request(const std::map<std::string, msg::GameOffer>& offers) const {
  const std::optional<std::string>& wanted_game = wanted_.game;
  if (!wanted_game) return std::nullopt;
  const Game* game = find_game(*wanted_game);
  if (const auto offer = offers.find(*wanted_game); game != nullptr && offer != offers.end()) {
    require_same_version(*wanted_game + " rules revision", offer->second.rules_revision, game->revision());
  }
  return wanted_;
}

void QueueTicket::take(const msg::Queued& queued, std::int64_t now_ms) {
  queued_ = queued.game;
  counts_from_ms_ = now_ms + queued.cool_down_ms;
}

void QueueTicket::cancel() {
  give_up();
  queued_.reset();
}

void QueueTicket::disconnected() {
  queued_.reset();
  counts_from_ms_ = 0;
}

}  // namespace cuelock::netcode
