#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "os/worker_pool.hpp"
#include "vrclient/session/notices.hpp"
#include "vrclient/session/server_link.hpp"

namespace cuelock::vrclient {

/// The link to a server, if there is one, and the latest that the server has said about anything but a match's actions.
class ServerConnection {
 public:
  /// `home` is the folder of the player's key.
  ServerConnection(std::filesystem::path home, os::WorkerPool& worker, Notices& notices)
      : home_(std::move(home)), worker_(worker), notices_(notices) {}

  void connect(const netcode::Address& address, const std::string& name, InputKind input);
  /// Forgets all that the server has said. `failure` stays in the status.
  void disconnect(const std::string& failure = "");
  /// Keeps the status, the lobby, the community and the tournaments, and shows any notices. Returns the rest, or
  /// nothing with no link.
  std::optional<LinkUpdate> poll();

  /// The answer comes to `community`, or as a notice, or as a new match.
  void request(const netcode::Request& request);
  /// The same, but it waits for the login.
  void request_when_online(const netcode::Request& request) { held_request_ = request; }
  /// Leaves the queue, and withdraws any room or challenge.
  void stop_seeking_opponent();
  /// Whether the last `msg::Watch` asked for a match, and not to stop watching.
  bool wants_to_watch() const { return wants_to_watch_; }

  bool linked() const { return link_ != nullptr; }
  /// Null unless `linked`.
  ServerLink* link() { return link_.get(); }
  std::weak_ptr<ServerLink> weak_link() { return link_; }
  /// Of the last link.
  const netcode::Address& address() const { return address_; }
  const LinkStatus& status() const { return status_; }
  const Lobby& lobby() const { return lobby_; }
  const netcode::Community& community() const { return community_; }
  const KnownTournaments& tournaments() const { return tournaments_; }

 private:
  std::filesystem::path home_;
  os::WorkerPool& worker_;
  Notices& notices_;
  std::shared_ptr<ServerLink> link_;
  netcode::Address address_;
  LinkStatus status_;
  Lobby lobby_;
  netcode::Community community_;
  KnownTournaments tournaments_;
  std::optional<netcode::Request> held_request_;
  bool wants_to_watch_ = false;
};

}  // namespace cuelock::vrclient
