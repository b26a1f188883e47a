// What the lobby costs with 20,000 players online, and what voice costs a real server on loopback.
#include <chrono>
#include <csignal>
#include <cstdio>
#include <deque>
#include <fstream>
#include <thread>

#include <sys/resource.h>

#include "matchserver/app/service.hpp"
#include "netcode/client/session.hpp"
#include "sim/formats/table_file.hpp"
#include "tests/support/process.hpp"

namespace cuelock::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// The real service, with no socket. A connection's number is its player's.
class Crowd : netcode::Wire {
 public:
  explicit Crowd(int players) {
    const MatchState start = *start_match(*find_game("9-ball"), preset_table("pool-9ft"), {});
    service_.emplace(matchserver::ServiceSettings{.games = {{"9-ball", start}}}, key_, database_,
                     static_cast<netcode::Wire&>(*this),
                     matchserver::ServiceHooks{record::fill_random, [](const matchserver::LogEvent&) {}}, now_);
    for (int number = 0; number < players; ++number) {
      service_->opened(number, {"", {Digest{}}}, now_);
      const record::Nonce nonce =
          std::get<msg::Hello>(netcode::decode_server_message(last_).value_or(msg::Hello())).nonce;
      const record::SigningKey key(
          record::KeySeed{static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number / 256), 1});
      receive(number, msg::Login{.name = "Player " + std::to_string(number),
                                 .key = key.public_key(),
                                 .signature = key.sign(record::login_bytes(key_.public_key(), {}, nonce)),
                                 .people = true});
      if (number % 20 == 0) receive(number, msg::Queue{"9-ball"});
      if (number % 20 == 1) receive(number, msg::Invite{.game = "9-ball", .listed = true});
    }
  }

  /// From each of 1,000 players, one in each 10 ms.
  void time(const char* what, const netcode::ClientMessage& message) {
    constexpr int askers = 1000;
    const Clock::time_point start = Clock::now();
    for (int number = 0; number < askers; ++number) {
      now_.steady_ms += 10;
      receive(20 * number + 2, message);
    }
    std::printf("  %-28s %6.0f us, answered with %zu bytes\n", what,
                std::chrono::duration<double, std::micro>(Clock::now() - start).count() / askers, last_.size());
  }

 private:
  void receive(netcode::ConnectionId connection, const netcode::ClientMessage& message) {
    service_->received(connection, netcode::encode(message), now_);
    if (!service_->outbox().take_batch().empty()) service_->outbox().committed();
  }
  void send(netcode::ConnectionId /*connection*/, std::string text) override { last_ = std::move(text); }
  void offer(netcode::ConnectionId connection, std::string text) override { send(connection, std::move(text)); }
  void close(netcode::ConnectionId /*connection*/) override { throw std::runtime_error("closed: " + last_); }

  record::SigningKey key_{record::KeySeed{}};
  database::Database database_ = database::Database::in_memory(key_.public_key());
  matchserver::Now now_{0, 1'700'000'000'000};
  std::optional<matchserver::Service> service_;
  std::string last_;
};

struct Caller : netcode::ClientEvents {
  Caller(const netcode::Address& server, const std::string& folder, const std::string& name)
      : home(folder),
        client({.key = home.key(), .name = name, .people = true}, home, *this),
        session(server, std::nullopt, home, client, [](const std::string& /*line*/) {}, {}) {}

  void heard(const netcode::Announcement& announcement) override {
    if (std::get_if<msg::Voice>(std::get_if<netcode::PeopleNews>(&announcement)) != nullptr) ++packets;
  }

  netcode::Home home;
  netcode::Client client;
  netcode::Session session;
  std::int64_t packets = 0;
};

double ended_childrens_cpu_s() {
  rusage used{};
  getrusage(RUSAGE_CHILDREN, &used);
  return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
         static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

struct RelayRun {
  double cpu_s = 0;  ///< Of the server's whole life.
  std::int64_t packets = 0;
};

constexpr int voice_matches = 50;
constexpr int packets_each = 500;

/// Both players of each match speak without a pause, or else nobody does.
RelayRun run_relay(bool speaking) {
  const ScratchFolder folder;
  const double before_s = ended_childrens_cpu_s();
  std::ofstream(folder / "server.toml") << "data = 'data'\ngames.shot_clock_s = 600\nlimits.exempt = ['127.0.0.1']\n";
  Process server({"cuelock-server", "--config", folder / "server.toml", "--listen", "127.0.0.1:0"});
  const netcode::Address address = netcode::parse_address(server.await_lines(1).front().substr(13));
  std::deque<Caller> callers;
  const auto until_all = [&](const auto& met) {
    for (const auto hung = Clock::now() + 1min; !std::ranges::all_of(callers, met);) {
      if (Clock::now() > hung) throw std::runtime_error("hung");
      for (Caller& caller : callers) caller.session.poll(0ms);
    }
  };
  for (int number = 0; number < 2 * voice_matches; ++number) {
    const std::string name = "Player " + std::to_string(number);
    callers.emplace_back(address, folder / name, name).client.queue("9-ball");
  }
  until_all([](const Caller& caller) { return caller.client.community().people.talk.has_value(); });
  const auto match_of = [](const Caller& caller) {
    return caller.client.community().people.talk.value_or(msg::Talk()).match;
  };
  for (Caller& caller : callers) caller.client.request(msg::SwitchVoice{match_of(caller), true});
  until_all([](const Caller& caller) { return caller.client.community().people.voice_open(); });

  const Clock::time_point start = Clock::now();
  for (int turn = 0; turn < packets_each * std::ssize(callers); ++turn) {
    std::this_thread::sleep_until(start + turn * 20'000us / std::ssize(callers));
    Caller& caller = callers[turn % callers.size()];
    // 60 bytes are 20 ms at 24 kbit/s.
    if (speaking) caller.client.request(msg::Voice{match_of(caller), netcode::VoicePacket(60, 0x78)});
    for (int reads = 0; reads < 2; ++reads) caller.session.poll(0ms);
  }
  RelayRun done;
  for (Caller& caller : callers) {
    for (std::int64_t had = -1; std::exchange(had, caller.packets) != caller.packets;) caller.session.poll(2ms);
    done.packets += caller.packets;
  }
  server.signal(SIGKILL);
  server.wait();
  done.cpu_s = ended_childrens_cpu_s() - before_s;
  return done;
}

void measure() {
  std::puts("With 20,000 online, 1,000 in the queue and 1,000 rooms listed:");
  Crowd crowd(20'000);
  crowd.time("the lobby", msg::Look{.topic = netcode::Topic::lobby});
  crowd.time("a search that all match", msg::Look{.topic = netcode::Topic::search, .name = "pl"});
  crowd.time("a room", msg::Invite{.game = "9-ball"});
  crowd.time("a room on the host's table",
             msg::Invite{.game = "9-ball", .table = netcode::OwnTable{table_values(preset_table("pool-9ft").spec())}});

  const RelayRun quiet = run_relay(false);
  const RelayRun loud = run_relay(true);
  const double cpu_s = loud.cpu_s - quiet.cpu_s;
  std::printf("Voice in %d matches: %lld of %d packets arrived, for %.0f us each and %.1f%% of a core\n", voice_matches,
              static_cast<long long>(loud.packets), 2 * voice_matches * packets_each,
              1e6 * cpu_s / static_cast<double>(loud.packets), 100 * cpu_s / (packets_each * 0.02));
}

}  // namespace
}  // namespace cuelock::test

int main() try { cuelock::test::measure(); } catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
