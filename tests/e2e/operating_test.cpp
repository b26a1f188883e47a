#include <csignal>
#include <deque>
#include <thread>

#include <nlohmann/json.hpp>

#include "netcode/protocol/messages.hpp"
#include "netcode/transport/admission.hpp"
#include "netcode/transport/certificate.hpp"
#include "netcode/transport/connection.hpp"
#include "netcode/transport/listener.hpp"
#include "record/keys.hpp"
#include "tests/e2e/live_server.hpp"
#include "tests/support/data_files.hpp"

namespace cuelock::test {
namespace {

using namespace netcode;
using namespace record;

using namespace std::chrono_literals;
using testing::AllOf;
using testing::Not;
using testing::StartsWith;
using testing::ThrowsMessage;

class Operating : public LiveServer {
 protected:
  const std::string config = folder / "server.toml";

  void start_with(const std::string& settings) {
    write(config, settings);
    start({"--config", config});
  }

  Finished check(const std::string& settings, std::vector<std::string> flags = {}) const {
    write(config, settings);
    flags.insert(flags.begin(), {"cuelock-server", "--config", config, "--check"});
    return run(flags);
  }

  /// The status line, the headers and the body.
  static std::string curl(std::vector<std::string> words) {
    words.insert(words.begin(), {"curl", "--silent", "--insecure", "--include", "--noproxy", "*"});
    return run(words).out;
  }
  std::string site(const std::string& path) const { return "https" + url.substr(3) + path; }

  /// Fails unless every line of the log is JSON.
  Json last_event(const std::string& name) const {
    Json found;
    for (const std::string& line : lines(server->err())) {
      if (const Json event = Json::parse(line); event.at("event") == name) found = event;
    }
    return found;
  }
  std::string metrics() const { return curl({last_event("started").at("metrics")}); }

  Digest shown() const { return Connection(parse_address(url)).fingerprint(); }

  std::vector<std::string> load(std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {"cuelock", "load", url, "--json"});
    return flags;
  }

  void await_actions(int count) const {
    while (std::stoi(sql("SELECT COUNT(*) FROM actions")) < count) std::this_thread::sleep_for(50ms);
  }
};

TEST_F(Operating, ThePackagedConfigurationIsValidWithEveryExampleInIt) {
  write(folder / "fullchain.pem", Certificate::self_signed().chain);
  write(folder / "privkey.pem", contents(folder / "fullchain.pem"));
  const std::string packaged = contents(data_file("../../packaging/server.toml"));
  EXPECT_THAT(check(packaged).out, HasSubstr("9-ball: race to 2, 60 s"));
  std::string all_on;
  for (const std::string& line : lines(packaged)) {
    all_on += (line.starts_with('#') && !line.starts_with("# ") ? line.substr(1) : line) + "\n";
  }
  EXPECT_THAT(check(all_on).out, AllOf(HasSubstr("8-ball: race to 2"), HasSubstr("9-ball: race to 5"),
                                       HasSubstr(hex(fingerprint_in(folder / "fullchain.pem")))));
  EXPECT_THAT(check(all_on, {"--race-to", "7", "--listen", "[::1]:9"}).out,
              AllOf(HasSubstr("9-ball: race to 7"), HasSubstr("wss://[::1]:9")));
}

TEST_F(Operating, AGamesOwnLagOverridesEveryGames) {
  EXPECT_THAT(check("data = \"data\"\ngames.lag = true\ngames.9-ball.lag = false\n").out,
              AllOf(HasSubstr("\n8-ball: race to 2, 60 s a shot, with a lag, on"),
                    HasSubstr("\n9-ball: race to 2, 60 s a shot, on")));
}

TEST_F(Operating, ABadConfigurationIsRefusedWithItsLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"lisen = \"x\"", "server.toml:2: unknown key \"lisen\"; the nearest known one is listen"},
      {"[limits]\nlisten = \"x\"", "the nearest known one is listen"},
      {"[games.9ball]\nrace_to = 3", "the nearest known one is games.9-ball.race_to"},
      {"[limit]", "unknown key \"limit\""},
      {"games.race_to = 2.5", "games.race_to: expected a whole number from 1 to 25"},
      {"games.lag = \"yes\"", "games.lag: expected true or false"},
      {"limits.connections = 4294967297", "expected a whole number"},
      {"games.offered = [\"darts\"]", "there is no game \"darts\""},
      {"games.table = \"club.toml\"", folder / "club.toml"},
      {"proxy.trusted = \"10.0.0.1\"", "expected a list"},
      {"proxy.trusted = [\"10.0.0.0/33\"]", "from 0 to 32"},
      {"tls.key = \"key.pem\"", "needs tls.certificate"},
      {"tls.certificate = \"server.toml\"", "expected a PEM certificate"},
      {"listen = 127.0.0.1:80", "a configuration is TOML"},
      {"[$", "a configuration is TOML"},
      {std::string(40'000, '#'), "server.toml"}};
  for (const auto& [line, cause] : cases) expect_failure(check("data = \"data\"\n" + line + "\n"), 2, cause);
  EXPECT_EQ(check("data = \"data\"\n").status, 0);
  EXPECT_FALSE(std::filesystem::exists(data));
}

TEST_F(Operating, ARenewedCertificateIsTakenUpAndABadOneIsNot) {
  const Certificate first = Certificate::self_signed();
  const Certificate second = Certificate::self_signed();
  write(folder / "chain.pem", first.chain);
  write(folder / "key.pem", first.key);
  start_with("tls = {certificate = \"chain.pem\", key = \"key.pem\"}\ngames.offered = [\"9-ball\"]");
  Connection early(parse_address(url));
  EXPECT_EQ(early.fingerprint(), first.fingerprint);

  write(folder / "chain.pem", second.chain);
  server->signal(SIGHUP);
  server->await_in_err("its key is not that of the first certificate");
  EXPECT_EQ(shown(), first.fingerprint);
  write(folder / "key.pem", second.key);
  server->await_in_err(hex(second.fingerprint));
  EXPECT_EQ(shown(), second.fingerprint);

  const auto hello = std::get<msg::Hello>(decode_server_message(early.receive(60s).value()).value());
  EXPECT_EQ(hello.games.size(), 1);
  const SigningKey key(KeySeed{1});
  early.send(encode(msg::Login{.name = "early",
                               .key = key.public_key(),
                               .signature = key.sign(login_bytes(hello.server_key, first.fingerprint, hello.nonce))}));
  EXPECT_THAT(early.receive(60s).value(), HasSubstr("welcome"));
  EXPECT_FALSE(std::filesystem::exists(data + "/tls.pem"));
  EXPECT_THAT(server->err(),
              AllOf(Not(HasSubstr("PRIVATE")), Not(HasSubstr(contents(data + "/server.key").substr(0, 64)))));
}

TEST_F(Operating, ThePlayersPortAlsoServesHttp) {
  start_with("site_name = \"The Crucible\"\nsite_contact = \"Ask at the <bar>\"");
  EXPECT_THAT(curl({site("/how-to-play")}), HasSubstr("(<bdi>Ask at the &lt;bar></bdi>)"));
  EXPECT_THAT(curl({site("/healthz")}), AllOf(StartsWith("HTTP/1.1 200"), testing::EndsWith("\r\n\r\nok\n")));
  EXPECT_THAT(curl({site("/")}),
              AllOf(HasSubstr("The Crucible"), HasSubstr("default-src 'none'"), HasSubstr("nosniff")));
  EXPECT_THAT(curl({site("/")}), AllOf(HasSubstr("script-src 'self' 'wasm-unsafe-eval'; style-src 'self';"),
                                       Not(HasSubstr("unsafe-inline"))));
  EXPECT_THAT(curl({site("/join/1-0123456789ab")}), AllOf(HasSubstr("no-store"), HasSubstr("no-referrer")));
  EXPECT_THAT(server->err(), Not(HasSubstr("0123456789ab")));
  EXPECT_THAT(curl({"--head", site("/")}), AllOf(StartsWith("HTTP/1.1 200"), Not(HasSubstr("Content-Length: 0"))));
  EXPECT_THAT(curl({"-X", "DELETE", site("/")}), StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(curl({site("/" + std::string(9000, 'a'))}), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(curl({site("/metrics")}), Not(HasSubstr("cuelock_players")));
}

TEST_F(Operating, OneConnectionTooManyIsToldWhyAndAPlaceThatIsFreedIsGivenAgain) {
  start_with("[limits]\nconnections_per_address = 2\nconnections = 3\nlogin_s = 600");
  std::deque<Connection> held;
  for (int count = 0; count < 2; ++count) held.emplace_back(parse_address(url));
  EXPECT_THAT([&] { shown(); }, ThrowsMessage<ConnectionLost>(HasSubstr("429 (Your address has 2 connections")));
  EXPECT_THAT(curl({"-H", "X-Forwarded-For: 192.0.2.1", site("/healthz")}), StartsWith("HTTP/1.1 429"));
  EXPECT_THAT(curl({"--interface", "127.0.0.2", site("/healthz")}), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(metrics(), HasSubstr(R"(cuelock_refusals_total{code="too_many_connections"} 2)"));
  held.pop_back();
  while (metrics().find("\ncuelock_connections 1\n") == std::string::npos) std::this_thread::sleep_for(20ms);
  EXPECT_NO_THROW(shown());
}

TEST_F(Operating, BehindATrustedProxyEachClientHasItsOwnAllowanceAndSignsTheProxysCertificate) {
  const Certificate proxys = Certificate::self_signed();
  write(folder / "proxy.pem", proxys.chain);
  start_with("proxy = {trusted = [\"127.0.0.1\"], certificates = [\"proxy.pem\"]}\nlimits.pages_per_minute = 1");
  const auto page_for = [&](const std::string& hops) { return curl({"-H", "X-Forwarded-For: " + hops, site("/")}); };
  EXPECT_THAT(page_for("192.0.2.1"), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(page_for("192.0.2.2, 192.0.2.1"), AllOf(StartsWith("HTTP/1.1 429"), HasSubstr("Retry-After")));
  EXPECT_THAT(page_for("192.0.2.2"), StartsWith("HTTP/1.1 200"));

  const auto answer_to_login = [&](const Digest& seen) {
    Connection connection(parse_address(url));
    const auto hello = std::get<msg::Hello>(decode_server_message(connection.receive(60s).value()).value());
    const SigningKey key(KeySeed{1});
    const Signature signature = key.sign(login_bytes(hello.server_key, seen, hello.nonce));
    connection.send(encode(msg::Login{.name = "far", .key = key.public_key(), .signature = signature}));
    return connection.receive(60s).value();
  };
  EXPECT_THAT(answer_to_login(proxys.fingerprint), HasSubstr("welcome"));
  EXPECT_THAT(answer_to_login(Digest{1}), HasSubstr("bad_signature"));
}

TEST_F(Operating, AConnectionThatSendsNothingIsClosedAndItsCounterWasThereAtZero) {
  start_with("limits.handshake_s = 1");
  EXPECT_THAT(metrics(), AllOf(HasSubstr(R"({code="handshake_timeout"} 0)"), HasSubstr(R"({code="banned"} 0)"),
                               HasSubstr(R"({status="404"} 0)")));
  const std::string port = std::to_string(parse_address(url).port);
  EXPECT_EQ(run({"bash", "-c", "cat </dev/tcp/127.0.0.1/" + port}).status, 0);
  EXPECT_THAT(metrics(), HasSubstr(R"(cuelock_refusals_total{code="handshake_timeout"} 1)"));
}

TEST_F(Operating, TheLoadTestPlaysRealMatchesThroughACrashAndTheMetricsCountThem) {
  start({"--race-to", "1"});
  Process loading(load({"--matches", "3", "--pace", "0", "--duration", "600"}));
  await_actions(60);
  stop(SIGKILL);
  start({"--race-to", "1"});
  while (metrics().find("\ncuelock_matches_started_total 0\n") != std::string::npos) std::this_thread::sleep_for(50ms);
  loading.signal(SIGINT);
  const Finished finished = loading.wait();
  EXPECT_EQ(finished.status, 1);
  const Json report = Json::parse(finished.out);
  EXPECT_EQ(report.at("errors_by_cause"), Json({{"disconnected", 6}}));
  EXPECT_GT(report.at("shots_per_second"), 0);
  EXPECT_GT(report.at("p99_ms"), 0);
  EXPECT_THAT(metrics(), AllOf(Not(HasSubstr("cuelock_relay_seconds_count 0\n")),
                               Not(HasSubstr("cuelock_commit_seconds_count 0\n")),
                               Not(HasSubstr("{status=\"finished\"} 0\n")), HasSubstr("cuelock_desyncs_total 0\n")));
  EXPECT_EQ(sql("SELECT COUNT(*), SUM(bot) FROM accounts"), "6|6\n");
  EXPECT_EQ(stop(SIGTERM).status, 0);
  expect_verified();
}

TEST_F(Operating, TheLoadTestNoticesActionsThatAServerHasLost) {
  start({"--race-to", "25"});
  Process loading(load({"--matches", "1", "--pace", "0", "--duration", "600"}));
  await_actions(5);
  sql("VACUUM INTO '" + folder / "backup.db" + "'");
  await_actions(std::stoi(sql("SELECT COUNT(*) FROM actions")) + 10);
  stop(SIGKILL);
  sql(".restore " + folder / "backup.db");
  start();
  loading.signal(SIGINT);
  EXPECT_GE(Json::parse(loading.wait().out).at("lost"), 5);
}

TEST_F(Operating, TheLoadTestRelaysPosesAndTimesAnEcho) {
  start();
  const Finished finished = run(load({"--matches", "2", "--pace", "0.1", "--duration", "1", "--poses", "--echo"}));
  EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
  const Json report = Json::parse(finished.out);
  EXPECT_GT(report.at("poses_received_per_second"), 0);
  EXPECT_GT(report.at("echo_per_second"), 0);
  EXPECT_THAT(metrics(), HasSubstr("cuelock_queue_wait_seconds_count 4\n"));
  expect_failure(run(load({"--matches", "1", "--pace", "60"})), 2, "shot clock");
}

/// Sends each newcomer 3 MB at once, which no socket takes in one go.
std::vector<std::string> refusals_of_slow_readers(const TransportLimits& limits) {
  Listener listener({"127.0.0.1", 0}, Certificate::self_signed(), limits);
  std::vector<std::string> refusals;
  const auto flood = [&](ConnectionId connection, const Listener::Newcomer&) {
    for (int count = 0; count < 30; ++count) listener.send(connection, std::string(100'000, 'x'));
    listener.stop();
  };
  const Address address = listener.address();
  std::jthread serving(
      [&] { listener.run({.opened = flood, .refused = [&](std::string_view code) { refusals.emplace_back(code); }}); });
  const Connection deaf(address);
  serving.join();
  return refusals;
}

TEST(Listener, ClosesAReaderWhoFallsBehindAloneOrWithAllTheOthers) {
  EXPECT_THAT(refusals_of_slow_readers({}), testing::ElementsAre("slow_reader"));
  EXPECT_THAT(refusals_of_slow_readers({.unsent_kib = 4096}), testing::IsEmpty());
  EXPECT_THAT(refusals_of_slow_readers({.unsent_kib = 4096, .total_unsent_mib = 1}),
              testing::ElementsAre("slow_reader"));
}

TEST(Admission, AnOriginIsASubscriberAndOnlyATrustedProxyMayNameAnother) {
  const Admission admission(
      {.exempt = {parse_network("::1")}, .trusted_proxies = {parse_network("10.0.0.0/9"), parse_network("127.0.0.1")}});
  const auto origin = [&](const char* peer, const char* hops) {
    return admission.origin(parse_ip(peer).value(), hops);
  };
  EXPECT_EQ(origin("2001:db8:1:2:3:4:5:6", ""), "2001:db8:1:2::/64");
  EXPECT_EQ(origin("::ffff:192.0.2.1", ""), "192.0.2.1");
  EXPECT_EQ(origin("::1", ""), "");
  EXPECT_EQ(origin("192.0.2.1", "127.0.0.1"), "192.0.2.1");
  EXPECT_EQ(origin("10.128.0.1", "192.0.2.1"), "10.128.0.1");
  EXPECT_EQ(origin("127.0.0.1", "127.0.0.2, 192.0.2.1:5000 , 10.127.0.1"), "192.0.2.1");
  EXPECT_EQ(origin("10.0.0.1", "[2001:db8::1]:443"), "2001:db8::/64");
  EXPECT_EQ(origin("10.0.0.1", "192.0.2.1, unknown"), "10.0.0.1");
}

TEST(Admission, AClubFitsByDefaultAndAFullServerSaysSo) {
  Admission usual({});
  for (int player = 0; player < 60; ++player) {
    for (int device = 0; device < 3; ++device) EXPECT_FALSE(usual.enter("192.0.2.1"));
    EXPECT_FALSE(usual.ask_for_page("192.0.2.1", 0));
  }
  Admission small({.connections = 1, .pages_per_minute = 6});
  EXPECT_FALSE(small.enter(""));
  EXPECT_EQ(small.enter("192.0.2.1").value().status, 503);
  EXPECT_FALSE(small.ask_for_page("192.0.2.1", 0));
  small.forget_idle(0);
  EXPECT_TRUE(small.ask_for_page("192.0.2.1", 0));
  EXPECT_FALSE(small.ask_for_page("192.0.2.1", 10'000));
}

}  // namespace
}  // namespace cuelock::test
