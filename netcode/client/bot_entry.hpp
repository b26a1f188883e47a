#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "netcode/protocol/community.hpp"

namespace cuelock::netcode {

/// What a bot does about its place in a tournament: it enters, checks in when it is time, and arranges its league
/// matches. With no place it waits, since an organiser may yet give it one.
class BotEntry {
 public:
  explicit BotEntry(TournamentId id) : id_(id) {}

  /// What to ask next, given the latest that the server has said.
  Request next_request(const std::optional<Tournament>& seen, const AccountId& account, std::int64_t unix_ms);
  /// Says that the next request must not rely on what has been seen.
  void look_again() { must_look_ = true; }

 private:
  std::optional<msg::Arrange> appointment(const Tournament& league, int entrant, std::int64_t unix_ms);

  TournamentId id_;
  bool must_look_ = false;
  std::set<int> offered_;  ///< The fixtures for which it has offered a time.
};

/// Whether no match can be left for that player. A ruling on a flag can still reopen a tournament that has finished.
bool is_over_for(const Tournament& tournament, const AccountId& account);

/// What that player is waiting for, if it is not just the start or a match. Otherwise it is empty.
std::string wait_words(const Tournament& tournament, const AccountId& account);

}  // namespace cuelock::netcode
