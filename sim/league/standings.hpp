#pragma once

#include <string>
#include <vector>

#include "sim/league/tournament.hpp"

namespace cuelock {

/// A tie is one team against another, and is won by winning more of its matches.
struct TeamStanding {
  int place = 0;
  std::string team;
  int won = 0;  ///< Of ties, as are the next two.
  int drawn = 0;
  int lost = 0;
  int points = 0;  ///< Two for a tie that is won, and one for a draw.
  int matches_won = 0;
  int matches_lost = 0;
  Prospect prospect = Prospect::none;
};

/// The table of a round robin's group, a league's division or a Swiss. Each list has the best first.
struct GroupTable {
  int group = 0;
  std::vector<Standing> rows;
  std::vector<TeamStanding> teams;  ///< In a league of teams, this is the table that counts.
};

/// One for each group, or one in all. An elimination has none, and nor has a tournament that has not started.
std::vector<GroupTable> group_tables(const Tournament& tournament);

/// The entrants who have won: one, those who are level, or a team's players. There are none until it has finished and
/// every flag has had its ruling, and none if the player who came first has withdrawn or been banned.
std::vector<int> winners(const Tournament& tournament);

/// Whether any of its matches has a flag that awaits a referee.
bool is_disputed(const Tournament& tournament);

}  // namespace cuelock
