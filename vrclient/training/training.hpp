#pragma once

#include "vrclient/session/session_parts.hpp"

namespace cuelock::vrclient {

class Training {
 public:
  explicit Training(const SessionParts& /*parts*/) {}

  /// Call it in each frame.
  void update(double /*seconds*/) {}
};

}  // namespace cuelock::vrclient
