#pragma once

#include <list>

#include "netcode/client/visit.hpp"
#include "sim/math/hex.hpp"
#include "tests/e2e/live_server.hpp"
#include "tests/vrclient/support/windowless_player.hpp"

namespace cuelock::test {

/// A real server, with an organiser and with players who have no window.
class ClubServer : public LiveServer {
 protected:
  void open_club() { start({"--race-to", "1", "--shot-clock", "600"}); }

  /// One who has not connected yet.
  WindowlessPlayer& add_player(const std::string& home) {
    WindowlessPlayer& player = players.emplace_back(folder / home);
    player.others = [this] { run_players(); };
    return player;
  }

  WindowlessPlayer& connect_player(const std::string& name) {
    WindowlessPlayer& player = add_player(name);
    player.session.preferences() = {.name = name, .welcomed = true, .game = "9-ball", .server = url};
    player.menu.open();
    player.walk({"Play online", "Connect"});
    player.reads("Your rating");
    return player;
  }

  void quit(const WindowlessPlayer& player) {
    players.remove_if([&](const WindowlessPlayer& one) { return &one == &player; });
  }

  /// Gives them accounts, and leaves them offline.
  void add_members(const std::vector<std::string>& names) {
    for (const std::string& name : names) quit(connect_player(name));
  }

  void run_players() {
    for (WindowlessPlayer& each : players) each.frame();
  }

  netcode::Visit organiser() {
    return {netcode::parse_address(url), std::nullopt, desk_, [](const std::string& /*line*/) {}};
  }

  /// It is of 9-ball. `arrange` and `sign_up_link` are about it from then on.
  void create(TournamentPlan plan) {
    if (tournament == 0) {
      ASSERT_EQ(run({"cuelock", "admin", data, "grant", hex(desk_.key().public_key()), "organiser"}).status, 0);
    }
    plan.game = "9-ball";
    tournament = organiser().arrange({.what = Arrangement::create, .plan = plan}).head.id;
  }

  Tournament arrange(netcode::msg::Arrange request) {
    request.tournament = tournament;
    return organiser().arrange(request);
  }

  void start_with(const std::vector<std::string>& names, const std::vector<EntryDetails>& details = {}) {
    arrange({.what = Arrangement::check_in, .players = names, .details = details});
    arrange({.what = Arrangement::start});
  }

  std::string sign_up_link() {
    return netcode::sign_up_url(netcode::parse_address(url), organiser().sign_up_link(tournament, false));
  }

  std::list<WindowlessPlayer> players;
  TournamentId tournament = 0;

 private:
  netcode::Home desk_{folder / "desk"};
};

}  // namespace cuelock::test
