#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "netcode/client/client_events.hpp"
#include "netcode/client/home.hpp"
#include "sim/bot/bot.hpp"

namespace cuelock::netcode {

struct OnlineBot {
  Address server;
  std::optional<Digest> certificate;  ///< If there is one, no other is accepted.
  std::string name;
  std::string game;
  Character character;
  Effort effort = Effort::full;
  std::optional<int> matches;  ///< How many to finish, or empty for no end. One that is aborted does not count.
  std::optional<TournamentId> tournament;  ///< Played to its end, in place of the queue.
  double pace_s = 0;                       ///< The pause before each shot.
};

/// The base of a bot's events. A bot asks only for what it needs, so most refusals end it with a ServerFault.
class BotEvents : public ClientEvents {
 public:
  void refused(const Refusal& refusal) final;
  /// A tournament has refused an entry or a time. The bot stays, and asks again if it still needs to.
  virtual void put_off(const std::string& /*reason*/) {}

 private:
  std::string last_reason_;
};

/// Plays as a real client. Outside a tournament it also accepts challenges and rematches while it has matches left.
/// Throws what a Session throws.
void play_online(const OnlineBot& bot, Home& home, BotEvents& events, const PrintLine& say);

/// Throws InputError if a player who paused this long before each shot would run out of time.
void require_pace_within_clock(double pace_s, const MatchOptions& options);

}  // namespace cuelock::netcode
