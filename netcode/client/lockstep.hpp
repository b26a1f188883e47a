#pragma once

#include <optional>

#include "netcode/client/server_fault.hpp"
#include "record/chain.hpp"

namespace cuelock::netcode {

/// One match as a client follows it: each confirmed action is checked, and simulated again.
class Lockstep {
 public:
  /// Throws ServerFault if this program cannot play that match.
  explicit Lockstep(const msg::Match& match);

  const record::Chain& chain() const { return chain_; }
  MatchId id() const { return chain_.header().id; }
  Seat seat() const { return seat_; }
  const std::array<msg::Seated, 2>& players() const { return players_; }
  /// After the last confirmed action. It has that action's hash, unless the action is of another revision.
  const MatchState& state() const { return state_; }
  MatchStatus status() const { return status_; }

  struct Followed {
    std::optional<Timeline> timeline;
    /// What our own simulation gave. It holds our state only if that was wrong, and has been replaced by the server's.
    msg::Claim claim;
  };

  /// Takes the next entry of the log. Throws ServerFault if it is forged, or does not agree with itself.
  Followed follow(const Entry& entry);

 private:
  record::Chain chain_;
  Seat seat_;
  std::array<msg::Seated, 2> players_;
  std::int64_t revised_after_;  ///< Actions up to this one were played under other revisions, and are not simulated.
  MatchState state_;
  Snapshot recorded_;
  std::optional<Digest> committed_;  ///< The last entry's commitment to the secret of a closed rack.
  MatchStatus status_ = MatchStatus::live;
};

}  // namespace cuelock::netcode
