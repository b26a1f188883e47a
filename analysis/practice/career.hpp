#pragma once

#include <array>
#include <span>

#include "sim/bot/bot.hpp"
#include "sim/league/tournament.hpp"

// A career is one season after another. A season is three events in one division, and an event is a round robin of the
// player and four bots, with a final between the first two.
namespace cuelock::analysis {

constexpr int career_entrants = 5;
constexpr int career_player = 0;  ///< Among the entrants. The bots follow, the strongest first.
constexpr int promoted_places = 2;

struct CareerEvent {
  std::string_view title;
  std::string_view game;
  std::string_view table;
  int race = 1;  ///< The final's is one longer.
};

struct Division {
  std::string_view title;
  std::array<std::string_view, career_entrants - 1> bots;
  std::array<CareerEvent, 3> events;
};

/// The lowest first.
std::span<const Division> divisions();

struct CareerResult {
  std::array<int, 2> entrants{};
  PerSeat score{};
};

struct PastSeason {
  int division = 0;
  int place = 0;
  int events_won = 0;
};

/// All that is stored. The bots' results are among it, so no later release changes a table that the player has seen.
struct Career {
  std::int64_t seed = 0;
  int division = 0;
  std::int64_t wins = 0;
  std::int64_t losses = 0;
  std::vector<std::vector<int>> places;  ///< For each event of this season before the present one, by entrant.
  std::vector<CareerResult> results;     ///< Of the present event, in the order of play.
  std::vector<PastSeason> seasons;
};

Career new_career(std::int64_t seed);
/// Whether all that it names exists. The functions below rely on it.
bool is_sound(const Career& career);

const Division& division_of(const Career& career);
const CareerEvent& event_of(const Career& career);
const Character& career_bot(const Career& career, int entrant);
/// The present event, with its results so far.
Tournament event_draw(const Career& career);

struct CareerFixture {
  int opponent = 0;
  int race = 1;
  bool is_final = false;
};
/// Empty once the event is over.
std::optional<CareerFixture> next_fixture(const Career& career);

/// Settles that fixture, and then those between bots up to the player's next. `frames` has the player's first. A match
/// that was conceded counts as if the winner had reached the race.
void take_career_result(Career& career, bool won, PerSeat frames);

struct SeasonRow {
  int entrant = 0;
  int points = 0;
  int events_won = 0;
};
/// The best first, over the events that are over. Events won break a tie, and then the latest event.
std::vector<SeasonRow> season_table(const Career& career);
/// The player's, from 1.
int season_place(const Career& career);
/// Where that place leads.
int next_division(const Career& career);
bool is_last_event(const Career& career);

/// Goes on to the next event, or season. It does nothing unless the present event is over.
void start_next_event(Career& career);

}  // namespace cuelock::analysis
