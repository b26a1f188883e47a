#pragma once

#include <QSettings>

#include "netcode/client/visit.hpp"
#include "tests/editor/editor_session.hpp"

namespace cuelock::test {

/// A person who has logged in, and so has an account. They are online while this lasts, and never ready to play.
class Member {
 public:
  Member(const std::string& url, const std::string& name)
      : key_(record::digest_of(name)), connection_(netcode::parse_address(url)) {
    const auto hello = std::get<msg::Hello>(next());
    const Signature signature =
        key_.sign(record::login_bytes(hello.server_key, connection_.fingerprint(), hello.nonce));
    connection_.send(netcode::encode(
        msg::Login{.name = name, .key = key_.public_key(), .signature = signature, .ready_check = true}));
    EXPECT_TRUE(std::holds_alternative<msg::Welcome>(next())) << name;
  }

  void awaits(const std::string& words) {
    until(
        [&] {
          return connection_.receive(std::chrono::milliseconds(10)).value_or("").find(words) != std::string::npos;
        },
        words);
  }

 private:
  netcode::ServerMessage next() {
    return netcode::decode_server_message(connection_.receive(std::chrono::minutes(3)).value_or(""))
        .value_or(msg::Refused());
  }

  record::SigningKey key_;
  netcode::Connection connection_;
};

/// The editor, connected to a real server, and open at its tournaments.
class Organising : public LiveServer {
 protected:
  void SetUp() override {
    start({"--race-to", "1", "--config", written(folder / "server.toml", "[limits]\nnew_accounts_per_hour = 1000\n")});
    sit_down("organiser");
    user().awaits("There are no tournaments here yet.");
  }
  void TearDown() override { QSettings().clear(); }

  /// The editor is started again, with the key in that folder.
  void sit_down(const std::string& home) {
    session.emplace(folder / home);
    user().presses("Ctrl+K");
    user().fills("address", url.substr(6));
    user().presses("Return");
    user().awaits(url + "\n");
    user().presses("Ctrl+3");
  }

  const User& user() const { return session->user; }
  void awaits_no(const std::string& words) const {
    // A dialog's button has other words while it waits for the server.
    until([&] { return !user().sees(words) && !user().sees("Sending…"); }, "the end of \"" + words + "\"");
  }
  /// Confirms what has been proposed, once its preview has those words.
  void confirms(const std::string& previewed, const std::string& verb) const {
    user().awaits(previewed);
    user().clicks(verb);
    awaits_no("go into the audit trail");
  }
  void grant(const std::string& role) {
    ASSERT_EQ(run({"cuelock", "admin", data, "grant", session->editor.publicKey().toStdString(), role}).status, 0);
  }
  void enrol(const std::vector<std::string>& names) const {
    for (const std::string& name : names) Member(url, name);
  }

  /// The same organiser, working beside the editor.
  netcode::Visit& desk() {
    if (!visit_)
      visit_.emplace(netcode::parse_address(url), std::nullopt, home_.emplace(folder / "organiser"), [](auto&&) {});
    return *visit_;
  }
  /// Tournament 1, seeded in the order of those players, who are offline.
  void begin_with(TournamentPlan plan, const std::vector<std::string>& names) {
    grant("organiser");
    enrol(names);
    plan.name = "Club night";
    plan.game = "9-ball";
    plan.seeding = Seeding::entry;
    plan.grace_s = 3600;
    desk().arrange({.what = Arrangement::create, .plan = plan});
    desk().arrange({.what = Arrangement::check_in, .tournament = 1, .players = names});
    desk().arrange({Arrangement::start, 1});
    user().awaits("Running");
  }

  std::optional<EditorSession> session;

 private:
  std::optional<netcode::Home> home_;
  std::optional<netcode::Visit> visit_;
};

}  // namespace cuelock::test
