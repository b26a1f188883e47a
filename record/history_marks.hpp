#pragma once

#include <cstdint>

#include "record/keys.hpp"

// What a server signs about its history as a whole, so that a match cannot go missing unnoticed.
namespace cuelock::record {

/// The highest id that a match has been given.
struct LastMatch {
  MatchId id = 0;
  Signature signature{};
};

LastMatch sign_last_match(MatchId id, const SigningKey& server);
bool is_authentic(const LastMatch& last, const PublicKey& server);

/// The server has started from a backup, and whatever happened after that backup is lost.
struct HistoryLoss {
  std::int64_t time_ms = 0;
  MatchId last_match = 0;  ///< In the backup.
  MatchId next_match = 0;
  std::int64_t next_tournament = 0;
  Signature signature{};
};

/// Nobody knows how many ids the lost history used, so the next ones come from the clock, which has outrun them.
HistoryLoss sign_history_loss(MatchId last_match, std::int64_t time_ms, const SigningKey& server);
bool is_authentic(const HistoryLoss& loss, const PublicKey& server);

}  // namespace cuelock::record
