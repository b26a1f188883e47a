#pragma once

#include <map>

#include "matchserver/players/block_list.hpp"
#include "matchserver/rooms/room_registry.hpp"
#include "matchserver/lobby/match_queue.hpp"
#include "matchserver/service_settings.hpp"

namespace cuelock::matchserver {

/// The ways in which two players find each other: the queue, invitations and rematches.
class Lobby {
 public:
  static constexpr std::int64_t invitation_ms = 1'800'000;

  Lobby(const ServiceSettings& settings, const Room::House& house, Floor& floor, const Accounts& accounts,
        const Conduct& conduct)
      : settings_(settings), house_(house), floor_(floor), accounts_(accounts), conduct_(conduct) {}

  /// Each is for a player who is online and in no match.
  std::optional<Refusal> queue(const AccountId& account, const msg::Queue& queue, Now now);
  std::optional<Refusal> invite(const AccountId& account, const msg::Invite& invite, Now now);
  std::optional<Refusal> join(const AccountId& account, const msg::Join& join, Now now);
  void rematch(const AccountId& account, const std::optional<Header>& last, const msg::Rematch& rematch, Now now);

  /// The match that came of a room's code, until it ends.
  std::optional<MatchId> match_of(std::string_view code) const;
  void match_ended(MatchId match);
  /// Ends all that the player waits for, when they leave or start a match.
  void forget(const AccountId& account);
  /// Ends the challenges between two players, one of whom has blocked the other.
  void part(const AccountId& first, const AccountId& second);

  /// Pairs the queue, but for those who are `wanted` by a tournament.
  void tick(const std::set<AccountId>& wanted, Now now);
  std::int64_t queued() const { return queue_.size(); }

 private:
  struct Invitation {
    msg::Invitation shown;
    MatchState start;
    std::int64_t until_ms = 0;
  };
  /// A player's standing request, which ends when either of the two leaves, declines or starts a match.
  struct RematchRequest {
    MatchId match = 0;
    AccountId opponent{};
  };

  Terms terms(const MatchState& start, std::array<AccountId, 2> accounts, bool ranked) const;
  void toss(Terms& terms) const;
  MatchId start(const Terms& terms, Now now);
  void close_invitations(const std::function<bool(const Invitation&)>& which);
  void end_rematches(const AccountId& account);

  const ServiceSettings& settings_;
  const Room::House& house_;
  Floor& floor_;
  const Accounts& accounts_;
  const Conduct& conduct_;
  MatchQueue queue_;
  std::map<std::string, Invitation> invitations_;  ///< By code.
  std::map<std::string, MatchId> private_matches_;
  std::map<AccountId, RematchRequest> rematches_;
};

}  // namespace cuelock::matchserver
