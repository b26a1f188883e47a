#pragma once

#include <string>

#include "record/keys.hpp"
#include "sim/league/tournament.hpp"

namespace cuelock::matchserver {

/// What follows /join/ in the tournament's sign-up link: its number, a hyphen and a secret.
std::string sign_up_code(const TournamentHead& head, const record::SigningKey& server);

/// "3-0", which holds no secret, and so enters a player only while anyone may sign up.
inline std::string public_sign_up_code(const TournamentHead& head) {
  return std::to_string(head.id) + "-0";
}

}  // namespace cuelock::matchserver
