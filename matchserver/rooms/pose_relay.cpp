#include "matchserver/rooms/pose_relay.hpp"

#include <algorithm>

#include "netcode/protocol/pose_back_off.hpp"

namespace cuelock::matchserver {

std::optional<Refusal> PoseRelay::relay(const Sender& sender, std::optional<netcode::ConnectionId> recipient,
                                        const msg::Pose& pose, Now now) {
  std::int64_t& next_ms = next_pose_ms_[sender.connection];
  // Half an interval of grace lets a steady 20 a second through a network that bunches them.
  if (now.steady_ms < next_ms - netcode::pose_interval_ms / 2) return std::nullopt;
  const bool has_place = take_place(sender.account, now);
  next_ms = std::max(next_ms, now.steady_ms) + (has_place ? netcode::pose_interval_ms : netcode::pose_back_off_ms);
  // An empty pose removes a figure that would otherwise stand frozen.
  if (recipient) outbox_.offer(*recipient, has_place ? pose : msg::Pose{pose.match});
  if (has_place) return std::nullopt;
  return Refusal{RefusalCode::too_many_posing, "The server is relaying all the poses that it can. Play goes on."};
}

bool PoseRelay::take_place(const AccountId& account, Now now) {
  const auto full = [&] { return std::ssize(last_pose_ms_) >= places_; };
  if (full() && !last_pose_ms_.contains(account)) {
    std::erase_if(last_pose_ms_, [&](const auto& last) { return now.steady_ms - last.second > place_kept_ms; });
    if (full()) return false;
  }
  last_pose_ms_[account] = now.steady_ms;
  return true;
}

}  // namespace cuelock::matchserver
