#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "matchserver/lobby/match_queue.hpp"
#include "matchserver/lobby/pending_matches.hpp"
#include "matchserver/players/block_list.hpp"
#include "matchserver/players/desertions.hpp"
#include "matchserver/rooms/room_registry.hpp"
#include "matchserver/service_settings.hpp"

namespace cuelock::matchserver {

/// The ways in which two players find each other: the queue, invitations and rematches. Blocks apply to all three.
class Lobby {
 public:
  static constexpr std::int64_t invitation_ms = 1'800'000;

  Lobby(const ServiceSettings& settings, const Accounts& accounts, BlockList& blocks, const Desertions& desertions,
        OnlinePlayers& online, const Ratings& ratings, RoomRegistry& rooms, ReadyChecks& checks,
        const RandomSource& random, const LogSink& log)
      : settings_(settings),
        accounts_(accounts),
        blocks_(blocks),
        desertions_(desertions),
        online_(online),
        ratings_(ratings),
        rooms_(rooms),
        random_(random),
        log_(log),
        pending_(checks, online) {}

  /// These four are for a player who is online and in no match.
  std::optional<Refusal> queue(const AccountId& account, const msg::Queue& queue, Now now);
  std::optional<Refusal> invite(const AccountId& account, const msg::Invite& invite, Now now);
  std::optional<Refusal> join(const AccountId& account, const msg::Join& join, Now now);
  void rematch(const AccountId& account, const msg::Rematch& rematch, Now now);
  /// Shows a room to a player who has its code.
  std::optional<Refusal> preview(const AccountId& account, const std::string& code);

  /// Blocking a player also ends any challenge between the two.
  std::optional<Refusal> block(const AccountId& account, const msg::Block& request);
  void send_block_list(const AccountId& account);

  /// The live match that began from an invitation with this code.
  std::optional<MatchId> match_of(std::string_view code) const;
  void match_ended(MatchId match);
  /// Ends the player's place in the queue, invitations, rematch requests and pending match, when they leave or start a
  /// match.
  void remove(const AccountId& account);
  /// For a person whose connection has ended, as a phone's does while its owner sends the room's link to a friend.
  void remove_but_for_room(const AccountId& account);
  /// Tells a player who has logged in of a room that was kept, and calls a guest who has waited there.
  void returned(const AccountId& account, Now now);

  /// Pairs the players in the queue, except those who are `called` to a tournament's match.
  void tick(const std::set<AccountId>& called, Now now);
  void give_back_time(std::int64_t lost_ms) { pending_.give_back_time(lost_ms); }
  const MatchQueue& match_queue() const { return queue_; }
  /// Up to `count` of the rooms whose hosts have listed them and are online.
  std::vector<netcode::ListedRoom> listed_rooms(std::size_t count) const;
  std::int64_t queued() const { return queue_.size(); }

 private:
  struct Invitation {
    msg::Invitation shown;
    MatchState start;
    std::int64_t until_ms = 0;
    std::optional<AccountId> waiting_guest;  ///< They came while the host was away.
  };
  /// It lasts until either of the two players leaves, declines or starts a match.
  struct RematchRequest {
    MatchId match = 0;
    AccountId opponent{};
    std::int64_t since_ms = 0;
  };

  /// Null unless that code is of a room or a challenge that is open to this player.
  Invitation* invitation_for(const AccountId& account, const std::string& code);
  MatchTerms terms_for(const MatchState& start, std::array<AccountId, 2> accounts, bool ranked, PairedBy by) const;
  /// A friendly keeps its table, if both programs show a host's own. Empty if that table is no longer allowed.
  std::optional<MatchTerms> rematch_terms(const Header& last, const MatchState& standard) const;
  void shuffle_seats(MatchTerms& terms) const;
  MatchId start(const MatchTerms& terms, Now now);
  void offer_pairing(const Pairing& pairing, Now now);
  /// Closes the invitation. A guest who is not `present` gets a ready check.
  void offer_invited_match(const Invitation& invitation, const AccountId& guest, bool present, Now now);
  void close_invitations(const std::function<bool(const Invitation&)>& which);
  void end_rematches(const AccountId& account);

  const ServiceSettings& settings_;
  const Accounts& accounts_;
  BlockList& blocks_;
  const Desertions& desertions_;
  OnlinePlayers& online_;
  const Ratings& ratings_;
  RoomRegistry& rooms_;
  const RandomSource& random_;
  const LogSink& log_;
  PendingMatches pending_;
  MatchQueue queue_;
  std::map<std::string, Invitation> invitations_;   ///< By code.
  std::map<std::string, MatchId> private_matches_;  ///< By code.
  std::map<AccountId, RematchRequest> rematches_;   ///< By the player who asks.
};

}  // namespace cuelock::matchserver
