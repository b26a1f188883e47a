#pragma once

#include "vrclient/session/session_parts.hpp"

namespace cuelock::vrclient {

class Training {
 public:
  explicit Training(const SessionParts& /*parts*/) {}

  /// Returns to a career's match, if one was on the table when the program last ran.
  bool resume() { return false; }

  /// Call it in each frame.
  void update(double /*seconds*/) {}
};

}  // namespace cuelock::vrclient
