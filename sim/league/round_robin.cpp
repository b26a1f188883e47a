#include <algorithm>
#include <map>

#include "sim/league/draw_builder.hpp"
#include "sim/league/entries.hpp"

namespace cuelock {
namespace {

/// Berger's circle: the top seed stays put and the rest turn, so that the top two meet last.
std::vector<std::array<int, 2>> circle_pairs(int sides, int round) {
  const int places = sides + sides % 2;
  const auto at = [&](int place) { return place == 0 ? 0 : 1 + (place - 1 - round + places - 1) % (places - 1); };
  std::vector<std::array<int, 2>> pairs;
  for (int place = 0; place < places / 2; ++place) {
    std::array pair{at(place), at(places - 1 - place)};
    if (place == 0 && round % 2 == 1) std::swap(pair[0], pair[1]);
    if (pair[0] < sides && pair[1] < sides) pairs.push_back(pair);
  }
  return pairs;
}

/// Two teams meet on as many fixtures as a team has players, best seed against best seed.
void add_tie(DrawBuilder& draw, const Fixture& place, const Side& home, const Side& away) {
  const auto player = [](const Side& side, int board) {
    return DrawSlot{true, board < std::ssize(side) ? std::optional(side[board]) : std::nullopt};
  };
  for (int board = 0; board < std::max(1, draw.tournament().head.plan.team_size()); ++board)
    draw.add(place, player(home, board), player(away, board));
}

}  // namespace

void draw_round_robin(DrawBuilder& draw) {
  const Tournament& tournament = draw.tournament();
  std::map<int, std::vector<Side>> groups;
  for (const Side& side : sides_of(tournament)) groups[tournament.entrants[side.front()].group].push_back(side);
  for (int round = 0; !groups.empty(); ++round) {
    for (const auto& [group, sides] : groups) {
      const int count = static_cast<int>(sides.size());
      const int rounds_in_leg = count - 1 + count % 2;
      const Fixture place{.round = round + 1, .group = group, .return_leg = round >= rounds_in_leg};
      for (auto [home, away] : circle_pairs(count, round % rounds_in_leg)) {
        if (place.return_leg) std::swap(home, away);
        add_tie(draw, place, sides[home], sides[away]);
      }
    }
    std::erase_if(groups, [&](const auto& group) {
      const int count = static_cast<int>(group.second.size());
      return round + 1 >= tournament.head.plan.legs * (count - 1 + count % 2);
    });
  }
}

}  // namespace cuelock
