#pragma once

#include <span>
#include <vector>

#include "sim/rules/game.hpp"

namespace cuelock {

/// From one row of a rack to the next, m.
double row_pitch(const Table& table);

/// Row by row from the apex, which points at the head of the table. `rows` holds the number of balls in each.
std::vector<Vec2> rack_places(const Table& table, Vec2 apex, std::span<const int> rows);

/// The places at which this match racks. One that hides its racks spreads them a little from the apex, to make room for
/// wider gaps, unless a cushion, a pocket or one of `other_balls` is then in the way.
std::vector<Vec2> shown_places(const Table& table, const Situation& now, std::vector<Vec2> places,
                               std::span<const Vec2> other_balls = {});

/// Puts each ball of `order` at the place with the same index, moved at random by some micrometres. In a match
/// that hides its racks, the balls stay at those places and are noted in `closed_rack`.
void set_rack(Situation& now, std::span<const BallId> order, std::span<const Vec2> places, Random& random);

/// Moves each ball of a closed rack at random, by up to 0.1 mm on each axis. One that has no room moves less, or stays.
void open_rack(const Table& table, Situation& now, Random& random);

/// Why a game that starts with balls at these places cannot be played on this table, or nothing.
std::optional<std::string> setup_fault(const Game& game, const Table& table, std::span<const Vec2> places);

/// The same, for a game in which balls other than the first are struck.
std::optional<std::string> equal_balls_fault(const Game& game, const Table& table, std::span<const Vec2> places);

}  // namespace cuelock
