#include "matchserver/puzzles/puzzle_miner.hpp"

#include <exception>
#include <utility>

#include "database/queries.hpp"
#include "matchserver/puzzles/puzzle_day.hpp"
#include "record/selfplay.hpp"
#include "sim/match/option_list.hpp"

namespace cuelock::matchserver {
namespace {

/// Older matches are left alone, so that an upgrade starts no long search.
constexpr std::int64_t matches_open_to_mining = 500;
/// Tomorrow's puzzle is chosen this long before midnight, so that it is there on the stroke.
constexpr std::int64_t choose_puzzle_ahead_ms = 600'000;
constexpr std::int64_t mining_retry_ms = 60'000;

/// A clock that is set back ends the wait.
bool is_within(std::int64_t unix_ms, std::optional<std::int64_t> since_ms, std::int64_t length_ms) {
  return since_ms && unix_ms >= *since_ms && unix_ms < *since_ms + length_ms;
}

}  // namespace

PuzzleMiner::PuzzleMiner(const ServiceSettings& settings, std::uint64_t seed, LogSink log)
    : random_(seed), log_(std::move(log)) {
  const auto add = [&](const std::string& name) {
    const auto offered = settings.games.find(name);
    if (offered == settings.games.end() || offered->second.table().has_fixtures()) return;
    const Game& game = offered->second.game();
    const int race = game.scoring().points ? 1 : 3;
    if (auto start = start_match(game, offered->second.table(), fitted_to(game, {.race_to = race})))
      tables_.emplace_back(*std::move(start), settings.table_style(name));
  };
  // Most players know these, and they are quick to play.
  for (const char* name : {"9-ball", "8-ball", "10-ball"}) add(name);
  if (!tables_.empty()) return;
  for (const auto& [name, start] : settings.games) add(name);
}

std::vector<database::Write> PuzzleMiner::step(database::Database& database, std::int64_t unix_ms,
                                               const std::stop_token& stop) {
  if (!waiting_since_ms_) waiting_since_ms_ = unix_ms;
  if (is_within(unix_ms, waiting_since_ms_, wait_ms_) || stop.stop_requested()) return {};
  try {
    Rows rows = next_rows(database, unix_ms, [&] { return stop.stop_requested(); });
    if (!rows || stop.stop_requested()) return {};
    return {database::puzzle_change(*std::move(rows))};
  } catch (const std::exception& error) {
    log_(event::ExaminationFailed{0, std::string("puzzles: ") + error.what()});
    waiting_since_ms_ = unix_ms;
    wait_ms_ = mining_retry_ms;
    return {};
  }
}

PuzzleMiner::Rows PuzzleMiner::next_rows(database::Database& database, std::int64_t unix_ms,
                                         const Cancelled& cancelled) {
  using database::PuzzleState;
  const std::int64_t today = day_at(unix_ms);
  const std::optional<record::PuzzleId> todays = database::puzzle_of_day(database, today);
  // An upgrade may have changed the physics since it was chosen.
  if (todays && *todays != checked_ && !still_works(database, *todays)) return database::PuzzleRows{.retired = todays};
  checked_ = todays.value_or(0);
  for (const std::int64_t day : {today, day_at(unix_ms + choose_puzzle_ahead_ms)}) {
    if (Rows chosen = choose_for(database, day)) return chosen;
  }

  if (todays && is_within(unix_ms, mined_ms_, rest_ms)) return std::nullopt;
  const std::int64_t reserve = database::count_puzzles(database, PuzzleState::reserve);
  if (reserve > 0 && database::puzzles_mined_since(database, unix_ms - day_ms) >= puzzles_a_day) return std::nullopt;
  if (std::exchange(bots_day_, today) != today) bot_matches_ = 0;
  database::PuzzleRows rows{.mined = database::next_unmined_match(database, matches_open_to_mining)};
  const bool needs_bots = reserve == 0 || database::count_puzzles(database, PuzzleState::open) < least_open;
  if (!rows.mined && (!needs_bots || tables_.empty() || bot_matches_ == bot_matches_a_day)) return std::nullopt;
  mined_ms_ = unix_ms;

  // The clearest of each match is kept for a day of its own. The bots' fill the reserve only when it is empty.
  bool to_reserve = reserve < (rows.mined ? reserve_size : 1);
  for (analysis::MinedPuzzle& found :
       rows.mined ? from_match(database, *rows.mined, cancelled) : from_bots(cancelled)) {
    rows.added.push_back({.state = std::exchange(to_reserve, false) ? PuzzleState::reserve : PuzzleState::open,
                          .mined_ms = unix_ms,
                          .puzzle = std::move(found.puzzle),
                          .solution = std::move(found.solution)});
  }
  return rows.mined || !rows.added.empty() ? Rows(std::move(rows)) : std::nullopt;
}

PuzzleMiner::Rows PuzzleMiner::choose_for(database::Database& database, std::int64_t day) {
  if (database::puzzle_of_day(database, day)) return std::nullopt;
  const std::optional<record::PuzzleId> next = database::next_of_reserve(database, day);
  if (!next) return std::nullopt;
  if (!still_works(database, *next)) return database::PuzzleRows{.retired = next};
  return database::PuzzleRows{.day = std::pair(*next, day)};
}

bool PuzzleMiner::still_works(database::Database& database, record::PuzzleId id) {
  std::string fault;
  try {
    const std::optional<database::StoredPuzzle> stored = database::read_puzzle(database, id);
    if (!stored) return false;
    const auto state = analysis::solvable_state(stored->puzzle, stored->solution);
    if (state) return true;
    fault = state.error();
  } catch (const database::BadRow& bad) {
    fault = bad.fault();
  }
  log_(event::ExaminationFailed{0, "puzzle " + std::to_string(id) + " is retired: " + fault});
  return false;
}

std::vector<analysis::MinedPuzzle> PuzzleMiner::from_match(database::Database& database, MatchId match,
                                                           const Cancelled& cancelled) {
  const auto skipped = [&](const std::string& fault) {
    log_(event::ExaminationFailed{match, "puzzles: " + fault});
    return std::vector<analysis::MinedPuzzle>();
  };
  std::optional<Replay> replay;
  try {
    replay = database::read_without_traces(database, match);
  } catch (const database::BadRow& bad) {
    return skipped(bad.fault());
  }
  try {
    return replay ? analysis::mine_puzzles(*replay, cancelled).puzzles : skipped("it is missing");
  } catch (const std::exception& error) {
    return skipped(error.what());
  }
}

std::vector<analysis::MinedPuzzle> PuzzleMiner::from_bots(const Cancelled& cancelled) {
  ++bot_matches_;
  const auto& [start, style] = tables_[random_.below(tables_.size())];
  const Character& club = *find_character("club");
  const Replay replay = record::selfplay(start, club, club, random_.bits(), Effort::reduced, style);
  std::vector<analysis::MinedPuzzle> puzzles = analysis::mine_puzzles(replay, cancelled).puzzles;
  for (analysis::MinedPuzzle& puzzle : puzzles) puzzle.solution.match.reset();
  return puzzles;
}

}  // namespace cuelock::matchserver
