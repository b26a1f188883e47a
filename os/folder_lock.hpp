#pragma once

#include <chrono>
#include <filesystem>

#include "os/descriptor.hpp"

namespace cuelock::os {

/// Keeps other processes that ask for the same lock out of a folder, until it is destroyed or this process ends.
class FolderLock {
 public:
  /// It waits for at most `patience`. Throws InputError if the folder cannot be locked at all.
  explicit FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience = {});

  /// False if another process has it.
  bool held() const { return held_; }

 private:
  Descriptor folder_;
  bool held_;
};

}  // namespace cuelock::os
