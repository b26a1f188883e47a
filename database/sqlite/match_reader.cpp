#include "database/match_reader.hpp"

#include "database/queries.hpp"
#include "database/sqlite/rows.hpp"

namespace cuelock::database {

std::vector<MatchId> all_matches(const std::filesystem::path& file) {
  Database database = Database::open_to_read(file);
  std::vector<MatchId> matches;
  for (auto match = match_after(database, {}); match; match = match_after(database, match)) matches.push_back(*match);
  return matches;
}

std::function<std::optional<Replay>(MatchId)> match_reader(const std::filesystem::path& file) {
  return [database = std::make_shared<Database>(Database::open_to_read(file))](MatchId match) {
    try {
      return read_without_traces(*database, match);
    } catch (const BadRow& bad) {
      throw InputError(std::string(bad.fault()));
    }
  };
}

}  // namespace cuelock::database
