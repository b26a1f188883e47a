#include "cli/match_source.hpp"

#include <fmt/core.h>

#include "database/queries.hpp"
#include "footage/checked_match.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/input_error.hpp"

namespace cuelock::cli {

footage::CheckedMatch open_match(const MatchSource& options) {
  const std::string& place = options.source.place;
  const bool piped = place == "-";
  if (!options.source.is_server() && !place.ends_with(".db") && (piped || !database::is_database(place))) {
    Replay replay =
        read_replay(os::read_file(piped ? "/dev/stdin" : place, max_replay_bytes), piped ? "<stdin>" : place);
    if (const MatchId held = replay.header.id; options.match.value_or(held) != held)
      throw InputError(fmt::format("this replay is of match {}, not of match {}", held, options.match.value_or(0)));
    return {std::move(replay), std::nullopt};
  }
  if (!options.match) throw InputError("--match is needed, since " + place + " holds many matches");
  if (options.source.is_server()) {
    ServerVisit server(options.source);
    return {server.visit.fetch(*options.match), server.visit.server_key()};
  }
  database::Database database = database::Database::open_to_read(place);
  std::optional<Replay> replay = database::read_match(database, *options.match);
  if (!replay) throw InputError(fmt::format("{}: there is no match {}", place, *options.match));
  return {*std::move(replay), database.server_key()};
}

}  // namespace cuelock::cli
