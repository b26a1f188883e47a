#pragma once

#include "sim/match/record.hpp"

namespace cuelock::analysis {

/// Balls on a table, and what today's engine makes of a strike on one of them.
struct ReplayedShot {
  std::vector<std::string> names;
  std::vector<Ball> balls;
  std::optional<Strike> strike;
  std::optional<Timeline> timeline;
  std::string fault;  ///< Why a strike could not be played. There is then neither strike nor timeline.
  std::size_t struck = 0;
  const Game* game = nullptr;  ///< Whose balls they are, if that is known.
};

/// The balls of that position, and with `shoot` their paths.
ReplayedShot shot_in(const MatchState& state, const act::Shoot* shoot = nullptr);

/// Gives the position at any action of a record. It trusts the recorded outcomes, so it also opens the whole of a match
/// of another revision, or of one that fails verification.
class Review {
 public:
  /// Throws InputError if the record puts more balls on the table than any game has.
  explicit Review(Replay replay);

  const Replay& replay() const { return replay_; }
  std::size_t size() const { return replay_.actions.size(); }
  const Entry& operator[](std::size_t action) const { return replay_.actions[action]; }
  /// Null unless that action is a shot.
  const act::Shoot* shoot(std::size_t action) const { return std::get_if<act::Shoot>(&(*this)[action].action.body); }

  /// Null if this version does not have it.
  const Game* game() const { return game_; }
  /// As near to the recorded one as today's model allows.
  const Table& table() const { return table_; }
  /// `size()` gives the end.
  Snapshot before(std::size_t action) const;
  /// Where the balls were as that action was simulated: as `before` has them, but with a closed rack's gaps.
  NamedPlaces shot_start(std::size_t action) const;
  /// As far as they can be read.
  RulesState rules_before(std::size_t action) const;
  /// Under today's rules, if they can hold that position.
  std::optional<MatchState> state_of(const Snapshot& position) const;

  /// With its findings, if today's rules give the recorded outcome. For a shot, that costs one simulation.
  Ruling ruling(std::size_t action) const;
  /// The same with no further simulation, from what `replay_shot(action)` gave.
  Ruling ruling(std::size_t action, const ReplayedShot& shot) const;

  /// All that `replay_shot` gives but the timeline, which takes most of its time.
  ReplayedShot set_up_shot(const NamedPlaces& places, const std::optional<Strike>& strike,
                           const std::string& struck) const;
  ReplayedShot replay_shot(const NamedPlaces& places, const std::optional<Strike>& strike,
                           const std::string& struck = "cue") const;
  /// A shot from its recorded start. For any other action, the balls as it left them.
  ReplayedShot replay_shot(std::size_t action) const;

 private:
  static constexpr std::size_t checkpoint_interval = 32;

  Replay replay_;
  const Game* game_;
  Table table_;
  std::optional<MatchState> start_;
  std::vector<Snapshot> checkpoints_;
};

}  // namespace cuelock::analysis
