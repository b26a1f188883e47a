#include "matchserver/archive/flag_words.hpp"

#include <limits>

#include "database/queries.hpp"
#include "record/withheld_words.hpp"

namespace cuelock::matchserver {

void withhold_words(database::Database& database, Replay& page, std::int64_t first_note, const record::SigningKey& key,
                    std::array<bool, 2> hidden) {
  Digest previous = page.seal.header_digest;
  if (first_note > 0 && !page.notes.empty()) {
    const Replay before =
        database::read_part(database, page.header.id, {.first_note = first_note - 1, .notes = 1}).value_or(Replay());
    previous = before.notes.at(0).digest;
  }
  for (Note& note : page.notes) {
    const auto* flag = std::get_if<Flag>(&note.body);
    if (flag != nullptr && hidden[flag->seat]) note = record::without_words(note, previous, key);
    previous = note.digest;
  }
}

std::vector<database::FlagRedaction> redactions(database::Database& database, MatchId match, std::int64_t seq,
                                                std::optional<Seat> seat, const record::SigningKey& key) {
  Replay replay =
      database::read_part(database, match, {.notes = std::numeric_limits<std::int64_t>::max()}).value_or(Replay());
  withhold_words(database, replay, 0, key, {seat != 1, seat != 0});
  std::vector<database::FlagRedaction> found;
  for (std::int64_t number = 0; const Note& note : replay.notes) {
    const auto* flag = std::get_if<Flag>(&note.body);
    if (flag != nullptr && flag->withheld && note.seq == seq && seat.value_or(flag->seat) == flag->seat) {
      found.push_back({match, number, *flag->withheld});
    }
    ++number;
  }
  return found;
}

}  // namespace cuelock::matchserver
