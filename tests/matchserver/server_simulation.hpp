#pragma once

#include <deque>
#include <map>
#include <memory>

#include "database/players.hpp"
#include "database/queries.hpp"
#include "database/ratings.hpp"
#include "matchserver/app/service.hpp"
#include "netcode/client/client.hpp"

namespace cuelock::test {

using namespace database;
using namespace matchserver;
using namespace netcode;
using namespace record;

/// Chances, for each message or each step.
struct Faults {
  double drop = 0;
  double duplicate = 0;
  double delay = 0;
  double wrong_hash = 0;
  double slow_commit = 0;
};

/// A real Client, with all that it has seen.
class TestPlayer : public ClientEvents, public Journal {
 public:
  explicit TestPlayer(std::uint8_t number, InputKind plays_with = InputKind::desktop)
      : key(KeySeed{number}), input(plays_with), name("player " + std::to_string(number)) {
    restart();
  }
  /// Keeps only the key and the journal.
  void restart() { client = std::make_unique<Client>(Profile{key, name, input, ready_check, people}, *this, *this); }

  const Lockstep& match() const { return *client->match(); }
  const Community& knows() const { return client->community(); }
  AccountId account() const { return knows().account.value(); }

  const SigningKey key;
  const InputKind input;
  std::string name;
  std::string origin;
  bool ready_check = false;  ///< From the next restart on.
  bool people = false;       ///< The same.
  std::unique_ptr<Client> client;
  std::optional<ConnectionId> connection;
  /// The hash of its own state after each confirmed action.
  std::map<std::pair<MatchId, std::int64_t>, StateHash> hashes;
  std::vector<std::string> rollbacks;
  std::optional<std::array<Rating, 2>> ratings;
  std::vector<std::string> refusals;
  std::vector<Note> notes;
  std::vector<Presence> poses;
  std::vector<Replay> replays;
  std::vector<std::string> notices;
  std::vector<Announcement> announcements;
  std::optional<std::string> fault;  ///< That ended its connection.
  Undelivered journal;

  void confirmed(const Lockstep& match, const Entry& entry, const Lockstep::Followed& /*followed*/) override {
    hashes[{match.id(), entry.seq}] = state_hash(snapshot(match.state()));
  }
  void rolled_back(const std::string& reason) override { rollbacks.push_back(reason); }
  void match_ended(const Lockstep& /*match*/, const std::optional<std::array<Rating, 2>>& after) override {
    ratings = after;
  }
  void refused(const Refusal& refusal) override {
    refusals.push_back(std::string(cuelock::name(refusal.code)) + ": " + refusal.reason);
  }
  void heard(const Announcement& announcement) override {
    announcements.push_back(announcement);
    if (const auto* notice = std::get_if<msg::Notice>(&announcement)) notices.push_back(notice->text);
  }
  void noted(const msg::Noted& news) override {
    notes.push_back(news.note);
    if (news.ratings) ratings = news.ratings;
  }
  void opponent_moved(const Presence& presence) override { poses.push_back(presence); }
  void replay_arrived(const Replay& replay) override { replays.push_back(replay); }
  void save(const PublicKey& /*server*/, const Undelivered& undelivered) override { journal = undelivered; }
  Undelivered load(const PublicKey& /*server*/) const override { return journal; }
};

/// The real service, database and clients, with a network, a disk and a clock that a seed controls.
class ServerSimulation : private Wire {
 public:
  static constexpr std::int64_t step_ms = 250;
  static constexpr std::int64_t clock_ms = 30'000;

  explicit ServerSimulation(std::uint64_t seed, Faults chances = {});

  TestPlayer& add_player(InputKind input = InputKind::desktop);
  void connect(TestPlayer& player);
  void disconnect(TestPlayer& player);
  /// Sends as that player, but not from its client.
  void inject(const TestPlayer& player, const ClientMessage& message);

  /// Runs an operator's command, with tabs between its words. Time passes until it is answered.
  OperatorAnswer command(const std::string& line);
  ServiceStatus status() const { return service_->status(); }
  Now now() const { return {now_ms_, 1'700'000'000'000 + now_ms_}; }
  std::int64_t unix_ms() const { return now().unix_ms; }

  void step();
  void pass(std::int64_t ms);
  /// Time passes with nothing running.
  void freeze(std::int64_t ms) { now_ms_ += ms; }
  /// A batch that is being written may or may not have reached the disk.
  void crash_and_restart(std::int64_t outage_ms);

  bool chance(double probability) { return random.uniform(0, 1) < probability; }
  /// A legal action, with no search.
  Action quick_action(const MatchState& state);
  Replay stored(MatchId match = 1) { return read_match(database, match).value(); }

  Random random;
  Faults faults;
  ServiceLimits limits;              ///< From the next restart on.
  bool keeps_faults = false;         ///< A ServerFault goes to its player's `fault`, and is not thrown.
  bool only_reads_for_play = false;  ///< Other reads are never finished.
  const SigningKey key{KeySeed{200}};
  Database database = Database::in_memory(key.public_key());
  std::deque<TestPlayer> players;

 private:
  struct Packet {
    ConnectionId connection;
    bool to_server;
    std::string text;
  };

  void send(ConnectionId connection, std::string text) override { post({connection, false, std::move(text)}); }
  void offer(ConnectionId connection, std::string text) override { send(connection, std::move(text)); }
  void close(ConnectionId connection) override { closing_.push_back(connection); }
  void post(const Packet& packet);
  void deliver(const Packet& packet);
  void write_batch();
  std::string with_faulty_hash(const std::string& text);

  std::int64_t now_ms_ = 0;
  std::unique_ptr<Service> service_;
  std::vector<Write> batch_;
  std::multimap<std::int64_t, Packet> packets_;
  std::vector<ConnectionId> closing_;
  ConnectionId last_connection_ = 0;
};

}  // namespace cuelock::test
