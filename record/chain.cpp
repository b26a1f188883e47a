#include "record/chain.hpp"

#include <algorithm>

#include "record/signed_bytes.hpp"

namespace cuelock::record {

Chain::Chain(Header header) : header_(std::move(header)), root_(header_digest(header_)), tip_(root_) {}

std::string Chain::bytes_to_sign(const Action& action) const {
  return action_bytes(action.at_any_seq() ? root_ : tip_, action);
}

Signature Chain::sign(const Action& action, const SigningKey& key) const {
  return key.sign(bytes_to_sign(action));
}

bool Chain::authentic(const Action& action, const Signature& signature) const {
  const std::string bytes = bytes_to_sign(action);
  const auto signed_it = [&](const PublicKey& key) { return is_signed_by(key, bytes, signature); };
  const std::optional<Seat> author = action.author();
  if (!author) return signed_it(header_.server_key);
  return (*author == 0 || *author == 1) && std::ranges::any_of(header_.players[*author].keys, signed_it);
}

std::optional<std::string> Chain::order_or_signature_fault(const Entry& entry) const {
  if (entry.seq != length_) {
    return "seq: the action in this place is numbered " + std::to_string(entry.seq) +
           ", so one has been dropped, moved or renumbered";
  }
  if (authentic(entry.action, entry.signature)) return std::nullopt;
  const std::optional<Seat> author = entry.action.author();
  return "signature: " + (author ? "the player in seat " + std::to_string(*author) : "the server") +
         " did not sign this " + std::string(entry.action.kind()) + " action as it is recorded";
}

std::optional<std::string> Chain::digest_fault(const Entry& entry) const {
  if (chained(tip_, entry) == entry.digest) return std::nullopt;
  return "digest: it does not match, so the entry's time, wording or outcome has been changed";
}

void Chain::extend(const Entry& entry) {
  tip_ = entry.digest;
  length_ = entry.seq + 1;
}

}  // namespace cuelock::record
