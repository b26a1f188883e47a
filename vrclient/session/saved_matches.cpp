#include "vrclient/session/saved_matches.hpp"

#include <algorithm>
#include <chrono>

#include "os/durable_file.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/input_error.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"

namespace cuelock::vrclient {
namespace {

SavedMatch describe_file(const std::filesystem::directory_entry& entry) {
  std::error_code ignored;
  const auto written = std::chrono::file_clock::to_sys(entry.last_write_time(ignored));
  SavedMatch saved{entry.path(), std::chrono::floor<std::chrono::milliseconds>(written).time_since_epoch().count(),
                   entry.path().filename().string()};
  try {
    const Replay replay = read_replay(os::read_file(entry.path(), max_replay_bytes), "Not a replay");
    saved.title = replay.names[0] + " v " + replay.names[1];
    saved.detail = wording::game_title(replay.header.game) + " · " + wording::result_words(replay);
    saved.readable = true;
  } catch (const InputError& error) {
    saved.detail = error.what();
  }
  return saved;
}

std::vector<SavedMatch> saved_in(const std::filesystem::path& folder, const Cancelled& cancelled) {
  std::vector<SavedMatch> all;
  if (!std::filesystem::exists(folder)) return all;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder)) {
    if (cancelled()) break;
    std::error_code ignored;
    if (entry.path().extension() == ".json" && entry.is_regular_file(ignored)) all.push_back(describe_file(entry));
  }
  std::ranges::sort(all, std::greater(), [](const SavedMatch& saved) { return std::tie(saved.saved_ms, saved.file); });
  return all;
}

}  // namespace

void SavedMatches::list() {
  listed_.reset();
  listing_.start(reader_, [folder = folder_](const Cancelled& cancelled) { return saved_in(folder, cancelled); });
}

void SavedMatches::open(const std::filesystem::path& file) {
  opened_from_ = current_.version();
  reading_.start(reader_, [file](const Cancelled& /*cancelled*/) { return RecordedMatch::read(file); });
}

void SavedMatches::show(std::unique_ptr<RecordedMatch> match) {
  const TableLook look = match->look();
  current_.replace(std::move(match), look);
  if (current_.may_review()) current_.review_match();
}

void SavedMatches::update() {
  if (opening() && current_.version() != opened_from_) reading_.cancel();
  try {
    if (listing_.done()) listed_ = listing_.take();
  } catch (const std::filesystem::filesystem_error& error) {
    listed_.emplace();
    notices_.show("The folder " + folder_.string() + " cannot be read: " + error.code().message() + ".");
  }
  try {
    if (reading_.done()) show(reading_.take());
  } catch (const InputError& error) {
    notices_.show(std::string("That match cannot be shown: ") + error.what());
  }
}

}  // namespace cuelock::vrclient
