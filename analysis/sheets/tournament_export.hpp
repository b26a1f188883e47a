#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sim/league/tournament.hpp"

namespace cuelock::database {
class Database;
}  // namespace cuelock::database

namespace cuelock::analysis {

/// Gives a tournament with one page of its trail, as `Visit::tournament` and `database::read_tournament` do.
using ReadTournament = std::function<Tournament(int before_step)>;

/// The tournament with every step of its trail.
Tournament with_whole_trail(const ReadTournament& read);

/// Where an export comes from: a server or a database.
struct ExportSource {
  PublicKey server_key{};
  ReadTournament tournament;
  /// Only what anyone may see, as `Visit::fetch(match, true)` gives. Empty if no such copy can be made.
  std::function<std::optional<Replay>(MatchId)> public_replay;
};

/// The words of a flag can be withheld only with the server's key. This looks for server.key beside the database, as in
/// a server's folder or a backup, and without it gives no replay of a flagged match. The database must outlive it.
ExportSource stored_tournament(database::Database& database, TournamentId id);

struct Exported {
  int replays = 0;
  std::vector<MatchId> left_out;  ///< The source had no public copy of these.
};

/// Writes standings.csv, fixtures.csv, trail.csv, teams.csv if it has teams, tournament.json, draw.html, calendar.ics
/// and each fixture's match-N.json into a folder, which is made if it is missing. Throws InputError if it cannot, and
/// what the source throws.
Exported export_tournament(const ExportSource& source, const std::filesystem::path& folder);

/// A sentence that says which replays were left out, and why. Empty if none was.
std::string left_out_words(const Exported& exported);

/// The audit trail, oldest first, as a sheet like those of sim/formats/league_sheets.hpp.
std::string trail_csv(const Tournament& tournament);

}  // namespace cuelock::analysis
