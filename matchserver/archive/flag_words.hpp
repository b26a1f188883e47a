#pragma once

#include <array>

#include "database/writes.hpp"
#include "record/keys.hpp"

// A flag's words are for the players and the referees. These throw as queries do.
namespace cuelock::matchserver {

/// Takes the words out of the flags of each seat that is `hidden`, in a record whose notes start at that number.
void withhold_words(database::Database& database, Replay& page, std::int64_t first_note, const record::SigningKey& key,
                    std::array<bool, 2> hidden = {true, true});

/// What it takes to remove the words of the flags on an action for good: both players' flags, or one seat's.
std::vector<database::FlagRedaction> redactions(database::Database& database, MatchId match, std::int64_t seq,
                                                std::optional<Seat> seat, const record::SigningKey& key);

}  // namespace cuelock::matchserver
