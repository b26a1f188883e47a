#include "editor/review/records/open_source.hpp"

#include <algorithm>

#include "analysis/history/stored_history.hpp"
#include "database/database.hpp"
#include "netcode/client/server_fault.hpp"
#include "os/durable_file.hpp"
#include "record/selfplay.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/formats/table_file.hpp"

namespace cuelock::editor {
namespace {

OpenedSource with_first_page(OpenedSource::Kind kind, const std::shared_ptr<Source>& source) {
  return {.kind = kind, .source = source, .first_page = source->find({.newest_first = true}, 0)};
}

/// A server's data folder stands for its database.
std::filesystem::path file_at(const std::filesystem::path& location) {
  std::error_code unreadable;
  return std::filesystem::is_directory(location, unreadable) ? location / "cuelock.db" : location;
}

bool meant_as_database(const std::filesystem::path& file) {
  return database::is_database(file) || file.extension() == ".db";
}

Replay load_replay(const std::filesystem::path& file) {
  return read_replay(os::read_file(file, max_replay_bytes), file.string());
}

}  // namespace

bool is_address(const std::string& location) {
  return location.starts_with("wss://");
}

OpenedSource open_source(const std::string& location, const std::filesystem::path& home) {
  if (is_address(location)) {
    const auto notice = std::make_shared<std::string>();
    const auto server =
        open_server(netcode::parse_address(location), home, [notice](const std::string& line) { *notice = line; });
    // Anyone may list these, so this throws only if the server cannot be reached or refuses the login.
    server->tournaments();
    OpenedSource opened{.kind = OpenedSource::Kind::server, .source = server, .server = server, .notice = *notice};
    try {
      opened.first_page = server->find({.newest_first = true}, 0);
    } catch (const netcode::ServerFault&) {
      opened.listing_refused = true;
    }
    return opened;
  }
  const std::filesystem::path file = file_at(location);
  if (meant_as_database(file)) return with_first_page(OpenedSource::Kind::database, open_database(file));
  return with_first_page(OpenedSource::Kind::replay, open_replay(load_replay(file)));
}

analysis::History stored_history(const std::filesystem::path& location) {
  return analysis::stored_history(file_at(location));
}

OpenedSource open_sample() {
  const Game& game = *games().front();
  const MatchState start = *start_match(game, preset_table(game.default_table()), {});
  Replay replay = record::selfplay(start, characters()[4], characters()[4], 3, Effort::reduced);
  replay.names = {"Red bot", "Blue bot"};
  OpenedSource opened = with_first_page(OpenedSource::Kind::replay, open_replay(std::move(replay)));
  choose_match(opened, {}, {});
  return opened;
}

void choose_match(OpenedSource& opened, std::optional<MatchId> match, std::optional<int> action) {
  if (!opened.source || (!match && opened.first_page.empty())) {
    if (match || action) throw InputError("there is no match in it");
    return;
  }
  try {
    opened.match = opened.source->open(match ? *match : opened.first_page.front().id);
  } catch (const InputError& error) {
    if (match || action) throw;
    opened.notice = error.what();
    return;
  }
  if (const std::size_t actions = opened.match->review().size(); action && std::cmp_greater_equal(*action, actions)) {
    throw InputError("there is no action " + std::to_string(*action) + ": the match has " + std::to_string(actions) +
                     ", numbered from 0");
  }
}

bool choose_same_match(OpenedSource& opened, const Replay& seen) {
  try {
    opened.match = opened.source->open(seen.header.id);
  } catch (const netcode::ServerFault&) {
    return false;
  }
  return opened.match->replay().header == seen.header;
}

}  // namespace cuelock::editor
