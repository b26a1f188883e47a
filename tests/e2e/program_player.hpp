#pragma once

#include "netcode/client/session.hpp"
#include "sim/bot/bot.hpp"

namespace cuelock::test {

/// A real client on a real connection, whose shots a bot chooses. It declares any input, and never sends a trace.
struct ProgramPlayer {
  ProgramPlayer(const std::string& url, const std::string& folder, const std::string& name, InputKind input)
      : home(folder),
        client({home.key(), name, input}, home, events),
        session(netcode::parse_address(url), std::nullopt, home, client, [](const std::string& /*line*/) {}) {}

  netcode::Home home;
  netcode::ClientEvents events;
  netcode::Client client;
  netcode::Session session;
};

/// A ranked match of 8-ball, which `guest` concedes once `host` has played that many shots.
inline void play_ranked_shots(ProgramPlayer& host, ProgramPlayer& guest, int shots) {
  const auto until = [&](const auto& met) {
    const auto give_up = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    while (!met()) {
      if (std::chrono::steady_clock::now() > give_up) throw std::runtime_error("the match has hung");
      for (ProgramPlayer* player : {&host, &guest}) player->session.poll(std::chrono::milliseconds(10));
    }
  };
  until([&] { return host.client.online() && guest.client.online(); });
  host.client.request(msg::Invite{"8-ball", 9, true, guest.client.community().account});
  until([&] { return !guest.client.community().challenges.empty(); });
  guest.client.request(msg::Join{guest.client.community().challenges.front().code});
  until([&] { return host.client.in_match() && guest.client.in_match() && guest.client.caught_up(); });

  Random random(1);
  for (int played = 0; played < shots;) {
    until([&] { return host.client.my_turn() || guest.client.my_turn(); });
    netcode::Client& client = host.client.my_turn() ? host.client : guest.client;
    const Action action = bot_action(client.match()->state(), characters().front(), random, Effort::least);
    if (!client.play(action)) throw std::logic_error("the bot chose an illegal action");
    if (&client == &host.client && action.is<act::Shoot>()) ++played;
    until([&] { return !client.awaited(); });
  }
  if (!guest.client.play({guest.client.match()->seat(), act::Concede{}})) throw std::logic_error("cannot concede");
  until([&] { return !host.client.in_match() && !guest.client.in_match(); });
}

}  // namespace cuelock::test
