#include "vrclient/session/earned_file.hpp"

#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "os/durable_file.hpp"

namespace cuelock::vrclient {

EarnedFile::EarnedFile(std::filesystem::path file, std::string what, int version, SaveQueue& saves, Notices& notices)
    : file_(std::move(file)), what_(std::move(what)), version_(version), saves_(saves), notices_(notices) {}

void EarnedFile::load(const std::function<void(const JsonReader& contents)>& read) {
  for (bool newer = true; std::exchange(newer, false);) {
    if (std::error_code unknown; !std::filesystem::exists(file_, unknown) && !unknown) return;
    try {
      read_json(os::read_file(file_, most_bytes), file_.string(), 1, [&](const JsonReader& root) {
        newer = root["version"].count() > version_;
        if (!newer) read(root["contents"]);
      });
    } catch (const InputError& error) {
      return move_aside(error.what());
    }
    if (!newer) return;
    notices_.show(fmt::format("A newer release has saved {}, so this one keeps a separate record.", what_));
    file_.replace_extension(fmt::format(".v{}.json", version_));
  }
}

void EarnedFile::move_aside(const std::string& why) {
  std::filesystem::path aside = file_.string() + ".unreadable";
  std::error_code unknown;
  for (int copy = 2; std::filesystem::exists(aside, unknown); ++copy)
    aside = fmt::format("{}.unreadable-{}", file_.string(), copy);
  try {
    os::rename_durably(file_, aside);
    notices_.show(
        fmt::format("The file of {} cannot be read, and is kept as {}. {}", what_, aside.filename().string(), why));
  } catch (const InputError& error) {
    may_write_ = false;
    notices_.show(
        fmt::format("The file of {} cannot be read or moved, so nothing will be saved in it. {}", what_, error.what()));
  }
}

void EarnedFile::save(std::function<Json()> contents, std::function<void()> then) {
  if (!may_write_) return;
  saves_.add([file = file_, version = version_, make = std::move(contents), then = std::move(then)] {
    os::write_private_file(file, Json{{"version", version}, {"contents", make()}}.dump() + "\n");
    if (then) then();
    return std::string();
  });
}

}  // namespace cuelock::vrclient
