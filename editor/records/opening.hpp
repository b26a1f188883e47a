#pragma once

// These may take seconds, and throw with words for the user.

#include "analysis/history/history.hpp"
#include "editor/records/source.hpp"

namespace cuelock::editor {

struct Opened {
  enum class Kind { nothing, replay, database, server };
  Kind kind = Kind::nothing;
  std::shared_ptr<Source> source;
  std::shared_ptr<ServerSource> server;  ///< The same as `source`, or null.
  std::vector<Summary> first_page;       ///< Newest first.
  std::shared_ptr<const Case> match;
  bool stranger = false;  ///< The server lists no matches for this key, which may still be an organiser's.
  std::string notice;     ///< Something that the user should know.
};

bool is_address(const std::string& place);

/// A server by its wss:// address; a database, or the data folder that holds one; or a replay.
Opened open_place(const std::string& place, const std::filesystem::path& home);

/// The matches of a database or a replay file.
analysis::History stored_history(const std::filesystem::path& place);

/// A rack that two bots play there and then.
Opened open_sample();

/// Opens that match, which must have that action; or else the newest, if there is one and it is sound.
void choose_match(Opened& opened, std::optional<MatchId> match, std::optional<int> action);

/// Opens the source's own record of a match that was seen elsewhere. False if it has none to show.
bool choose_same_match(Opened& opened, const Replay& seen);

}  // namespace cuelock::editor
