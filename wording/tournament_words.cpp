#include "wording/tournament_words.hpp"

#include <array>
#include <optional>
#include <string_view>

#include "wording/language.hpp"

namespace cuelock::wording {

std::string format_title(Format format) {
  constexpr std::array titles{"single elimination", "double elimination", "round robin", "Swiss"};
  static_assert(titles.size() == format_names.size(), "every format needs its title");
  return say(titles[static_cast<std::size_t>(format)]);
}

std::string round_words(const Tournament& tournament, const Fixture& fixture) {
  return round_title(tournament, fixture, catalogue());
}

std::string fixture_words(const Tournament& tournament, const Fixture& fixture) {
  if (tournament.head.status == TournamentStatus::cancelled && !fixture.settled()) return say("Cancelled");
  if (fixture.disputed) return say("Disputed");
  if (fixture.paused) return say("Stalled: paused");
  if (fixture.absent[0] && fixture.absent[1]) return say("Stalled: waiting for both");
  if (const std::optional<int> missing = fixture.entrants[fixture.absent[0] ? 0 : 1]; missing && fixture.stalled()) {
    return say("Stalled: waiting for {player}", {{"player", tournament.entrants[*missing].player.name}});
  }
  constexpr std::array words{"To come", "Called", "Live", "Played", "Walkover", "Bye"};
  static_assert(words.size() == fixture_state_names.size(), "every state needs its word");
  return say(words[static_cast<std::size_t>(fixture.state)]);
}

std::string player_count(int players) {
  return say_counted("{count} player", "{count} players", players, {{"count", players}});
}

}  // namespace cuelock::wording
