#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "matchserver/admin/operator_commands.hpp"
#include "matchserver/app/service_status.hpp"
#include "matchserver/app/stall_watch.hpp"
#include "matchserver/fairplay/fair_play_requests.hpp"
#include "matchserver/rooms/match_requests.hpp"
#include "matchserver/rooms/pose_relay.hpp"
#include "matchserver/rooms/spectators.hpp"
#include "matchserver/sessions/device_links.hpp"
#include "matchserver/sessions/logins.hpp"
#include "matchserver/tournaments/previews.hpp"
#include "matchserver/tournaments/tournament_requests.hpp"

namespace cuelock::matchserver {

class PeopleRequests;
class PuzzleRequests;

/// What the service needs from the program that runs it.
struct ServiceHooks {
  RandomSource random;
  LogSink log;
  BackgroundReader read_in_background;
  OperatorCommands::SaveDrain save_drain = [](std::optional<std::int64_t> /*ends_ms*/) {};
};

/// The whole server with no socket, thread or clock. It owns the components, and routes each message to one of them.
/// All that they write and send goes through its outbox, whose batches the caller must commit.
class Service {
 public:
  /// Resumes the live matches in `database`, which it only reads. Throws InputError if one cannot be resumed.
  Service(ServiceSettings settings, const record::SigningKey& key, database::Database& database, netcode::Wire& wire,
          ServiceHooks hooks, Now now);
  ~Service();
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;

  Outbox& outbox() { return outbox_; }
  ServiceStatus status() const;

  void opened(netcode::ConnectionId connection, PeerInfo peer, Now now);
  void received(netcode::ConnectionId connection, std::string_view text, Now now);
  void closed(netcode::ConnectionId connection) { sessions_.remove(connection); }
  /// Runs one of the operator's commands.
  void command(const std::string& line, const netcode::OperatorSocket::Reply& reply, Now now);
  /// While the database has no room to grow, no match starts.
  void set_storage_full(bool full) { rooms_.set_storage_full(full); }
  /// To be called several times a second.
  void tick(Now now);

 private:
  using Answer = std::optional<Refusal>;

  template <class Message>
  Answer route(Session& session, const Message& message, Now now);
  void log_in(Session& session, const msg::Login& login, Now now);

  // The messages that only a player may send.
  Answer on(Session& session, const AccountId& account, const msg::Queue& queue, Now now);
  Answer on(Session& session, const AccountId& account, const msg::Invite& invite, Now now);
  Answer on(Session& session, const AccountId& account, const msg::Join& join, Now now);
  Answer on(Session& session, const AccountId& account, const msg::Rematch& rematch, Now now);
  Answer on(Session& session, const AccountId& account, const msg::Block& block, Now now);
  Answer on(Session& session, const AccountId& account, const msg::Act& act, Now now);
  Answer on(Session& session, const AccountId& account, const msg::Report& report, Now now);
  Answer on(Session& session, const AccountId& account, const msg::Sync& sync, Now now);
  Answer on(Session& session, const AccountId& account, const msg::Trace& trace, Now now);
  Answer on(Session& session, const AccountId& account, const msg::Pose& pose, Now now);
  Answer on(Session& session, const AccountId& account, const msg::Ready& ready, Now now);
  Answer on(Session& session, const AccountId& account, const msg::AskInterval& ask, Now now);
  Answer on(Session& session, const AccountId& account, const msg::ClaimMatch& claim, Now now);
  Answer on(Session& session, const AccountId& account, const netcode::PeopleRequest& request, Now now);
  // The messages that a visit may send too.
  Answer on(Session& session, const msg::Watch& watch, Now now);
  Answer on(Session& session, const msg::RaiseFlag& raise, Now now);
  Answer on(Session& session, const msg::Rule& rule, Now now);
  Answer on(Session& session, const msg::PreviewRuling& ask, Now now);
  Answer on(Session& session, const msg::Find& find, Now now);
  Answer on(Session& session, const msg::Fetch& fetch, Now now);
  Answer on(Session& session, const msg::Look& look, Now now);
  Answer on(Session& session, const msg::LinkDevice& link, Now now);
  Answer on(Session& session, const msg::Arrange& arrange, Now now);
  Answer on(Session& session, const msg::MatchNames& ask, Now now);
  Answer on(Session& session, const msg::ReportPlayer& report, Now now);
  Answer on(Session& session, const msg::Investigate& investigate, Now now);
  Answer on(Session& session, const msg::DismissCase& dismiss, Now now);
  Answer on(Session& session, const msg::Moderate& moderate, Now now);
  Answer on(Session& session, const netcode::PuzzleRequest& request, Now now);

  void session_ended(const Session& session);
  void apply_match_updates(Now now);
  void advance_time(Now now);

  ServiceSettings settings_;
  ServiceHooks hooks_;
  Now latest_time_;
  StallWatch stalls_;
  std::int64_t next_expiry_ms_ = 0;

  // Each component refers only to those above it.
  Outbox outbox_;
  Accounts accounts_;
  AccountCodes codes_;
  BlockList blocks_;
  Desertions desertions_;
  OnlinePlayers online_;
  Ratings ratings_;
  Sessions sessions_;
  Logins logins_;
  ArchiveRequests archive_;
  FairPlayRequests fair_play_;
  std::unique_ptr<PuzzleRequests> puzzles_;
  RoomRegistry rooms_;
  LogSender logs_;
  MatchRequests matches_;
  PoseRelay poses_;
  Spectators spectators_;
  ReadyChecks ready_checks_;
  Lobby lobby_;
  std::unique_ptr<PeopleRequests> people_;
  Tournaments tournaments_;
  Previews previews_;
  TournamentRequests arrangements_;
  DeviceLinks device_links_;
  Moderation moderation_;
  OperatorCommands commands_;
};

}  // namespace cuelock::matchserver
