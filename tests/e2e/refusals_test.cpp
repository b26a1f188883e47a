#include <csignal>
#include <deque>

#include "netcode/client/lockstep.hpp"
#include "netcode/transport/connection.hpp"
#include "tests/e2e/live_server.hpp"

namespace cuelock::test {
namespace {

using namespace netcode;
using namespace record;

/// A client that sends whatever a test tells it to.
class ScriptedClient {
 public:
  ScriptedClient(const std::string& url, std::uint8_t number) : key(KeySeed{number}), connection(parse_address(url)) {
    const auto hello = next<msg::Hello>();
    login = {.name = "scripted",
             .key = key.public_key(),
             .signature = key.sign(login_bytes(hello.server_key, connection.fingerprint(), hello.nonce))};
  }

  void send(const ClientMessage& message) { connection.send(encode(message)); }

  /// Skips other messages, but follows the match.
  template <class Message>
  Message next() {
    for (;;) {
      const ServerMessage message = decode_server_message(connection.receive(std::chrono::minutes(5)).value()).value();
      if (const auto* found = std::get_if<msg::Match>(&message)) match.emplace(*found);
      if (const auto* log = std::get_if<msg::Log>(&message)) {
        for (const Entry& entry : log->actions) {
          if (entry.seq == match->chain().length()) match->follow(entry);
        }
      }
      if (const auto* wanted = std::get_if<Message>(&message)) return *wanted;
    }
  }

  msg::Act signed_act(const ActionBody& body) const {
    const Action action{match->seat(), body};
    return {match->id(), match->chain().length(), action, match->chain().sign(action, key)};
  }

  /// "code: reason"
  std::string refusal_of(const std::string& text) {
    connection.send(text);
    const Refusal refusal = next<msg::Refused>().refusal;
    return std::string(name(refusal.code)) + ": " + refusal.reason;
  }
  std::string refusal_of(const ClientMessage& message) { return refusal_of(encode(message)); }
  std::string refusal_to(const ActionBody& body) { return refusal_of(signed_act(body)); }

  const SigningKey key;
  Connection connection;
  msg::Login login;
  std::optional<Lockstep> match;
};

const act::PlaceBall good_place{.place = {-800'000, 100'000}};

/// Two scripted clients at 9-ball, while two bots play 8-ball on the same server.
class Refusals : public LiveServer {
 protected:
  void SetUp() override {
    start();
    for (const std::uint8_t number : {std::uint8_t{1}, std::uint8_t{2}}) {
      ScriptedClient& client = clients_.emplace_back(url, number);
      client.send(client.login);
      client.send(msg::Queue{"9-ball"});
    }
    for (ScriptedClient& client : clients_) client.next<msg::Log>();
    for (const char* name : {"red", "blue"}) bots_.emplace_back(bot(name, {"--pace", "0.01"}));
    bots_.front().await_lines(1);
  }

  void TearDown() override {
    for (Process& bystander : bots_) EXPECT_EQ(bystander.wait().status, 0);
    EXPECT_EQ(sql("SELECT status, notes FROM seals WHERE match_id = 2"), "finished|0\n");
    expect_verified();
    EXPECT_EQ(stop(SIGINT).status, 0);
  }

  ScriptedClient& breaker() { return clients_[clients_[0].match->seat()]; }
  ScriptedClient& other() { return clients_[clients_[1].match->seat()]; }

 private:
  std::deque<ScriptedClient> clients_;
  std::deque<Process> bots_;
};

TEST_F(Refusals, AWrongHashIsRecordedAndRestoredAndPlayGoesOn) {
  msg::Act act = breaker().signed_act(good_place);
  const Snapshot truth = snapshot(apply(breaker().match->state(), act.action)->state);
  Snapshot wrong = truth;
  ++wrong.balls["3"]->x_um;
  act.claim = {state_hash(wrong), wrong};
  breaker().send(act);
  EXPECT_EQ(breaker().next<msg::Restore>().state, truth);
  for (int repeat = 0; repeat < 2; ++repeat) {
    other().send(msg::Report{1, 1, {StateHash{9}}});
    EXPECT_EQ(other().next<msg::Restore>().state, truth);
  }
  EXPECT_EQ(sql("SELECT seq, seat FROM notes WHERE kind = 'desync'"), "1|0\n1|1\n");
  EXPECT_EQ(exported().actions.at(1).outcome.hash, state_hash(truth));
  EXPECT_THAT(run({"cuelock", "verify", database}).out,
              testing::ContainsRegex("desync at action 1, from scripted( #....)? in seat 0: balls.3 was"));

  breaker().send(breaker().signed_act(act::Shoot{.shot = {.speed = 5'000'000, .elevation = 10'000'000}}));
  EXPECT_EQ(other().next<msg::Log>().actions.front().action.kind(), "shoot");
}

TEST_F(Refusals, IllegalActionsAreRefusedWithTheirCauseAndLeaveNoTrace) {
  EXPECT_EQ(other().refusal_to(good_place), "out_of_turn: It is the other player's turn.");
  EXPECT_THAT(breaker().refusal_to(act::PlaceBall{}), HasSubstr("illegal_place: The cue ball must go behind"));
  EXPECT_THAT(breaker().refusal_to(act::PlaceBall{.place = {-800'000, 630'000}}), HasSubstr("inside a cushion"));
  EXPECT_THAT(breaker().refusal_to(act::Result{}), HasSubstr("wrong_seat"));
  EXPECT_THAT(other().refusal_of(breaker().signed_act(good_place)), HasSubstr("wrong_seat"));

  const auto changed = [&](const std::function<void(msg::Act&)>& change) {
    msg::Act act = breaker().signed_act(good_place);
    change(act);
    return breaker().refusal_of(act);
  };
  EXPECT_THAT(changed([](msg::Act& act) { act.seq = 7; }), HasSubstr("wrong_seq"));
  EXPECT_THAT(changed([](msg::Act& act) { act.match = 2; }), HasSubstr("unknown_match"));
  EXPECT_THAT(changed([](msg::Act& act) { ++act.signature[0]; }), HasSubstr("bad_signature"));
  EXPECT_THAT(breaker().refusal_of(msg::Sync{2, 0}), HasSubstr("unknown_match"));

  const msg::Act placing = breaker().signed_act(good_place);
  for (int repeat = 0; repeat < 2; ++repeat) {
    breaker().send(placing);
    EXPECT_EQ(breaker().next<msg::Log>().length, 2);
  }
  EXPECT_THAT(breaker().refusal_to(act::Shoot{.shot = {.speed = 12'000'001}}), HasSubstr("impossible_shot"));
  EXPECT_THAT(breaker().refusal_to(act::Shoot{.shot = {.speed = 1, .side = 400'000, .vertical = 400'000}}),
              HasSubstr("impossible_shot"));
  EXPECT_EQ(exported().actions.size(), 2);
}

TEST_F(Refusals, AMalformedMessageIsRefusedWithItsCause) {
  const std::vector<std::pair<std::string, std::string>> rubbish{
      {"", "not valid JSON"},
      {"hello", "not valid JSON"},
      {"[1]", "expected an object"},
      {"{}", "\"type\" is missing"},
      {R"({"type":"win"})", "there is no message \"win\""},
      {R"({"type":"sync","match":1.5,"from":0})", "match: expected a whole number"},
      {R"({"type":"sync","match":1e999,"from":0})", "not valid JSON"},
      {R"({"type":"queue","game":"\u0007"})", "control characters"},
      {std::string(16'000, '['), "nested more than 16 deep"}};
  for (const auto& [text, cause] : rubbish) {
    EXPECT_THAT(breaker().refusal_of(text), testing::AllOf(HasSubstr("malformed"), HasSubstr(cause)));
  }
  EXPECT_THAT([&] { breaker().refusal_of(std::string(max_client_message_bytes + 1, ' ')); },
              testing::Throws<ConnectionLost>());
}

TEST_F(Refusals, LoginsAndQueuesAreChecked) {
  ScriptedClient stranger(url, 3);
  EXPECT_THAT(stranger.refusal_of(msg::Queue{"9-ball"}), HasSubstr("not_logged_in"));
  EXPECT_THAT(ScriptedClient(url, 3).refusal_of(stranger.login), HasSubstr("bad_signature"));
  EXPECT_THAT(ScriptedClient(url, 3).refusal_of(R"({"type":"login","protocol":2})"), HasSubstr("protocol version 2"));
  msg::Login older = stranger.login;
  older.physics_revision = 0;
  EXPECT_THAT(ScriptedClient(url, 3).refusal_of(older), HasSubstr("physics revision 0"));
  stranger.send(stranger.login);
  EXPECT_THAT(stranger.refusal_of(msg::Queue{"darts"}), HasSubstr("unknown_game"));
}

}  // namespace
}  // namespace cuelock::test
