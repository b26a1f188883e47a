#pragma once

// These functions may take seconds. What they throw has a message for the user.

#include "analysis/history/history.hpp"
#include "editor/review/records/source.hpp"

namespace cuelock::editor {

struct OpenedSource {
  enum class Kind { nothing, replay, database, server };
  Kind kind = Kind::nothing;
  std::shared_ptr<Source> source;
  std::shared_ptr<ServerSource> server;  ///< The same as `source`, or null.
  std::vector<Summary> first_page;       ///< Newest first.
  std::shared_ptr<const CheckedMatch> match;
  bool listing_refused = false;  ///< The server will not list matches for this key, which may still be an organiser's.
  std::string notice;            ///< Something that the user should know.
};

bool is_address(const std::string& location);

/// A server by its wss:// address; a database, or the data folder that holds one; or a replay.
OpenedSource open_source(const std::string& location, const std::filesystem::path& home);

/// The matches of a database or a replay file.
analysis::History stored_history(const std::filesystem::path& location);

/// Has two bots play a rack, and opens it.
OpenedSource open_sample();

/// Opens `match`, which must have `action`. With neither, it opens the newest, if there is one that can be read.
void choose_match(OpenedSource& opened, std::optional<MatchId> match, std::optional<int> action);

/// Opens this source's copy of a match that was opened from another source. False if it has no such match.
bool choose_same_match(OpenedSource& opened, const Replay& seen);

}  // namespace cuelock::editor
