#pragma once

#include <stdexcept>
#include <string>

namespace cuelock::vrclient {

/// VR cannot start. `what()` is a sentence for the player.
class HeadsetUnavailable : public std::runtime_error {
 public:
  enum class Cause { no_runtime, no_headset, missing_extension, graphics, runtime_failure };

  HeadsetUnavailable(Cause cause, const std::string& explanation) : std::runtime_error(explanation), cause_(cause) {}
  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

}  // namespace cuelock::vrclient
