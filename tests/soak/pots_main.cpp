// Plays seeded hard pots across the presets with pockets, in runs of eight into one pocket, and audits each.
#include <algorithm>
#include <iostream>
#include <string>

#include "sim/formats/table_file.hpp"
#include "tests/soak/ball_return_audit.hpp"

int main(int argc, char** argv) try {
  using namespace cuelock;
  const std::string asked = argc == 2 ? argv[1] : "";
  if (asked.empty() || asked.size() > 9 || asked.find_first_not_of("0123456789") != std::string::npos) {
    std::cerr << "usage: soak_pots POTS\n";
    return 2;
  }
  std::vector<std::pair<std::string, Table>> tables;
  for (const std::string& name : preset_names()) {
    if (Table table = preset_table(name); !table.pockets().empty()) tables.emplace_back(name, std::move(table));
  }
  const int wanted = std::stoi(asked);
  int pots = 0;
  int faults = 0;
  double longest = 0;
  for (std::uint64_t run = 0; pots < wanted; ++run) {
    Random random(run);
    const auto& [name, table] = tables[run % tables.size()];
    const std::size_t pocket = random.below(table.pockets().size());
    for (PottedBalls potted_balls; potted_balls.balls.size() < 8 && pots < wanted;) {
      const test::HardPot pot = test::hard_pot(table, pocket, potted_balls, random);
      pots += pot.potted ? 1 : 0;
      longest = std::max(longest, pot.seconds);
      if (!pot.fault || ++faults > 20) continue;
      std::cerr << name << ", run " << run << ", pot " << potted_balls.balls.size() << ": " << *pot.fault << '\n';
    }
  }
  std::cerr << pots << " pots, " << faults << " faults\nlongest to settle: " << longest << " s\n";
  return faults == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
