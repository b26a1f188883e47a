#include <algorithm>

#include "sim/league/draw_builder.hpp"
#include "sim/league/rounds.hpp"

namespace cuelock {
namespace {

struct RoundOutcome {
  DrawSlots winners;
  DrawSlots losers;
};

/// Neighbours meet.
RoundOutcome add_round(DrawBuilder& draw, const Fixture& place, const DrawSlots& slots) {
  const auto empty = [](const DrawSlot& slot) { return slot.known && !slot.entrant; };
  RoundOutcome after;
  for (std::size_t top = 0; top + 1 < slots.size(); top += 2) {
    const Fixture& fixture = draw.add(place, slots[top], slots[top + 1]);
    const std::optional<Seat> winner = fixture.winner;
    after.winners.push_back({fixture.settled(), winner ? fixture.entrants[*winner] : std::nullopt});
    // Beside an empty side there will be no loser, whoever comes.
    after.losers.push_back({fixture.settled() || empty(slots[top]) || empty(slots[top + 1]),
                            winner ? fixture.entrants[opponent(*winner)] : std::nullopt});
  }
  return after;
}

DrawSlots seeded_slots(const Tournament& tournament) {
  DrawSlots by_line(bracket_size(tournament));
  for (int seed = 0; const Entrant& entrant : tournament.entrants) {
    by_line.at(entrant.line.value_or(seed)).entrant = seed;
    ++seed;
  }
  DrawSlots slots;
  for (const int line : bracket_order(bracket_size(tournament))) slots.push_back(by_line[line]);
  return slots;
}

DrawSlots interleaved(const DrawSlots& first, const DrawSlots& second) {
  DrawSlots slots;
  for (std::size_t pair = 0; pair < first.size(); ++pair) slots.insert(slots.end(), {first[pair], second[pair]});
  return slots;
}

/// Those who drop from the winners' side come in reversed and half-turned by turns, which puts rematches off.
DrawSlots joined(const DrawSlots& survivors, DrawSlots dropped, int round) {
  if (round % 2 == 0) {
    std::ranges::reverse(dropped);
  } else {
    std::ranges::rotate(dropped, dropped.begin() + std::ssize(dropped) / 2);
  }
  return interleaved(dropped, survivors);
}

}  // namespace

std::vector<int> bracket_order(int size) {
  std::vector<int> order{0};
  while (std::ssize(order) < size) {
    std::vector<int> doubled;
    for (const int seed : order) doubled.insert(doubled.end(), {seed, 2 * static_cast<int>(order.size()) - 1 - seed});
    order = doubled;
  }
  return order;
}

void draw_single_elimination(DrawBuilder& draw, Section section, DrawSlots slots) {
  for (int round = 1; slots.size() > 1; ++round) {
    const RoundOutcome after = add_round(draw, {.section = section, .round = round}, slots);
    slots = after.winners;
    if (slots.size() == 2 && draw.tournament().head.plan.third_place)
      add_round(draw, {.section = section, .round = round + 1, .third_place = true}, after.losers);
  }
}

void draw_elimination(DrawBuilder& draw) {
  const TournamentPlan& plan = draw.tournament().head.plan;
  DrawSlots unbeaten = seeded_slots(draw.tournament());
  if (plan.format == Format::single_elimination) return draw_single_elimination(draw, Section::main, unbeaten);
  const int rounds = main_rounds(draw.tournament());
  if (rounds == 0) return draw_single_elimination(draw, Section::final, unbeaten);

  DrawSlots beaten;
  int losers_round = 0;
  const auto losers_play = [&](const DrawSlots& slots) {
    return add_round(draw, {.section = Section::losers, .round = ++losers_round}, slots).winners;
  };
  for (int round = 1; round <= rounds; ++round) {
    const RoundOutcome after = add_round(draw, {.round = round}, unbeaten);
    unbeaten = after.winners;
    beaten = round == 1 ? after.losers : losers_play(joined(beaten, after.losers, round));
    if (round < rounds) beaten = losers_play(beaten);
  }
  if (plan.knockout_of > 0) return draw_single_elimination(draw, Section::final, interleaved(unbeaten, beaten));

  // The unbeaten player must lose twice too.
  const RoundOutcome after = add_round(draw, {.section = Section::final, .round = 1}, {unbeaten[0], beaten[0]});
  const DrawSlot& winner = after.winners[0];
  const bool decided = winner.known && (winner.entrant == unbeaten[0].entrant || !unbeaten[0].entrant);
  add_round(draw, {.section = Section::final, .round = 2}, decided ? DrawSlots(2) : DrawSlots{winner, after.losers[0]});
}

}  // namespace cuelock
