#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "netcode/protocol/community.hpp"

namespace cuelock::netcode {

/// The latest that a server has told a player of its lobby, their friends and their match's talk.
struct KnownPeople {
  bool offered = false;  ///< The server has all this. An older one would refuse the messages.
  std::optional<msg::LobbyPage> lobby;
  std::optional<msg::SearchPage> search;
  msg::FriendList friends;
  std::optional<msg::Invitation> room;  ///< The last that was shown to us before joining.

  std::optional<msg::Talk> talk;  ///< Without its lines.
  std::vector<ChatLine> lines;
  std::uint64_t lines_heard = 0;  ///< Rises with each line as it is said, and not with those of the past.

  void take(const PeopleNews& news);
  /// Both players have turned voice on.
  bool voice_open() const { return talk && talk->own_voice && talk->other_voice; }
  void disconnected();
};

}  // namespace cuelock::netcode
