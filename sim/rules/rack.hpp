#pragma once

#include <span>
#include <vector>

#include "sim/rules/game.hpp"

namespace cuelock {

/// From one row of a rack to the next, m.
double row_pitch(const Table& table);

/// Row by row from the apex, which points at the head of the table. `rows` holds the number of balls in each.
std::vector<Vec2> rack_places(const Table& table, Vec2 apex, std::span<const int> rows);

/// Puts each ball of `order` at the place with the same index, moved at random by some micrometres.
void set_rack(Places& balls, std::span<const BallId> order, std::span<const Vec2> places, Random& random);

/// Why a game that starts with balls at these places cannot be played on this table, or nothing.
std::optional<std::string> setup_fault(const Game& game, const Table& table, std::span<const Vec2> places);

/// The same, for a game in which balls other than the first are struck.
std::optional<std::string> equal_balls_fault(const Game& game, const Table& table, std::span<const Vec2> places);

}  // namespace cuelock
