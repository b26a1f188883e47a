#include "tests/bench/chances/bot_matches.hpp"

#include <algorithm>
#include <fstream>
#include <map>

#include "os/durable_file.hpp"
#include "record/selfplay.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/formats/table_file.hpp"

namespace cuelock::test {
namespace {

double usual_shots(const Game& game, MatchSet set) {
  static const std::map<std::string_view, double> weights{
      {"8-ball", 3}, {"9-ball", 3}, {"snooker", 5}, {"blackball", 1.5}, {"bar-billiards", 0.5}};
  const auto weight = weights.find(game.name());
  return (set == MatchSet::fitting ? 15'000 : 3'500) * (weight == weights.end() ? 1 : weight->second);
}

/// The champion's full search would take most of the time, so three in four of its places go to the next best.
std::size_t checked_bot(std::size_t bot, Random& random) {
  return bot + 1 == characters().size() && random.below(4) != 0 ? bot - 1 : bot;
}

Replay bot_match(const Game& game, MatchSet set, std::uint64_t number) {
  Random random(Random(2 * number + static_cast<std::uint64_t>(set)).bits());
  const std::span<const Character> bots = characters();
  const std::size_t first = random.below(bots.size());
  // Most matches are between players of about one strength.
  const auto neighbour = static_cast<std::ptrdiff_t>(first + random.below(5)) - 2;
  const auto near = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(neighbour, 0, std::ssize(bots) - 1));
  const std::size_t second = random.below(4) == 0 ? random.below(bots.size()) : near;
  const bool thinks_hard = random.below(std::max(first, second) + 1 == bots.size() ? 8 : 2) == 0;
  const int race_to = 1 + static_cast<int>(random.below(game.scoring().points ? 2 : 4));
  const MatchState start = *start_match(game, preset_table(game.default_table()), {.race_to = race_to});
  const std::uint64_t seed = random.bits();
  if (set == MatchSet::fitting)
    return record::selfplay(start, bots[first], bots[second], seed, thinks_hard ? Effort::full : Effort::reduced);
  const Character& breaker = bots[checked_bot(first, random)];
  return record::selfplay(start, breaker, bots[checked_bot(second, random)], seed);
}

}  // namespace

void for_each_bot_match(const Game& game, MatchSet set, double scale, const std::filesystem::path& folder,
                        const std::function<void(Replay)>& take) {
  std::filesystem::create_directories(folder);
  const std::string stem = std::string(game.name()) + (set == MatchSet::fitting ? "-fitting-" : "-checking-");
  double shots = 0;
  for (std::uint64_t number = 0; shots < scale * usual_shots(game, set); ++number) {
    const std::filesystem::path file = folder / (stem + std::to_string(number) + ".json");
    if (!std::filesystem::exists(file)) {
      const std::filesystem::path part = file.string() + ".part";
      std::ofstream(part) << replay_text(bot_match(game, set, number));
      std::filesystem::rename(part, file);
    }
    Replay replay = read_replay(os::read_file(file, max_replay_bytes), file.string());
    const auto is_shot = [](const Entry& entry) { return entry.action.is<act::Shoot>(); };
    shots += static_cast<double>(std::ranges::count_if(replay.actions, is_shot));
    take(std::move(replay));
  }
}

}  // namespace cuelock::test
