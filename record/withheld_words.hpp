#pragma once

#include "record/keys.hpp"

namespace cuelock::record {

/// A flag with the server's signature in place of the player's words and signature. It keeps its digest, so the record
/// verifies with either form. `previous` is the digest of the note before it, or the header's for the first note. Any
/// other note, and a flag whose words are withheld already, comes back unchanged.
Note without_words(const Note& flag, const Digest& previous, const SigningKey& server);

}  // namespace cuelock::record
