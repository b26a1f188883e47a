#include "record/history_marks.hpp"

#include <algorithm>
#include <string>

namespace cuelock::record {
namespace {

/// The start of 2025. Counted from there, seconds fit in 31 bits until 2093.
constexpr std::int64_t id_epoch_ms = 1'735'689'600'000;

// Canonical JSON, which is all else that the key signs, never starts as these do.

std::string last_match_bytes(MatchId id) {
  return "cuelock last match " + std::to_string(id);
}

std::string loss_bytes(const HistoryLoss& loss) {
  std::string bytes = "cuelock loss";
  for (const std::int64_t number : {loss.time_ms, loss.last_match, loss.next_match, loss.next_tournament})
    bytes += " " + std::to_string(number);
  return bytes;
}

}  // namespace

LastMatch sign_last_match(MatchId id, const SigningKey& server) {
  return {id, server.sign(last_match_bytes(id))};
}

bool is_authentic(const LastMatch& last, const PublicKey& server) {
  return is_signed_by(server, last_match_bytes(last.id), last.signature);
}

HistoryLoss sign_history_loss(MatchId last_match, std::int64_t time_ms, const SigningKey& server) {
  const std::int64_t age_ms = std::max<std::int64_t>(time_ms - id_epoch_ms, 0);
  HistoryLoss loss{time_ms, last_match, std::max(age_ms, last_match + 1), age_ms / 1000 + 1};
  loss.signature = server.sign(loss_bytes(loss));
  return loss;
}

bool is_authentic(const HistoryLoss& loss, const PublicKey& server) {
  return is_signed_by(server, loss_bytes(loss), loss.signature);
}

}  // namespace cuelock::record
