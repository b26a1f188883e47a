#pragma once

#include <optional>
#include <string>

#include "record/keys.hpp"

// How a record shows that neither the breaker nor the server chose a rack's gaps.
namespace cuelock::record {

/// For the closed rack that entry `seq` leaves. Only the key's owner can work it out, and it is never stored.
Digest rack_secret(const SigningKey& server, const Digest& header, std::int64_t seq);

bool leaves_closed_rack(const Outcome& outcome);

/// What is wrong with an entry's `commitment`, `secret` or `gaps`, starting with the field; or nothing. `committed` is
/// the commitment of the entry before it. It needs no game, so it serves for matches of any revision.
std::optional<std::string> rack_secret_fault(const Header& header, const std::optional<Digest>& committed,
                                             const Entry& entry);

}  // namespace cuelock::record
