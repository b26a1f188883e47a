#pragma once

#include <vector>

#include "sim/rules/game.hpp"

namespace cuelock {

/// The WPBSA's snooker, with any triangle of reds.
class SnookerGame : public Game {
 public:
  SnookerGame(std::string_view name, std::string_view title, std::vector<int> rows);

  Marks markings(const Table& table) const final { return marks(table, Markings::snooker); }
  std::optional<std::string> table_fault(const Table& table) const final;
  Ruling rack(const Table& table, Situation& now, Random& random) const final;
  Zone zone(const Table& table, const Situation& now) const final;
  BallSet balls_on(const Situation& now) const final;
  int pot_value(const Situation& now, BallId ball) const final;
  std::optional<int> points_left(const Situation& now) const final;
  Ruling judge(const Table& table, Situation& now, const ShotFacts& facts, const Intent& intent) const final;
  Ruling choose(const Table& table, Situation& now, Choice choice) const final;
  Ruling time_foul(const Table& table, Situation& now) const final;
  bool stalemate(const Situation& now) const final;

 protected:
  /// Whether a snooker may be laid behind the colour that was nominated after a red.
  virtual bool may_snooker_behind_colour() const { return true; }
  /// At this many misses in a row the balls are no longer replaced, and the cue ball may be put anywhere.
  virtual std::optional<int> most_misses() const { return std::nullopt; }

 private:
  struct Stroke;
  struct Foul;

  CallRule calls(const Situation& now) const final;
  FrameStatus status(const Situation& now) const final;

  std::vector<Vec2> red_places(const Table& table) const;
  static std::optional<Foul> foul_of(const Table& table, const Situation& before, const ShotFacts& facts,
                                     const Stroke& stroke);
  Ruling judge_fair(const Table& table, const Situation& before, Situation& now, const ShotFacts& facts,
                    const Stroke& stroke) const;
  Ruling penalise(const Table& table, const Situation& before, Situation& now, const Foul& foul) const;
  void call_miss(const Table& table, const Situation& before, Situation& now, Ruling& ruling) const;
  Ruling replace_balls(Situation& now) const;

  std::vector<int> rows_;
};

}  // namespace cuelock
