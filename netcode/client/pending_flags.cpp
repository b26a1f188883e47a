#include "netcode/client/pending_flags.hpp"

#include <algorithm>

#include "sim/formats/plain_text.hpp"

namespace cuelock::netcode {

std::optional<Refusal> PendingFlags::add(const record::Chain& match, std::int64_t seq, const std::string& reason,
                                         const record::SigningKey& key) {
  if (seq < 0 || seq >= match.length()) {
    return Refusal{RefusalCode::illegal_flag, "There is no action " + std::to_string(seq) + "."};
  }
  if (auto fault = reason_fault(reason)) {
    return Refusal{RefusalCode::illegal_flag, "The reason will not do: " + *fault + "."};
  }
  const Signature signature = key.sign(record::flag_bytes(match.root(), seq, reason));
  if (std::ranges::count(flags_, signature, &msg::RaiseFlag::signature) == 0) {
    flags_.push_back({match.header().id, seq, reason, signature});
  }
  return std::nullopt;
}

std::optional<msg::RaiseFlag> PendingFlags::due(std::int64_t now_ms) {
  if (flags_.empty() || !timer_.fire(now_ms)) return std::nullopt;
  return flags_.front();
}

bool PendingFlags::answered(const Signature& signature) {
  if (flags_.empty() || flags_.front().signature != signature) return false;
  flags_.erase(flags_.begin());
  timer_ = {};
  return true;
}

}  // namespace cuelock::netcode
