#pragma once

#include <map>
#include <string>

#include "matchserver/now.hpp"
#include "matchserver/players/online_players.hpp"

namespace cuelock::matchserver {

/// Asks people whether they are there, so that no clock starts on a match that its player has not seen.
class ReadyChecks {
 public:
  enum class Answer { none_yet, ready, declined };

  explicit ReadyChecks(OnlinePlayers& online) : online_(online) {}

  /// To be called at each tick for as long as a match waits for this player, who must be online. A check that nobody
  /// renews closes by itself. A bot, and a client that did not ask for checks, are always ready.
  Answer ask(const AccountId& account, const std::string& match_words, std::int64_t wait_ms, Now now);
  void take(const AccountId& account, const msg::Ready& answer);
  /// `missed` tells the player that they have lost the match by not being ready.
  void close(const AccountId& account, bool missed = false);

  void tick(Now now);

 private:
  struct Check {
    Answer answer = Answer::none_yet;
    std::int64_t next_sending_ms = 0;
    std::int64_t renewed_ms = 0;
  };

  OnlinePlayers& online_;
  std::map<AccountId, Check> checks_;
};

}  // namespace cuelock::matchserver
