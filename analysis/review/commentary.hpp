#pragma once

#include <array>
#include <string>

#include "sim/match/record.hpp"

namespace cuelock::analysis {

/// The nearest hour on a clock that lies on the table with 12 at the foot.
int clock_hour(Vec2 direction);

/// "left foot corner", as the breaker sees it, looking from the head to the foot. On a round or polygonal bed it is
/// such as "3 o'clock pocket", and where the bed has holes, "50 hole".
std::string pocket_name(const Table& table, int index);

/// A damaged record may name any seat.
std::string seat_name(std::optional<Seat> seat, const std::array<std::string, 2>& names);

/// "rack", "frame" or "game". A game that is not known has racks.
std::string_view frame_word(const Game* game);

/// "the 3 in the left side pocket", or for a nomination "the blue".
std::string call_words(const Call& call, const Table& table);

/// Who did what. For a shot it leaves out the ruling.
std::string tell_deed(const Entry& entry, const RulesState& before, const Table& table,
                      const std::array<std::string, 2>& names, const Game* game = nullptr);

/// Tells a match in words, an action at a time.
class Commentary {
 public:
  explicit Commentary(std::array<std::string, 2> names) : names_(std::move(names)) {}

  /// Starts with the number by which the action can be flagged. `after` is the state that the action led to.
  std::string tell(const Entry& entry, const MatchState& after);

  const std::array<std::string, 2>& names() const { return names_; }

 private:
  std::array<std::string, 2> names_;
  RulesState before_;
};

/// Unix time as 2026-12-31T23:59:59Z.
std::string utc(std::int64_t time_ms);

/// A desync, an outage, a flag or a ruling in words.
std::string tell(const Note& note, const std::array<std::string, 2>& names);

}  // namespace cuelock::analysis
