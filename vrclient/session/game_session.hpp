#pragma once

#include <filesystem>
#include <memory>

#include "vrclient/session/hint_finder.hpp"
#include "vrclient/session/online_play.hpp"
#include "vrclient/session/saved_matches.hpp"

namespace cuelock::vrclient {

class Coach;
class Conversation;
class Puzzles;
class Statistics;
class Training;

/// One run of the client, with no window. It owns the components and advances them in each frame. It has no clock, and
/// only its constructor and destructor wait for the disk, a bot or the network.
class GameSession {
 public:
  /// With `resume`, it returns to a match that was live when the program last ran. Throws InputError if `home` is not a
  /// folder.
  GameSession(const std::filesystem::path& home, InputKind input, bool resume = true);
  ~GameSession();
  GameSession(const GameSession&) = delete;
  GameSession& operator=(const GameSession&) = delete;

  void advance(double seconds);
  /// The sum of the seconds given to `advance`.
  double time() const { return time_s_; }

  /// Changes are saved automatically.
  Preferences& preferences() { return preferences_.values(); }
  const Preferences& preferences() const { return preferences_.values(); }
  void set_input(InputKind input);
  /// Saves the current match in the home's `replays` folder, with a notice when that is done.
  void save_match();
  /// The same for the calendar file of a tournament that the server has sent, in `calendars`.
  void save_calendar(TournamentId id);
  /// Those of the match on the table, whoever keeps them. Empty once it is over, and with no referee.
  std::optional<Clocks> clocks() const;
  /// What the player has left to act in, while a clock runs on them, online or not.
  std::optional<std::int64_t> own_time_left_ms() const;
  /// Whether the player is at the table, and has an extension of the shot clock in hand.
  bool may_extend() const;

  // Each member refers only to those above it, and so is destroyed before them.
  Notices notices;

 private:
  double time_s_ = 0;
  /// One thread, so that files are written in order. Every save is finished before the program ends.
  os::WorkerPool worker_{1, os::WorkerPool::Leftovers::finished};
  SaveQueue saves_{worker_, notices};
  PreferencesFile preferences_;
  ReplayFolder replays_;
  std::filesystem::path calendars_;

 public:
  Inbox inbox;
  ServerConnection server;
  CurrentMatch current;
  HintFinder hints{current, worker_, notices};
  OfflinePlay offline;
  OnlinePlay online;
  SavedMatches saved;
  // None of these is null. They are held apart so that a change to one rebuilds little.
  std::unique_ptr<Coach> coach;
  std::unique_ptr<Training> training;
  std::unique_ptr<Puzzles> puzzles;
  std::unique_ptr<Statistics> statistics;
  std::unique_ptr<Conversation> conversation;
};

}  // namespace cuelock::vrclient
