#pragma once

#include <filesystem>

#include "sim/match/record.hpp"
#include "vrclient/matches/bot_search.hpp"
#include "vrclient/matches/offline_match.hpp"
#include "vrclient/session/notices.hpp"

namespace cuelock::vrclient {

/// A match against the bot, with no server. The player has seat 0. While it is live it is kept in a file.
class BotMatch : public OfflineMatch {
 public:
  BotMatch(const MatchState& start, const Participant& player, const Character& character, std::filesystem::path file,
           os::WorkerPool& worker, std::uint64_t seed);

  /// Throws InputError if the file is not a match that can go on.
  static std::unique_ptr<BotMatch> resume(const std::filesystem::path& file, os::WorkerPool& worker,
                                          std::uint64_t seed);

  /// The file then outlasts the match, for a caller that must first record the result.
  void keep_file_when_over() { keeps_file_ = true; }

  bool my_turn() const override { return !busy() && Match::my_turn(); }
  /// A move is saved before it is shown, so that a restart gives no second try.
  std::optional<std::string> act(const Action& action, std::optional<StrokeTrace> trace) override;
  void proceed() override;
  bool busy() const override { return unsaved_ != nullptr; }

 private:
  void commit(const Action& action, Step step, std::optional<StrokeTrace> trace);

  const Character& character_;
  std::filesystem::path file_;
  os::WorkerPool& worker_;
  Random random_;
  BotSearch<Action> search_;
  std::future<void> saving_;
  std::shared_ptr<const PlayedAction> unsaved_;
  bool keeps_file_ = false;
};

/// For a file that `BotMatch::resume` has refused. It is out of the way, but the release that saved it can still resume
/// it.
void set_unreadable_match_aside(const std::filesystem::path& file, Notices& notices);

/// A replay of an offline match, sealed with throwaway keys.
Replay sealed_replay(const History& history, const std::array<Participant, 2>& players,
                     const std::optional<TableLook>& look);

/// Finds a bot by its id or by the name that it plays under. An unknown name gives the weakest bot.
const Character& character_called(std::string_view name);

}  // namespace cuelock::vrclient
