#pragma once

#include <string>
#include <vector>

#include "matchserver/lobby/lobby.hpp"

namespace cuelock::matchserver {

/// Says who is here and what they are doing. No answer's cost grows with the number of players.
class PlayerDirectory {
 public:
  static constexpr std::size_t listed_players = 50;
  static constexpr std::size_t listed_rooms = 50;
  static constexpr std::size_t named_in_queue = 10;
  static constexpr std::size_t search_results = 20;

  PlayerDirectory(const Accounts& accounts, const BlockList& blocks, const OnlinePlayers& online, RoomRegistry& rooms,
                  const Lobby& lobby)
      : accounts_(accounts), blocks_(blocks), online_(online), rooms_(rooms), lobby_(lobby) {}

  netcode::Person person(const AccountId& account) const;
  /// It leaves out anyone who has blocked the viewer, or whom the viewer has blocked.
  msg::LobbyPage lobby_page(const AccountId& viewer, Now now);
  /// Such players are found, but are shown as offline.
  msg::SearchPage search(const AccountId& viewer, const std::string& name) const;

 private:
  void refresh(Now now);

  const Accounts& accounts_;
  const BlockList& blocks_;
  const OnlinePlayers& online_;
  RoomRegistry& rooms_;
  const Lobby& lobby_;
  /// Gathering these reads the whole queue and every room, so all viewers share them for a moment.
  std::vector<netcode::GameQueue> queues_;
  std::vector<netcode::ListedRoom> open_rooms_;
  std::optional<std::int64_t> refreshed_ms_;
};

}  // namespace cuelock::matchserver
