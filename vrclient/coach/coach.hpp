#pragma once

#include "vrclient/session/session_parts.hpp"

namespace cuelock::vrclient {

class Coach {
 public:
  explicit Coach(const SessionParts& /*parts*/) {}

  /// Call it in each frame.
  void update(double /*seconds*/) {}
};

}  // namespace cuelock::vrclient
