#include "record/rack_secrets.hpp"

#include "record/signed_bytes.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::record {

Digest rack_secret(const SigningKey& server, const Digest& header, std::int64_t seq) {
  // Ed25519 is deterministic, and this signature is never shown, so its digest is a hash keyed by the private key.
  return digest_of(hex(server.sign(rack_secret_bytes(header, seq))));
}

bool leaves_closed_rack(const Outcome& outcome) {
  return outcome.rules.contains("closed_rack");
}

std::optional<std::string> rack_secret_fault(const Header& header, const std::optional<Digest>& committed,
                                             const Entry& entry) {
  const bool closed = leaves_closed_rack(entry.outcome);
  if (closed && !header.hidden_rack) return "rules.closed_rack: the header does not say that racks are hidden";
  if (closed && !entry.commitment) return "commitment: the action leaves a closed rack, but commits to no secret";
  if (!closed && entry.commitment) return "commitment: the action leaves no closed rack";

  if (!committed || !entry.action.is<act::Shoot>()) {
    if (entry.secret) return "secret: the action breaks no closed rack";
    if (entry.action.gaps) return "gaps: the action breaks no closed rack";
    return std::nullopt;
  }
  if (!entry.secret) return "secret: the shot breaks a closed rack, but reveals no secret";
  if (rack_commitment(*entry.secret) != *committed) return "secret: it is not the one to which the server committed";
  if (entry.action.gaps != rack_gaps(*entry.secret, entry.signature)) {
    return "gaps: they do not follow from the secret and the shot's signature";
  }
  return std::nullopt;
}

}  // namespace cuelock::record
