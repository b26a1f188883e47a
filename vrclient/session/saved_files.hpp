#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <string>
#include <vector>

#include "os/worker_pool.hpp"
#include "sim/match/record.hpp"
#include "vrclient/session/notices.hpp"
#include "vrclient/session/preferences.hpp"

namespace cuelock::vrclient {

/// Writes files on a worker thread, and reports each result as a notice.
class SaveQueue {
 public:
  SaveQueue(os::WorkerPool& worker, Notices& notices) : worker_(worker), notices_(notices) {}

  /// `save` returns the notice for its success, which may be empty, or throws.
  void add(std::function<std::string()> save) { pending_.push_back(worker_.submit(std::move(save))); }
  /// Call it in each frame.
  void report_finished();
  void report_failure(const std::exception& error);

 private:
  os::WorkerPool& worker_;
  Notices& notices_;
  std::vector<std::future<std::string>> pending_;
};

/// The player's preferences, which are loaded from a file and saved to it whenever they change.
class PreferencesFile {
 public:
  /// Values that cannot be used are named in a notice, and replaced by their defaults.
  PreferencesFile(std::filesystem::path file, SaveQueue& saves, Notices& notices);
  ~PreferencesFile();
  PreferencesFile(const PreferencesFile&) = delete;
  PreferencesFile& operator=(const PreferencesFile&) = delete;

  Preferences& values() { return values_; }
  const Preferences& values() const { return values_; }
  /// Call it in each frame.
  void advance(double seconds);

 private:
  void save();

  std::filesystem::path file_;
  SaveQueue& saves_;
  Preferences values_;
  Preferences saved_;
  double since_save_s_ = 0;
};

/// The folder of replays that the player has saved.
class ReplayFolder {
 public:
  ReplayFolder(std::filesystem::path folder, SaveQueue& saves) : folder_(std::move(folder)), saves_(saves) {}

  /// `make_replay` runs on the worker thread. The file is named for the time and the game.
  void save(std::function<Replay()> make_replay);

 private:
  std::filesystem::path folder_;
  SaveQueue& saves_;
};

}  // namespace cuelock::vrclient
