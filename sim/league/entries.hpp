#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/league/tournament.hpp"

// Who is in a tournament, in what order, and in which group. A function that returns words has been refused, and may
// have left the tournament half changed. Call `carry_through` after any of them.
namespace cuelock {

/// The entrants who stand together in a round robin, by their seeds: one player, or a team's.
using Side = std::vector<int>;
/// In the order of their best seeds.
std::vector<Side> sides_of(const Tournament& tournament);

/// Among the entrants or on the waiting list; or null.
Entrant* find_entry(Tournament& tournament, const AccountId& account);

/// Before the start, it adds the player to the entrants, or to the waiting list if there is no room. Afterwards it is a
/// late entry, which takes nobody's result away; or it brings back a player who withdrew.
std::optional<std::string> enter_player(Tournament& tournament, Entrant player, const EntryDetails& details);
std::optional<std::string> set_details(Tournament& tournament, const AccountId& account, const EntryDetails& details);
std::optional<std::string> withdraw_player(Tournament& tournament, const PlayerTag& player);
/// The substitute takes the other's place, with its results so far.
std::optional<std::string> substitute_player(Tournament& tournament, const PlayerTag& leaving, const Entrant& coming);
/// Moves players up from the waiting list while there is room, and drops any who are banned.
void fill_vacancies(Tournament& tournament);

/// Draws those who have checked in, with any from the waiting list for whom that makes room. A league draws everyone.
/// `lot` is a random number.
std::optional<std::string> close_entries(Tournament& tournament, std::uint64_t lot);
/// Puts the entrants in the order of their seeds, and then as the plan says; and shares them among the groups.
void seed_entrants(Tournament& tournament, std::uint64_t lot);

}  // namespace cuelock
