#include <algorithm>
#include <bit>
#include <tuple>

#include "sim/league/cheapest_pairs.hpp"
#include "sim/league/draw_builder.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/tally.hpp"

namespace cuelock {
namespace {

/// For comparing players of groups that may differ in size.
auto merit_per_match(const Standing& row) {
  const double matches = std::max(1, row.wins + row.losses);
  return std::tuple(row.place > 0, row.wins / matches, (row.racks_won - row.racks_lost) / matches, -row.entrant);
}

/// Reorders the qualifiers from `first` to `last`, who have the same place in their groups, so that each meets the
/// better players of their own group as late as possible. A qualifier's index is their seed.
void keep_groups_apart(std::vector<Qualifier>& seeds, int first, int last, const std::vector<int>& position_of_seed) {
  constexpr std::int64_t forbidden = std::int64_t{1} << 48;
  constexpr int latest_round = 8;
  const int count = last - first;
  // The numbers below `count` are these qualifiers, and the rest are their seeds.
  const std::vector<int> partners = cheapest_pairs(2 * count, [&](int qualifier, int place) {
    if (qualifier >= count || place < count) return forbidden;
    const int seed = first + place - count;
    const std::int64_t moved = seed - first - qualifier;
    std::int64_t cost = moved * moved;
    for (int better = 0; better < first; ++better) {
      if (seeds[better].table != seeds[first + qualifier].table) continue;
      const auto round =
          static_cast<int>(std::bit_width(static_cast<unsigned>(position_of_seed[better] ^ position_of_seed[seed])));
      cost += std::int64_t{1} << (20 + 3 * (latest_round - round));
    }
    return cost;
  });
  const std::vector<Qualifier> unordered(seeds.begin() + first, seeds.begin() + last);
  for (int qualifier = 0; qualifier < count; ++qualifier)
    seeds[first + partners[qualifier] - count] = unordered[qualifier];
}

}  // namespace

std::vector<Qualifier> qualifiers_of(const Tournament& tournament, const std::vector<GroupTable>& tables) {
  const std::size_t places = std::min<std::size_t>(tournament.head.plan.knockout_of, tournament.entrants.size());
  std::vector<Qualifier> qualifiers;
  for (int row = 0; qualifiers.size() < places; ++row) {
    std::vector<Qualifier> tier;
    for (int table = 0; table < std::ssize(tables); ++table) {
      if (row < std::ssize(tables[table].rows)) tier.push_back({table, row});
    }
    if (const std::size_t room = places - qualifiers.size(); tier.size() > room) {
      std::ranges::sort(tier, std::greater(),
                        [&](const Qualifier& one) { return merit_per_match(tables[one.table].rows[row]); });
      tier.resize(room);
      for (Qualifier& one : tier) one.across_groups = true;
    }
    qualifiers.insert(qualifiers.end(), tier.begin(), tier.end());
  }
  return qualifiers;
}

void draw_knockout_of_qualifiers(DrawBuilder& draw) {
  const Tournament& tournament = draw.tournament();
  const std::vector<GroupTable> tables = ranked_tables(tournament);
  const std::vector<int> order = bracket_order(1 << knockout_rounds(tournament));
  std::vector<int> position_of_seed(order.size());
  for (int position = 0; const int seed : order) position_of_seed[seed] = position++;

  std::vector<Qualifier> seeds = qualifiers_of(tournament, tables);
  for (int first = 0, last = 0; first < std::ssize(seeds); first = last) {
    while (last < std::ssize(seeds) && seeds[last].row == seeds[first].row) ++last;
    if (first > 0 && last - first > 1) keep_groups_apart(seeds, first, last, position_of_seed);
  }

  std::vector<bool> complete;
  complete.reserve(tables.size());
  for (const GroupTable& table : tables) complete.push_back(is_group_complete(tournament, table.group));
  const bool all_complete = std::ranges::count(complete, false) == 0;
  DrawSlots slots(order.size());
  for (int seed = 0; const Qualifier& qualifier : seeds) {
    const Standing& row = tables[qualifier.table].rows[qualifier.row];
    const bool known = qualifier.across_groups ? all_complete : static_cast<bool>(complete[qualifier.table]);
    slots[position_of_seed[seed++]] = {known, known && row.place > 0 ? std::optional(row.entrant) : std::nullopt};
  }
  draw_single_elimination(draw, Section::final, slots);
}

}  // namespace cuelock
