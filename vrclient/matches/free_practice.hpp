#pragma once

#include "vrclient/matches/match.hpp"

namespace cuelock::vrclient {

/// One player and no referee, on any table. Any ball may be placed, and anything undone.
class FreePractice : public Match {
 public:
  FreePractice(const Game& game, const Table& table, std::uint64_t seed);

  std::optional<std::string> act(const Action& action, std::optional<StrokeTrace> trace) override;
  /// Racks again once the table is cleared.
  void proceed() override;

  void rack();
  /// There must be a place, or none, for each of the game's balls. It can be undone.
  void set_out(const Places& balls);
  void remove(BallId ball);
  bool refereed() const override { return false; }
  bool can_undo() const override { return history_.size() > 1; }
  void undo() override;

 private:
  bool needs_rack() const;

  Random random_;
};

/// Why that ball may not be put down there, or nothing. It allows for the rules only with the player's own.
std::optional<std::string> place_fault(const MatchState& state, BallId ball, Vec2 centre);

/// The legal place that is nearest to `wanted`, of those on a grid over the table.
std::optional<Vec2> free_place(const MatchState& state, BallId ball, Vec2 wanted);

}  // namespace cuelock::vrclient
