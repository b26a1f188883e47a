#include "analysis/measure/shot_timing.hpp"

#include <ctime>

#include "sim/math/hash.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::analysis {

ShotTiming time_shots(const Table& table, const std::vector<Layout>& layouts, unsigned repeat) {
  std::vector<StateHash> hashes(layouts.size());
  std::size_t events = 0;
  const std::clock_t start = std::clock();
  for (unsigned round = 0; round < repeat; ++round) {
    for (std::size_t i = 0; i < layouts.size(); ++i) {
      const Timeline timeline = simulate(table, layouts[i].start());
      hashes[i] = timeline.hash();
      events += timeline.events().size();
    }
  }
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;

  ByteWriter all;
  for (const StateHash& hash : hashes) all.text(hex(hash));
  const double shots = static_cast<double>(layouts.size()) * repeat;
  return {1e6 * seconds / shots, static_cast<double>(events) / shots, all.hash()};
}

}  // namespace cuelock::analysis
