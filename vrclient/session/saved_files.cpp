#include "vrclient/session/saved_files.hpp"

#include <utility>

#include <fmt/format.h>

#include "os/durable_file.hpp"
#include "sim/formats/record_json.hpp"
#include "vrclient/session/wall_clock.hpp"
#include "wording/match_words.hpp"

namespace cuelock::vrclient {
namespace {

/// A setting that is being dragged or stepped is saved no more often than this.
constexpr double saving_interval_s = 0.5;

}  // namespace

void SaveQueue::report_finished() {
  for (std::future<std::string>& result : pending_) {
    if (!os::is_ready(result)) continue;
    try {
      if (const std::string notice = result.get(); !notice.empty()) notices_.show(notice);
    } catch (const std::exception& error) {
      report_failure(error);
    }
  }
  std::erase_if(pending_, [](const auto& result) { return !result.valid(); });
}

void SaveQueue::report_failure(const std::exception& error) {
  notices_.show(std::string("Could not save: ") + error.what());
}

PreferencesFile::PreferencesFile(std::filesystem::path file, SaveQueue& saves, Notices& notices)
    : file_(std::move(file)), saves_(saves) {
  const LoadedPreferences loaded = load_preferences(file_);
  values_ = saved_ = loaded.preferences;
  if (loaded.faults.empty()) return;
  notices.show(fmt::format("Some settings could not be used, and are back at their defaults: {}.",
                           fmt::join(loaded.faults, "; ")));
  save();
}

PreferencesFile::~PreferencesFile() {
  if (values_ != saved_) save();
}

void PreferencesFile::advance(double seconds) {
  since_save_s_ += seconds;
  // After a crash, this flag decides whether the client returns to its online match.
  const bool urgent = values_.seated_online != saved_.seated_online;
  if ((urgent || since_save_s_ > saving_interval_s) && values_ != saved_) save();
}

void PreferencesFile::save() {
  saved_ = values_;
  since_save_s_ = 0;
  saves_.add([file = file_, preferences = saved_] {
    os::write_private_file(file, preferences_text(preferences));
    return std::string();
  });
}

void ReplayFolder::save(std::function<Replay()> make_replay) {
  saves_.add([make = std::move(make_replay), folder = folder_] {
    const Replay replay = make();
    std::string stamp = wording::utc(unix_now_ms());
    std::erase(stamp, ':');
    const std::filesystem::path file = folder / (stamp + "-" + replay.header.game + ".json");
    os::make_folder(folder);
    os::write_private_file(file, replay_text(replay));
    return "The match is saved as " + file.lexically_normal().string();
  });
}

}  // namespace cuelock::vrclient
