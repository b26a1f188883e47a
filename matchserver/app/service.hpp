#pragma once

#include <map>

#include "matchserver/players/codes.hpp"
#include "matchserver/tournaments/tournaments.hpp"
#include "matchserver/lobby/lobby.hpp"
#include "matchserver/archive/match_lookups.hpp"
#include "netcode/transport/operator_socket.hpp"

namespace cuelock::matchserver {

/// The whole server with no socket, thread or clock. It is handed time and messages; what it writes and says goes
/// through its outbox, whose batches the caller must commit.
class Service {
 public:
  /// What some requests count as against a connection's rate, in messages: reading from the database; and reopening an
  /// old match, trying a code or troubling another player.
  static constexpr std::int64_t archive_cost = 10;
  static constexpr std::int64_t heavy_cost = 50;
  /// Poses have an allowance of their own, which holds all that the longest stall of a connection can save up. Only
  /// those beyond it count as messages.
  static constexpr std::int64_t pose_burst = 2000;
  static constexpr std::int64_t pose_cost_ms = 10;

  /// Resumes the live matches in `database`, which it only reads. Throws InputError if one cannot be resumed.
  Service(ServiceSettings settings, const record::SigningKey& key, database::Database& database, netcode::Wire& wire,
          Surroundings surroundings, Now now);
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;

  Outbox& outbox() { return outbox_; }
  Census census() const;

  void opened(netcode::ConnectionId connection, Arrival arrival, Now now);
  void received(netcode::ConnectionId connection, std::string_view text, Now now);
  void closed(netcode::ConnectionId connection);
  /// One of the operator's.
  void command(const std::string& line, const netcode::OperatorSocket::Reply& reply, Now now);
  /// To be called several times a second.
  void tick(Now now);

 private:
  struct Visitor {
    netcode::ConnectionId connection = 0;
    Arrival arrival;
    record::Nonce nonce{};
    std::int64_t paid_until_us = 0;  ///< The time by which its messages so far will have been earned.
    std::int64_t poses_paid_until_ms = 0;
    std::int64_t next_pose_ms = 0;  ///< When another may be relayed.
    bool logged_in = false;
    PublicKey key{};
    std::optional<AccountId> account;  ///< Of one who has come to play.
    std::optional<MatchId> watching;
    int reading = 0;  ///< Its questions that wait for the archive.
  };
  using Answer = std::optional<Refusal>;

  // Connections and logins, in service.cpp.
  bool within_rate(Visitor& visitor, bool pose, Now now) const;
  void charge(Visitor& visitor, std::int64_t messages) const;
  template <class Message>
  Answer route(Visitor& visitor, const Message& message, Now now);
  Answer log_in(Visitor& visitor, const msg::Login& login, Now now);
  bool may_make_account(const std::string& origin, Now now);
  void refuse(netcode::ConnectionId connection, Refusal refusal, const std::optional<Signature>& signature = {});
  void dismiss(netcode::ConnectionId connection, Refusal refusal);
  void credit_stall(Now now);
  /// Passes on what has happened in the rooms, before any of it can be committed.
  void spread_news(Now now);

  // Playing and watching, in service_play.cpp.
  Answer on(Visitor& visitor, const AccountId& account, const msg::Queue& queue, Now now);
  Answer on(Visitor& visitor, const AccountId& account, const msg::Act& act, Now now);
  Answer on(Visitor& visitor, const AccountId& account, const msg::Report& report, Now now);
  Answer on(Visitor& visitor, const AccountId& account, const msg::Sync& sync, Now now);
  Answer on(Visitor& visitor, const AccountId& account, const msg::Trace& trace, Now now);
  Answer on(Visitor& visitor, const AccountId& account, const msg::Pose& pose, Now now);
  Answer on(Visitor& visitor, const AccountId& account, const msg::Rematch& rematch, Now now);
  Answer on(Visitor& visitor, const msg::Watch& watch, Now now);
  bool may_pose(netcode::ConnectionId connection, Now now);
  void stop_watching(Visitor& visitor);
  void send_log(Visitor& visitor, Recollection wanted, Now now);
  std::optional<std::pair<Room*, Seat>> seat_in(MatchId match, const AccountId& account);

  // Players and tournaments, in service_community.cpp.
  Answer on(Visitor& visitor, const AccountId& account, const msg::Invite& invite, Now now);
  Answer on(Visitor& visitor, const AccountId& account, const msg::Join& join, Now now);
  Answer on(Visitor& visitor, const AccountId& account, const msg::Block& block, Now now);
  Answer on(Visitor& visitor, const msg::LinkDevice& link, Now now);
  Answer on(Visitor& visitor, const msg::Look& look, Now now);
  Answer on(Visitor& visitor, const msg::Arrange& arrange, Now now);
  Answer redeem(Visitor& visitor, const std::string& code, Now now);
  void tell_blocks(const AccountId& account);

  // The archive and disputes, in service_disputes.cpp.
  Answer on(Visitor& visitor, const msg::Raise& raise, Now now);
  Answer on(Visitor& visitor, const msg::Rule& rule, Now now);
  Answer on(Visitor& visitor, const msg::Find& find, Now now);
  Answer on(Visitor& visitor, const msg::Fetch& fetch, Now now);
  Reader reader_of(const Visitor& visitor) const;
  /// Once all that has been written is committed, `read` runs aside and its messages are sent.
  void answer_from_archive(Visitor& visitor,
                           const std::function<std::vector<netcode::ServerMessage>(database::Database&)>& read,
                           const std::function<void()>& afterwards = {});
  Result<Room*, Refusal> reopen(Visitor& visitor, MatchId match, Now now);

  // The operator's commands, in service_admin.cpp.
  struct Deed;
  Deed obey(const std::vector<std::string>& words, Now now);
  Deed change_role(const std::vector<std::string>& words, Now now);
  Deed change_account(const std::string& verb, const AccountId& account, Now now);
  Deed drain(bool on);
  void remove_player(const AccountId& account, AccountStatus status, Now now);
  std::string refund_losses_to(const AccountId& account, Now now);

  ServiceSettings settings_;
  database::Database& database_;
  Surroundings surroundings_;
  Outbox outbox_;
  Accounts accounts_;
  Ledger ledger_;
  Conduct conduct_;
  AccountCodes codes_;
  std::vector<MatchNews> news_;
  Room::House house_;
  Floor floor_;
  Lobby lobby_;
  Director director_;

  std::string hello_;  ///< With a nonce of zeros.
  std::map<netcode::ConnectionId, Visitor> visitors_;
  std::deque<std::pair<std::int64_t, netcode::ConnectionId>> login_deadlines_;
  std::map<std::string, std::int64_t> accounts_paid_until_ms_;  ///< By origin.
  std::map<netcode::ConnectionId, std::int64_t> last_pose_ms_;  ///< Of those whose poses are relayed.
  std::int64_t spectators_ = 0;
  Now last_awake_;
  std::int64_t next_sweep_ms_ = 0;
};

}  // namespace cuelock::matchserver
