#include <future>

#include <netinet/in.h>
#include <sys/socket.h>

#include "netcode/client/session.hpp"
#include "netcode/client/visit.hpp"
#include "os/descriptor.hpp"
#include "sim/bot/bot.hpp"
#include "tests/e2e/live_server.hpp"
#include "tests/support/strokes.hpp"

namespace cuelock::test {
namespace {

using namespace netcode;
using namespace os;

using namespace std::chrono_literals;

void say_nothing(const std::string& /*line*/) {}

/// A real client whose shots are strokes of a scripted cue.
struct HeadsetClient : ClientEvents {
  HeadsetClient(const std::string& url, const std::string& folder, std::stop_token stop = {})
      : home(folder), session(parse_address(url), {}, home, client, say_nothing, std::move(stop)) {}

  void noted(const msg::Noted& news) override { notes.push_back(news.note); }
  void refused(const Refusal& refusal) override { refusals.emplace_back(name(refusal.code)); }
  void opponent_moved(const Presence& presence) override { seen = presence; }
  void replay_arrived(const Replay& whole) override { replay = whole; }

  void play() {
    const MatchState& state = client.match()->state();
    Action action = bot_action(state, characters().back(), random, Effort::least);
    auto* shoot = std::get_if<act::Shoot>(&action.body);
    if (shoot == nullptr) {
      EXPECT_TRUE(client.play(action));
      return;
    }
    shoot->shot.speed = std::max(shoot->shot.speed * 3 / 4, 200'000);
    const PlayedStroke stroke = stroke_for(state.table(), balls_in_play(state).balls, shoot->shot);
    shoot->shot = stroke.contact.shot;
    EXPECT_TRUE(client.play(action, stroke.trace));
    ++strokes;
  }

  void poll_until(const std::function<bool()>& done, bool playing = false) {
    for (const auto hung = std::chrono::steady_clock::now() + 5min; !done(); session.poll(5ms)) {
      if (std::chrono::steady_clock::now() > hung) throw std::runtime_error("the client has hung");
      if (playing && client.my_turn()) play();
    }
  }

  Home home;
  Client client{{home.key(), "headset", InputKind::vr}, home, *this};
  Session session;
  Random random{1};
  std::size_t strokes = 0;
  std::vector<Note> notes;
  std::vector<std::string> refusals;
  std::optional<Presence> seen;
  std::optional<Replay> replay;
};

using HeadsetPlayer = LiveServer;

TEST_F(HeadsetPlayer, AHeadsetPlaysTheBotFlagsAShotSavesTheMatchAndGetsARematch) {
  start({"--race-to", "1"});
  const Process opponent(bot("bot", {"--game", "9-ball", "--level", "club", "--forever"}));
  HeadsetClient player(url, folder / "headset");
  Client& client = player.client;
  client.queue("9-ball", false, true);
  player.poll_until([&] { return client.match() && !client.in_match(); }, true);
  EXPECT_FALSE(client.flag(2, "A push."));
  EXPECT_FALSE(client.flag(2, "Twice."));
  player.poll_until([&] {
    return !player.refusals.empty() && player.home.load(client.match()->chain().header().server_key).traces.empty();
  });
  EXPECT_THAT(player.refusals, testing::ElementsAre("illegal_flag"));
  EXPECT_EQ(player.notes.size(), 1);

  client.fetch_replay();
  player.poll_until([&] { return player.replay.has_value(); });
  EXPECT_TRUE(player.replay == exported());
  EXPECT_TRUE(player.replay == Visit(parse_address(url), {}, player.home, say_nothing).fetch(1));
  EXPECT_EQ(exported().traces.size(), player.strokes);
  EXPECT_EQ(sql("SELECT MIN(input_0, input_1), MAX(input_0, input_1) FROM matches"), "bot|vr\n");
  expect_verified();

  client.answer_rematch(true);
  player.poll_until([&] { return client.in_match(); });
  EXPECT_EQ(client.match()->id(), 2);
}

TEST_F(HeadsetPlayer, PosesCrossAndAShotPlayedJustBeforeACrashArrivesWithItsTrace) {
  start();
  std::array<std::optional<HeadsetClient>, 2> players;
  const auto poll_both_until = [&](const std::function<bool()>& done) {
    players[0]->poll_until([&] {
      players[1]->session.poll(5ms);
      return done();
    });
  };
  for (const int number : {0, 1})
    players[number].emplace(url, folder / std::to_string(number)).client.queue("9-ball", true);
  poll_both_until([&] { return players[0]->client.caught_up() && players[1]->client.caught_up(); });
  const int breaker = players[0]->client.match()->seat();
  std::optional<HeadsetClient>& shooter = players[breaker];

  const Presence pose{CueLine{{0.25, 0, 0.03}}, HeadPose{{-1.5, 0, 0.7}}};
  shooter->play();
  poll_both_until([&] {
    shooter->client.show(pose);
    return players[1 - breaker]->seen == pose && shooter->client.my_turn();
  });
  shooter->play();
  const Action played = shooter->client.awaited()->action;
  shooter.emplace(url, folder / std::to_string(breaker));
  poll_both_until([&] { return shooter->client.caught_up() && exported().traces.contains(2); });
  EXPECT_EQ(exported().actions.at(2).action.body, played.body);
  EXPECT_EQ(exported().actions.at(2).outcome.hash, state_hash(snapshot(shooter->client.match()->state())));
  EXPECT_THAT(run({"cuelock", "verify", database}).out, HasSubstr("1 stroke trace verified"));

  sql("UPDATE traces SET packed = x'00'");
  expect_failure(run({"cuelock", "verify", database}), 1, "action 2: trace: its digest");
  sql("DELETE FROM traces");
  expect_failure(run({"cuelock", "verify", database}), 0, "action 2: the trace of its stroke was promised, but never");
}

/// A loopback port that takes connections and never sends anything.
class SilentServer {
 public:
  SilentServer() {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(*socket_, generic, size) != 0 || listen(*socket_, 4) != 0 || getsockname(*socket_, generic, &size) != 0) {
      throw std::runtime_error("cannot listen");
    }
    port = std::to_string(ntohs(address.sin_port));
  }
  Descriptor await_caller() const { return Descriptor(accept(*socket_, nullptr, nullptr)); }

  std::string port;

 private:
  Descriptor socket_{socket(AF_INET, SOCK_STREAM, 0)};
};

TEST(Stopping, AConnectionToASilentServerEndsByBeingStoppedAndNotByTimingOut) {
  const SilentServer dead;
  std::stop_source stop;
  auto connecting = std::async(
      std::launch::async, [&] { const Connection never(parse_address("localhost:" + dead.port), stop.get_token()); });
  const Descriptor caller = dead.await_caller();
  stop.request_stop();
  EXPECT_THAT([&] { connecting.get(); }, testing::ThrowsMessage<ConnectionLost>(testing::StrEq("stopped")));
}

TEST(Stopping, ASessionReturnsQuietlyFromAnyWait) {
  const SilentServer dead;
  const ScratchFolder folder;
  std::stop_source stop;
  HeadsetClient player("127.0.0.1:" + dead.port, folder / "home", stop.get_token());
  auto polling = std::async(std::launch::async, [&] {
    for (int poll = 0; poll < 1000; ++poll) player.session.poll(1h);
  });
  const Descriptor caller = dead.await_caller();
  stop.request_stop();
  EXPECT_NO_THROW(polling.get());
  EXPECT_FALSE(player.client.online());
}

}  // namespace
}  // namespace cuelock::test
