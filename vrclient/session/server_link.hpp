#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <set>

#include "netcode/client/client.hpp"
#include "netcode/transport/address.hpp"
#include "os/background_loop.hpp"
#include "vrclient/matches/match.hpp"
#include "vrclient/session/tournament_tracker.hpp"

namespace cuelock::vrclient {

class VoicePipe;

struct LinkStatus {
  bool online = false;
  bool caught_up = false;
  bool my_turn = false;
  netcode::MatchTime time;
  std::optional<std::string> queued;
  std::optional<netcode::RatingMove> rating_move;
  netcode::RematchState rematch = netcode::RematchState::none;
  std::string failure;  ///< Why the link has ended for good.
  bool has_match = false;
  std::uint64_t actions = 0;  ///< How many of those given to `ServerLink::act` have been handled.
  std::int64_t cool_down_ms = 0;
  bool awaits_server = false;  ///< The last action of the history is ours, and has yet to be confirmed.
  /// These three are about the match that the player plays, or last played.
  std::set<std::int64_t> flagged;  ///< By this player.
  bool reported = false;
  std::optional<RefereeRuling> result_ruling;
};

struct Lobby {
  std::map<std::string, msg::GameOffer> games;
  std::map<std::string, Rating> ratings;
  PublicKey server_key{};
};

struct OnlineMatchInfo {
  MatchState start;
  std::array<Participant, 2> players;
  Seat seat = 0;
  TableLook look;
  MatchStakes stakes;
  bool watching = false;
};

/// Everything that has happened since the last `take_update`.
struct LinkUpdate {
  LinkStatus status;
  std::optional<Lobby> lobby;
  std::optional<netcode::Community> community;
  std::optional<KnownTournaments> tournaments;
  std::vector<Message> messages;
  std::optional<std::string> name;  ///< Of the account to which this device has been linked.
  std::optional<OnlineMatchInfo> new_match;
  std::optional<History> history;  ///< The whole of it, if it has changed.
  std::optional<netcode::Presence> opponent;
  std::optional<Replay> replay;
  std::vector<std::string> notices;
};

/// A Client and its Session in a loop of their own. No function here waits for the network or the disk.
class ServerLink {
 public:
  ServerLink(const netcode::Address& server, const std::filesystem::path& home, const std::string& name,
             InputKind input);
  ~ServerLink();
  ServerLink(const ServerLink&) = delete;
  ServerLink& operator=(const ServerLink&) = delete;

  /// Once it is signed and saved, it is in the history: the server's answer is not waited for.
  void act(const Action& action, std::optional<StrokeTrace> trace);
  std::uint64_t actions() const { return actions_; }

  void queue(std::optional<std::string> game, bool same_input = false, bool bots_too = false);
  void flag(std::int64_t seq, const std::string& reason);
  void report_opponent(const std::string& reason);
  void ask_interval(bool want);
  void claim_match();
  void answer_rematch(bool want);
  void fetch_replay();
  /// Requests go in order, and no faster than a server allows. A `msg::Look` replaces any that is waiting.
  void request(const netcode::Request& request);
  void show(const netcode::Presence& presence);
  const std::shared_ptr<VoicePipe>& voice() const { return voice_; }
  /// Asks the loop to end, so that the destructor has little to wait for.
  void request_stop() { loop_.request_stop(); }

  LinkUpdate take_update();

 private:
  class Worker;
  using Command = std::function<void(Worker&)>;

  void post(Command command);

  std::uint64_t actions_ = 0;
  std::mutex mutex_;
  std::vector<Command> commands_;
  std::optional<netcode::Presence> presence_;
  LinkUpdate update_;
  std::shared_ptr<VoicePipe> voice_;
  os::BackgroundLoop loop_;
};

}  // namespace cuelock::vrclient
