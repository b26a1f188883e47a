#pragma once

#include <cstddef>
#include <functional>

namespace cuelock::analysis {

/// Calls `work` with each index below a count, in any order and on any threads. It returns false if it was cancelled.
using ForEachIndex = std::function<bool(std::size_t count, const std::function<void(std::size_t)>& work)>;

/// The one for a program that has no threads.
inline bool one_after_another(std::size_t count, const std::function<void(std::size_t)>& work) {
  for (std::size_t index = 0; index < count; ++index) work(index);
  return true;
}

}  // namespace cuelock::analysis
