#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/match/record.hpp"

namespace cuelock {

/// Of the first stage. Groups and leagues are round robins, and any format may lead to a knockout.
enum class Format { single_elimination, double_elimination, round_robin, swiss };
constexpr std::array<std::string_view, 4> format_names{"single-elimination", "double-elimination", "round-robin",
                                                       "swiss"};

constexpr bool is_knockout(Format format) {
  return format == Format::single_elimination || format == Format::double_elimination;
}

/// For this long before a set start, players may check themselves in.
constexpr std::int64_t check_in_ms = 3'600'000;

/// The order of the players who have not been seeded by hand.
enum class Seeding { rating, lot, entry };
constexpr std::array<std::string_view, 3> seeding_names{"rating", "lot", "entry"};

/// What makes a round robin a league: its players agree when to play, and its groups are divisions.
struct Season {
  int round_days = 7;  ///< The window for each round's matches.
  int promoted = 0;    ///< So many go up from each division for the next season, and as many go down.
  int team_size = 0;   ///< Zero if it is between single players.
  bool operator==(const Season&) const = default;
};

struct RoundOptions {
  /// From 1, as races are counted; or back from the end of a knockout, where the final is -1.
  int round = 0;
  MatchOptions options;  ///< In place of all the plan's own, the race included.
  bool operator==(const RoundOptions&) const = default;
};

/// What an organiser decides.
struct TournamentPlan {
  std::string name;
  std::string game;
  Format format = Format::single_elimination;
  /// By round. The last serves for all later ones. The groups before a knockout count as one round.
  std::vector<int> races{2};
  std::optional<int> final_race;
  std::optional<int> rounds;  ///< Of a Swiss. By default, enough to leave one player unbeaten.
  int shot_clock_s = 60;
  int grace_s = 300;                      ///< For a player to turn up.
  bool sign_up = true;                    ///< Whether players may enter themselves without the sign-up link.
  bool lag = true;                        ///< Otherwise the first of a fixture's players breaks.
  std::optional<std::int64_t> starts_ms;  ///< Otherwise the organiser starts it.
  std::optional<TableValues> table;       ///< The server's own for the game, unless it is given. Set from the start on.
  std::optional<TableStyle> table_style;
  /// The rest of its matches' options: the race, the shot clock and the lag are those above. A handicap is the start
  /// that the lower seed gets.
  std::optional<MatchOptions> options;
  int groups = 1;       ///< Of a round robin.
  int legs = 1;         ///< How often each pair of a round robin meets.
  int knockout_of = 0;  ///< So many go on to a single elimination. Zero for none.
  bool third_place = false;
  std::optional<Season> season;
  std::vector<RoundOptions> round_options;
  bool rated = true;
  bool handicaps_in_points = false;  ///< The entrants' own handicaps are otherwise in frames.
  Seeding seeding = Seeding::rating;
  int capacity = 0;       ///< Later players join the waiting list. Zero for as many as the format takes.
  int repeat_days = 0;    ///< From its start to that of the next one. Zero if it does not repeat.
  std::string time_zone;  ///< An IANA name. Repeats keep their hour by that zone's clocks; with none, by UTC.

  int team_size() const { return season ? season->team_size : 0; }
  bool operator==(const TournamentPlan&) const = default;
};

/// The most players that the plan's format takes, whatever its capacity.
int max_entrants(const TournamentPlan& plan);
/// Whether it has a final: it is an elimination, or it leads to one.
bool ends_in_knockout(const TournamentPlan& plan);

/// The options of a match of that race, with the lower seed in seat 0. A head start is cut down to fit a short race.
MatchOptions match_options_in(const TournamentPlan& plan, int race_to);
/// The same for its longest race.
MatchOptions match_options_in(const TournamentPlan& plan);

/// Gives the plan all of these but the race.
void set_match_options(TournamentPlan& plan, MatchOptions options);

/// Why no tournament can follow this plan, whatever its game and table; or nothing.
std::optional<std::string> plan_fault(const TournamentPlan& plan);

}  // namespace cuelock
