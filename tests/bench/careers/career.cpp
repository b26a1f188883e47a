#include "tests/bench/careers/career.hpp"

#include <ctime>
#include <stdexcept>

#include "analysis/fairplay/assessment.hpp"
#include "analysis/fairplay/examine.hpp"
#include "sim/formats/table_file.hpp"

namespace cuelock::test {

Replay simulated_frame(const MatchState& start, Contestant& player, MatchId id, Random& random) {
  Replay replay{.header = header_of(start)};
  replay.header.id = id;
  MatchState state = start;
  while (state.now.rules.phase != Phase::over) {
    const std::optional<Action> due = due_action(state, random.bytes<RackSeed>());
    for (const Action& action : due ? std::vector{*due} : player.turn(state, random)) {
      const auto step = apply(state, action);
      if (!step) throw std::logic_error(step.error().reason);
      replay.actions.push_back(
          {.seq = std::ssize(replay.actions), .action = action, .outcome = outcome_of(snapshot(state), *step)});
      state = step->state;
    }
  }
  return replay;
}

Career simulated_career(const SimulatedPlayer& player, const Game& game, Effort effort, std::size_t shots,
                        std::uint64_t seed) {
  const MatchState start = *start_match(game, preset_table(game.default_table()), {});
  Random random(Random(seed).bits());
  Contestant contestant(player, effort);
  Career career;
  for (MatchId id = 1; career.shots.size() < shots; ++id) {
    const Replay replay = simulated_frame(start, contestant, id, random);
    const std::clock_t before = std::clock();
    for (const std::vector<ShotEvidence>& seat : analysis::examine(replay)) {
      career.shots.insert(career.shots.end(), seat.begin(), seat.end());
    }
    career.examining_s += static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
  }
  career.examining_s *= static_cast<double>(shots) / static_cast<double>(career.shots.size());
  career.shots.resize(shots);
  career.helped_share = static_cast<double>(contestant.helped()) / contestant.shots();
  return career;
}

std::optional<std::size_t> flagged_after(std::span<const ShotEvidence> shots) {
  for (std::size_t count = 1; count <= shots.size(); ++count) {
    const bool ends_match = count == shots.size() || shots[count].match != shots[count - 1].match;
    if (ends_match && analysis::is_suspect(shots.first(count))) return count;
  }
  return std::nullopt;
}

}  // namespace cuelock::test
