// Plays simulated careers, and counts those that are flagged. docs/internals/fair-play.md gives the figures.
#include <algorithm>
#include <iostream>
#include <map>
#include <string>

#include "sim/formats/json_fields.hpp"
#include "tests/bench/careers/career.hpp"

namespace cuelock::test {
namespace {

constexpr const char* usage = R"(usage: careers play PLAYER CAREERS SHOTS SEED EFFORT GAME... >FILE
       careers judge <FILE
  play   writes each career's evidence as a line of JSON. The careers take the GAMEs in turn, and their seeds count up
         from SEED. EFFORT is the search's: least, reduced or full. `exact` and `masked` use at least reduced
  judge  assesses each career after each of its matches, and counts those that are ever suspect
)";

struct SavedCareer {
  std::string player;
  std::string game;
  Career career;
};

void each_field(Like<SavedCareer> auto& saved, auto field) {
  field("player", saved.player);
  field("game", saved.game);
  field("helped_share", saved.career.helped_share);
  field("examining_s", saved.career.examining_s);
  field("shots", saved.career.shots);
}

/// False if the words make no sense.
bool play(const std::vector<std::string>& words) {
  const SimulatedPlayer* player = find_simulated_player(words[1]);
  const auto* effort = std::ranges::find(effort_names, words[5]);
  const std::span<const std::string> names = std::span(words).subspan(6);
  const auto unknown = [](const std::string& name) { return find_game(name) == nullptr; };
  const std::size_t shots = std::stoul(words[3]);
  if (player == nullptr || effort == effort_names.end() || shots == 0 || std::ranges::any_of(names, unknown))
    return false;
  for (std::size_t count = 0; count < std::stoul(words[2]); ++count) {
    const std::string& game = names[count % names.size()];
    const Career career =
        simulated_career(*player, *find_game(game), static_cast<Effort>(effort - effort_names.begin()), shots,
                         std::stoull(words[4]) + count);
    std::cout << to_json_value(SavedCareer{words[1], game, career}).dump() << '\n' << std::flush;
  }
  return true;
}

struct Tally {
  int careers = 0;
  std::vector<std::size_t> flagged_at;
  double helped = 0;
  double examining_ms = 0;
};

void judge() {
  std::map<std::string, Tally> tallies;
  for (std::string line; std::getline(std::cin, line);) {
    const auto json = nlohmann::json::parse(line);
    SavedCareer saved;
    read_value(JsonReader(json, "a career"), saved);
    const std::optional<std::size_t> flagged = flagged_after(saved.career.shots);
    for (const std::string& row : {saved.player, saved.player + ", " + saved.game}) {
      Tally& tally = tallies[row];
      ++tally.careers;
      if (flagged) tally.flagged_at.push_back(*flagged);
      tally.helped += saved.career.helped_share;
      tally.examining_ms += 1000 * saved.career.examining_s / static_cast<double>(saved.career.shots.size());
    }
  }
  std::cout.precision(3);
  for (auto& [row, tally] : tallies) {
    std::ranges::sort(tally.flagged_at);
    std::cout << row << ": " << tally.flagged_at.size() << " of " << tally.careers << " flagged";
    if (!tally.flagged_at.empty())
      std::cout << ", half of them by shot " << tally.flagged_at[tally.flagged_at.size() / 2];
    std::cout << "; " << 100 * tally.helped / tally.careers << "% of shots helped; "
              << tally.examining_ms / tally.careers << " ms to examine a shot\n";
  }
}

}  // namespace
}  // namespace cuelock::test

int main(int argc, char** argv) try {
  using namespace cuelock::test;
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() > 6 && words[0] == "play" && play(words)) return 0;
  if (words.size() == 1 && words[0] == "judge") {
    judge();
    return 0;
  }
  std::cerr << usage << "The players:";
  for (const SimulatedPlayer& player : simulated_players()) std::cerr << ' ' << player.name;
  std::cerr << '\n';
  return 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
