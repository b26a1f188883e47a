#pragma once

#include "vrclient/session/session_parts.hpp"

namespace cuelock::vrclient {

class Conversation {
 public:
  explicit Conversation(const SessionParts& /*parts*/) {}

  /// Call it in each frame.
  void update(double /*seconds*/) {}
};

}  // namespace cuelock::vrclient
