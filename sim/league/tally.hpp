#pragma once

#include <vector>

#include "sim/league/standings.hpp"

// The first stage's results, counted and put in order. standings.hpp adds what follows from them.
namespace cuelock {

/// Each entrant's wins, losses and frames, by seed and with no places. It leaves out a closing knockout unless `whole`.
std::vector<Standing> tally(const Tournament& tournament, bool whole = false);

/// The tables of a round robin or a Swiss, with places and tie-breaks but no prospects. Those who have given up their
/// places come last.
std::vector<GroupTable> ranked_tables(const Tournament& tournament);

/// Whether that group has nothing left to play.
bool is_group_complete(const Tournament& tournament, int group);

/// A place in a group's table that leads to the knockout.
struct Qualifier {
  int table = 0;
  int row = 0;
  bool across_groups = false;  ///< It is one of the best of those with that place, for whom there is not room for all.
};
/// As the tables stand: the groups' winners, then the runners-up, and so on.
std::vector<Qualifier> qualifiers_of(const Tournament& tournament, const std::vector<GroupTable>& tables);

}  // namespace cuelock
