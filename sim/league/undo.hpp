#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "sim/league/tournament.hpp"

namespace cuelock {

/// So many of a tournament's steps can be undone, one after another.
constexpr int undo_depth = 50;

/// The parts of a tournament that one step changed, on one side of it.
struct UndoSide {
  TournamentHead head;
  std::vector<Entrant> entrants;  ///< This and the next are empty on both sides if neither changed.
  std::vector<Entrant> waiting_list;
  std::vector<Fixture> results;  ///< Those that the step itself set, and not those that followed from it.
};

/// What it takes to undo a step, while keeping whatever players and matches have changed since.
struct UndoRecord {
  int step = 0;
  UndoSide before;
  UndoSide after;
  std::optional<std::vector<Fixture>> pairings;          ///< A Swiss's, as they were, if the step changed them.
  std::optional<std::array<AccountId, 2>> substitution;  ///< The player who came, and the one who left.
};

/// `results` has each fixture that the step set, before and after. The record holds nobody's name.
UndoRecord undo_record(const Tournament& before, const Tournament& after,
                       const std::vector<std::array<Fixture, 2>>& results);

/// Takes the step back. It must be the latest that has not been undone. Give the entrants their names again, and call
/// `carry_through`.
void undo(Tournament& tournament, const UndoRecord& record, std::int64_t now_ms);

}  // namespace cuelock
