#pragma once

#include <string>

#include "record/keys.hpp"
#include "sim/league/tournament.hpp"

namespace cuelock::matchserver {

/// What follows /join/ in the tournament's sign-up link: its number, a hyphen and a secret.
std::string sign_up_code(const TournamentHead& head, const record::SigningKey& server);

}  // namespace cuelock::matchserver
