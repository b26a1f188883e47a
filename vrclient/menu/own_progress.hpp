#pragma once

#include <string>

#include "vrclient/session/tournament_view.hpp"

// Where the player stands in a tournament, in words.
namespace cuelock::vrclient::pages {

/// Before the start.
std::string own_entry_words(const TournamentView& view);
/// From the start on: the place, and the next match. Empty for an onlooker.
std::string own_progress_words(const TournamentView& view, const AccountId& player);
/// Whether a match may yet come, in a tournament that is under way.
bool is_still_in(const TournamentView& view);

}  // namespace cuelock::vrclient::pages
