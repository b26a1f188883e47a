#include "analysis/sheets/tournament_export.hpp"
#include "database/queries.hpp"
#include "database/tournaments.hpp"
#include "os/durable_file.hpp"
#include "record/withheld_words.hpp"
#include "sim/input_error.hpp"

namespace cuelock::analysis {
namespace {

/// Empty if it is missing, unreadable or another server's.
std::optional<record::SigningKey> key_beside(database::Database& database) {
  record::KeySeed seed{};
  try {
    os::read_hex_file(std::filesystem::path(database.name()).parent_path() / "server.key", seed);
  } catch (const InputError&) {
    return std::nullopt;
  }
  const record::SigningKey key(seed);
  return key.public_key() == database.server_key() ? std::optional(key) : std::nullopt;
}

std::optional<Replay> stored_public_replay(database::Database& database, MatchId match) {
  std::optional<Replay> replay = database::read_without_traces(database, match);
  if (!replay) throw InputError(database.name() + ": there is no match " + std::to_string(match));
  Digest previous = replay->seal.header_digest;
  for (Note& note : replay->notes) {
    if (const auto* flag = std::get_if<Flag>(&note.body); flag != nullptr && !flag->withheld) {
      const std::optional<record::SigningKey> key = key_beside(database);
      if (!key) return std::nullopt;
      note = record::without_words(note, previous, *key);
    }
    previous = note.digest;
  }
  return replay;
}

}  // namespace

ExportSource stored_tournament(database::Database& database, TournamentId id) {
  return {database.server_key(),
          [&database, id](int before_step) {
            std::optional<Tournament> tournament = database::read_tournament(database, id, before_step);
            if (!tournament) throw InputError(database.name() + ": there is no tournament " + std::to_string(id));
            return *std::move(tournament);
          },
          [&database](MatchId match) { return stored_public_replay(database, match); }};
}

}  // namespace cuelock::analysis
