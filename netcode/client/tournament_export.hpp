#pragma once

#include <filesystem>

#include "netcode/client/visit.hpp"

namespace cuelock::netcode {

/// Writes standings.csv, fixtures.csv, tournament.json and each fixture's match-N.json into a folder, which is made if
/// it is missing. Returns the number of replays. Throws InputError if it cannot, and what a Visit throws.
int export_tournament(Visit& visit, TournamentId id, const std::filesystem::path& folder);

}  // namespace cuelock::netcode
