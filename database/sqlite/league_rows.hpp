#pragma once

#include <map>

#include "database/sqlite/mapping.hpp"
#include "database/sqlite/statements.hpp"
#include "sim/formats/league_fields.hpp"

// What the files that store tournaments share.
namespace cuelock::database {

template <class Record, const mapped::Mapping& (*Table)()>
Record league_row(SQLite::Statement& row) {
  return mapped::checked(mapped::record_in(row, Table()), [](const JsonReader& json) {
    Record record;
    read_value(json, record);
    return record;
  });
}

/// A tournament's rows hold no names, so that renaming or anonymising an account changes them all. This fills them in.
class NameLookup {
 public:
  explicit NameLookup(Database& database) : database_(database) {}

  void remember(const PlayerTag& player) { players_.emplace(player.account, player); }
  void fill(PlayerTag& player);
  void fill(Official& official);

 private:
  Database& database_;
  std::map<AccountId, PlayerTag> players_;
  std::map<PublicKey, std::string> officials_;
};

void store_trail(Database& database, const TournamentChange& change);
std::vector<TrailStep> read_trail(Database& database, TournamentId id, std::int64_t before_step, NameLookup& names);

}  // namespace cuelock::database
