#pragma once

#include "vrclient/session/session_parts.hpp"

namespace cuelock::vrclient {

class Statistics {
 public:
  explicit Statistics(const SessionParts& /*parts*/) {}

  /// Call it in each frame.
  void update(double /*seconds*/) {}
};

}  // namespace cuelock::vrclient
