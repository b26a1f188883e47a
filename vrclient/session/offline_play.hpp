#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "os/worker_pool.hpp"
#include "vrclient/session/current_match.hpp"
#include "vrclient/session/preferences.hpp"

namespace cuelock::vrclient {

/// Starts practice and matches against a bot, with the game and the table that the player has chosen.
class OfflinePlay {
 public:
  /// An unfinished match against a bot is kept in `bot_match_file`.
  OfflinePlay(std::filesystem::path bot_match_file, InputKind input, Preferences& preferences, CurrentMatch& current,
              os::WorkerPool& worker, Notices& notices);

  void set_input(InputKind input) { input_ = input; }

  const Game& game() const;
  /// Also chooses the game's usual table, and restarts any practice.
  void choose_game(const Game& chosen);
  void choose_table(const std::string& preset);
  /// Whether a table from `practise_on` is used in place of the chosen preset.
  bool has_own_table() const { return own_table_.has_value(); }
  /// The player's own, or else the chosen preset.
  Table table() const;
  /// The colours of the player's own table, if it has any.
  const std::optional<TableLook>& own_look() const { return own_look_; }

  /// The options before the player's own changes. Offline there is no clock.
  MatchOptions standard_options(MatchKind kind) const;
  MatchOptions options(MatchKind kind) const {
    return preferences_.offline_options.applied_to(standard_options(kind), game());
  }

  void practise();
  /// That table stays in use until a preset is chosen.
  void practise_on(const Table& table, const std::optional<TableLook>& look = std::nullopt);

  /// Replaces any unfinished match against a bot.
  void play_bot();
  /// Whether there is a match against a bot to resume, which is not on the table now.
  bool has_unfinished_match() const { return unfinished_ && casual_version_ != current_.version(); }
  void resume_bot_match();
  /// Call it in each frame, to note when a match against a bot ends.
  void update();

  // What a match against a bot needs that is kept in another file, as a career's is.
  Participant player() const { return {preferences_.name, std::nullopt, input_}; }
  os::WorkerPool& worker() { return worker_; }
  std::uint64_t new_seed() { return random_.bits(); }

 private:
  void start(std::unique_ptr<Match> match);

  std::filesystem::path bot_match_file_;
  InputKind input_;
  Preferences& preferences_;
  CurrentMatch& current_;
  os::WorkerPool& worker_;
  Notices& notices_;
  Random random_;
  std::optional<Table> own_table_;
  std::optional<TableLook> own_look_;
  bool unfinished_;
  std::optional<std::uint64_t>
      casual_version_;  ///< Of the current match, when that of `bot_match_file_` came to the table.
};

}  // namespace cuelock::vrclient
