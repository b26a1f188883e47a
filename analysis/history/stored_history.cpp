#include "analysis/history/stored_history.hpp"

#include "database/match_reader.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/record_json.hpp"

namespace cuelock::analysis {

History stored_history(const std::filesystem::path& file) {
  // A damaged database is still known by its name, so that the error is not about JSON.
  if (database::is_database(file) || file.extension() == ".db") {
    return {database::all_matches(file), [file] { return database::match_reader(file); }};
  }
  return history_of(read_replay(os::read_file(file, max_replay_bytes), file.string()));
}

}  // namespace cuelock::analysis
