#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "matchserver/now.hpp"
#include "matchserver/outbox.hpp"

namespace cuelock::matchserver {

/// Passes each player's poses (their cue and head) to their opponent. Relaying is costly, so there are only so many
/// places for players who pose.
class PoseRelay {
 public:
  /// A place belongs to an account until it has been unused for this long. So a player keeps it through a
  /// reconnection, and figures do not come and go.
  static constexpr std::int64_t place_kept_ms = 10'000;

  struct Sender {
    AccountId account{};
    netcode::ConnectionId connection = 0;
  };

  PoseRelay(int places, Outbox& outbox) : places_(places), outbox_(outbox) {}

  /// Drops a pose that comes too soon after the last, and refuses one from a player who can be given no place.
  std::optional<Refusal> relay(const Sender& sender, std::optional<netcode::ConnectionId> recipient,
                               const msg::Pose& pose, Now now);
  void connection_closed(netcode::ConnectionId connection) { next_pose_ms_.erase(connection); }

 private:
  bool take_place(const AccountId& account, Now now);

  int places_;
  Outbox& outbox_;
  std::map<AccountId, std::int64_t> last_pose_ms_;              ///< Of the players who have places.
  std::map<netcode::ConnectionId, std::int64_t> next_pose_ms_;  ///< When each connection may pose again.
};

}  // namespace cuelock::matchserver
