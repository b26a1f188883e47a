#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include <sys/types.h>

#include "os/descriptor.hpp"

namespace cuelock::footage {

/// A running `ffmpeg`, which is killed with this object. If it fails, a call throws with what it said.
class Encoder {
 public:
  /// It works in `folder`, and leaves its log there. Throws if the program is not installed.
  Encoder(const std::filesystem::path& folder, std::vector<std::string> arguments, std::stop_token stop);
  ~Encoder();
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;

  /// To its standard input. These two return false if they were asked to stop.
  bool write(std::span<const std::uint8_t> bytes);
  /// Ends the input, and waits for the file.
  bool finish();

 private:
  std::filesystem::path log_;
  std::stop_token stop_;
  std::optional<os::Descriptor> input_;
  pid_t child_ = 0;
};

}  // namespace cuelock::footage
