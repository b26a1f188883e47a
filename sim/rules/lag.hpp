#pragma once

#include "sim/rules/game.hpp"

// The lag for the first break. The players lag one after the other, each on their own half of the table.
namespace cuelock {

/// After this many drawn lags, seat 0 wins: the draw for seats stands in for the toss of a coin.
constexpr int most_drawn_lags = 3;

/// Sets out the ball of the player whose turn it is.
Ruling start_lag(const Game& game, const Table& table, Situation& now);
Ruling judge_lag(const Game& game, const Table& table, Situation& now, const ShotFacts& facts);
Ruling lag_out_of_time(const Game& game, const Table& table, Situation& now);
/// The winner's choice, which ends the lag.
Ruling choose_break(Situation& now, Choice choice);

FrameStatus lag_status(const RulesState& rules);

}  // namespace cuelock
