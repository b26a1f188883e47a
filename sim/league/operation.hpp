#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/league/tournament.hpp"
#include "sim/league/undo.hpp"
#include "sim/result.hpp"

namespace cuelock {

/// An arrangement that changes a tournament's plan, its entries or its draw. The caller has checked who may ask for it.
struct Operation {
  Arrangement what = Arrangement::enter;
  std::vector<Entrant> players;        ///< Each as they would enter now.
  std::vector<EntryDetails> details;   ///< One for each of the players, or none.
  bool by_organiser = true;            ///< Otherwise it is by the first of the players.
  std::optional<TournamentPlan> plan;  ///< To edit, or to start with.
  std::optional<int> fixture;
  std::optional<PerSeat> score;  ///< The first player's first.
  RoundId round;
  std::optional<std::int64_t> at_ms;
  std::optional<Seeding> seeding;
  std::int64_t now_ms = 0;
  std::uint64_t lot = 0;  ///< A random number.
};

struct Operated {
  Tournament tournament;  ///< With all that follows carried through.
  UndoRecord undo;
  std::string detail;  ///< For the audit trail.
};

/// Does all that is asked, or says why not.
Result<Operated, std::string> operate(const Tournament& tournament, const Operation& operation);

/// The number of the fixture that has these players, who are one or two. Of several, it is the one that is `number`, or
/// else the first that is still to be settled, or else the last.
Result<int, std::string> fixture_with(const Tournament& tournament, const std::vector<Entrant>& players,
                                      std::optional<int> number);

}  // namespace cuelock
