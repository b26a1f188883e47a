#pragma once

#include <span>
#include <string_view>

#include "sim/bot/bot.hpp"

namespace cuelock::test {

enum class Program {
  none,
  exact,    ///< The bots' search, which knows that it has no error.
  brute,    ///< The best outcome of some hundreds of random strokes.
  careful,  ///< The bots' search for a shot that suits a professional, which it then plays with no error.
  masked,   ///< `exact`, with a professional's errors added to its shot.
};

enum class Help {
  always,
  random_fifth,
  hardest_fifth,  ///< Where the player's own best shot is worth least.
};

struct SimulatedPlayer {
  std::string_view name;
  std::string_view hand;  ///< The character whose errors and preferences the person has.
  Program program = Program::none;
  Help help = Help::always;
  bool erratic = false;  ///< The errors are Student's t with 3 degrees of freedom, and not normal.
};

std::span<const SimulatedPlayer> simulated_players();
/// Null if there is none of that name.
const SimulatedPlayer* find_simulated_player(std::string_view name);

/// One of those players, who remembers how often they have had help.
class Contestant {
 public:
  Contestant(const SimulatedPlayer& player, Effort effort) : player_(player), effort_(effort) {}

  /// What the player does in a state that awaits them: a choice, or any placing and then the shot.
  std::vector<Action> turn(const MatchState& state, Random& random);

  int helped() const { return helped_; }
  int shots() const { return shots_; }

 private:
  bool wants_help(double own_value, Random& random);

  const SimulatedPlayer& player_;
  Effort effort_;
  std::vector<double> own_values_;
  int helped_ = 0;
  int shots_ = 0;
};

}  // namespace cuelock::test
