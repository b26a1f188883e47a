#include "cli/match_files.hpp"

#include <iostream>

#include "database/queries.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/record_json.hpp"

namespace cuelock::cli {

void each_match_in(std::span<const std::string> files,
                   const std::function<std::vector<MatchId>(database::Database&)>& choose,
                   const std::function<void(const Replay&, const std::string& source)>& use) {
  for (const std::string& file : files) {
    if (!database::is_database(file)) {
      use(read_replay(os::read_file(file, max_replay_bytes), file), file);
      continue;
    }
    database::Database stored = database::Database::open_to_read(file);
    for (const MatchId match : choose(stored)) {
      try {
        if (const auto replay = database::read_without_traces(stored, match))
          use(*replay, "match " + std::to_string(match));
      } catch (const database::BadRow& bad) {
        std::cerr << "Skipped match " << match << ": " << bad.fault() << '\n';
      }
    }
  }
}

}  // namespace cuelock::cli
