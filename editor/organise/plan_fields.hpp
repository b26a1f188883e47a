#pragma once

#include <QString>

#include "sim/league/plan.hpp"

namespace cuelock::editor {

/// A format as an organiser thinks of it. A plan has groups and leagues as kinds of round robin.
enum class EventShape { single_elimination, double_elimination, round_robin, groups, swiss, league };

/// A table that is no preset: one from a file, or the one that a tournament has already.
struct OwnTable {
  QString title;
  TableValues values;
  std::optional<TableStyle> style;
};

/// What has been typed and chosen for a tournament. What does not suit the shape or the game is kept, and not used.
struct PlanFields {
  QString name;
  std::string game{games().front()->name()};
  std::string preset;  ///< With none, and with no own table in use, it is the server's.
  std::optional<OwnTable> own_table;
  bool uses_own_table = false;
  EventShape shape = EventShape::single_elimination;
  QString groups = "4";
  QString qualifiers = "8";  ///< From the groups.
  QString knockout;          ///< After any other first stage.
  QString rounds;
  QString divisions = "1";
  QString promoted = "1";
  QString round_days = "7";
  QString team_size;
  bool two_legs = false;
  bool third_place = false;
  QString races = "2";
  QString final_race;
  QString shot_clock = "60";
  bool lag = true;
  MatchOptions options;  ///< Those that have no field above.
  std::vector<RoundOptions> round_options;
  bool rated = true;
  bool handicaps_in_points = false;
  bool sign_up = true;
  QString capacity;
  Seeding seeding = Seeding::rating;
  QString grace = "300";
  QString starts;
  std::optional<std::int64_t> exact_start_ms;  ///< What `starts` was written from, with its seconds.
  QString repeat_days;
  QString time_zone;  ///< With none, a tournament that repeats takes the user's own.

  bool has_knockout_stage() const;
  bool has_final() const;
  bool offers_third_place() const { return shape == EventShape::single_elimination || has_knockout_stage(); }
  /// Throws InputError if this program does not have it.
  const Game& played() const;
  /// The options that would be in force in the longest race, as far as what has been typed can be read.
  MatchOptions options_in_force() const;
};

PlanFields fields_of(const TournamentPlan& plan);
/// Throws InputError, which names the field.
TournamentPlan plan_from(const PlanFields& fields);

/// The names of the presets on which the game can be played.
std::vector<std::string> presets_for(const Game& game);
/// Why the game cannot be played on it, or nothing.
std::optional<std::string> own_table_fault(const Game& game, const OwnTable& table);
/// Throws InputError.
OwnTable load_own_table(const std::string& preset_or_path);

}  // namespace cuelock::editor
