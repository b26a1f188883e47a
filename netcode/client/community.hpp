#pragma once

#include <map>
#include <optional>
#include <vector>

#include "netcode/client/known_people.hpp"
#include "netcode/protocol/community.hpp"

namespace cuelock::netcode {

/// The latest that a server has told a player of other players and of tournaments.
struct Community {
  std::optional<AccountId> account;
  std::optional<msg::Invitation> invitation;   ///< Our own, while it is open.
  std::vector<msg::Invitation> challenges;     ///< To us, oldest first.
  std::optional<msg::ReadyCheck> ready_check;  ///< While it is open and unanswered.
  std::vector<PlayerTag> blocked;
  std::optional<msg::LinkCode> link_code;
  std::optional<Ladder> ladder;
  std::optional<PlayerCard> card;
  std::optional<std::vector<Summary>> live;
  std::optional<std::vector<TournamentHead>> tournaments;
  std::optional<Tournament> tournament;
  KnownPuzzles puzzles;
  KnownPeople people;

  void take(const Announcement& announcement);
  /// Invitations and ready checks end when a match starts, and with the connection.
  void drop_invitations();
};

}  // namespace cuelock::netcode
