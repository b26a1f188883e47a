#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "sim/formats/record_json.hpp"
#include "vrclient/session/saved_files.hpp"

namespace cuelock::vrclient {

/// A JSON file of something that the player has earned: `{"version": 1, "contents": ...}`. Nothing in it is ever lost.
/// One that cannot be read is moved aside. One from a newer release is left alone, and this release then keeps a file
/// of its own beside it.
class EarnedFile {
 public:
  static constexpr std::size_t most_bytes = std::size_t{16} << 20U;

  /// `what` is for notices, such as "your drill scores". Raise `version` whenever a release adds to the contents,
  /// because an older one would drop what it does not know.
  EarnedFile(std::filesystem::path file, std::string what, int version, SaveQueue& saves, Notices& notices);

  /// Call it once, before any `save`. `read` gets the contents of this version or an older one, if there are any, and
  /// may throw InputError. So it should keep nothing until it has read all. It waits for the disk.
  void load(const std::function<void(const JsonReader& contents)>& read);
  /// Call it on each change. `contents` runs on the worker thread, so it must hold a copy. `then` follows it there,
  /// once the file is on the disk. A failure gives a notice.
  void save(std::function<Json()> contents, std::function<void()> then = {});

 private:
  void move_aside(const std::string& why);

  std::filesystem::path file_;
  std::string what_;
  int version_;
  SaveQueue& saves_;
  Notices& notices_;
  bool may_write_ = true;
};

}  // namespace cuelock::vrclient
