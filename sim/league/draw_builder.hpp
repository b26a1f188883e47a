#pragma once

#include <map>
#include <optional>
#include <vector>

#include "sim/league/results.hpp"

namespace cuelock {

/// Who fills one side of a fixture: an entrant, nobody, or someone who is not known yet.
struct DrawSlot {
  bool known = true;
  std::optional<int> entrant;
};
using DrawSlots = std::vector<DrawSlot>;

/// Makes a tournament's fixtures afresh, one by one, and gives each the result that its two players have.
class DrawBuilder {
 public:
  explicit DrawBuilder(Tournament& tournament);

  /// With the fixtures that have been added so far.
  const Tournament& tournament() const { return tournament_; }
  /// The fixtures as they were.
  const std::vector<Fixture>& previous() const { return previous_; }

  /// `place` gives its section, round and the like. The reference lasts until the next call.
  const Fixture& add(Fixture place, const DrawSlot& first, const DrawSlot& second);
  /// Sets aside every result that has found no place.
  void finish();

 private:
  Tournament& tournament_;
  std::vector<Fixture> previous_;
  std::map<Meeting, Fixture> unplaced_;
};

// Each format's part of `redraw`.
void draw_elimination(DrawBuilder& draw);
void draw_round_robin(DrawBuilder& draw);
/// Pairings that have been made stand. It pairs the next round once the last is settled.
void draw_swiss(DrawBuilder& draw);
/// The single elimination that follows a round robin or a Swiss.
void draw_knockout_of_qualifiers(DrawBuilder& draw);

/// Whether a Swiss still has a round to pair.
bool has_swiss_round_to_pair(const Tournament& tournament);

/// For each place in a bracket of that size, from the top, the seed from 0 that has it. The best meet last.
std::vector<int> bracket_order(int size);
/// Adds a single elimination of these, of whom neighbours meet first.
void draw_single_elimination(DrawBuilder& draw, Section section, DrawSlots slots);

}  // namespace cuelock
