#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "os/durable_file.hpp"
#include "sim/formats/json_reader.hpp"

namespace cuelock::matchserver {

/// Keeps a drain through a crash: a file in the data folder, which holds the Unix time at which the drain ends.
class DrainFile {
 public:
  explicit DrainFile(const std::filesystem::path& folder) : file_(folder / "draining") {}

  std::optional<std::int64_t> read() const {
    if (!std::filesystem::exists(file_)) return std::nullopt;
    return from_json_text(os::read_file(file_, 100), file_.string(),
                          [](const JsonReader& json) { return json.count(); });
  }

  void save(std::optional<std::int64_t> ends_ms) const {
    if (ends_ms) return os::write_private_file(file_, std::to_string(*ends_ms) + "\n");
    if (std::filesystem::remove(file_)) os::make_durable(file_.parent_path());
  }

 private:
  std::filesystem::path file_;
};

}  // namespace cuelock::matchserver
