#include "sim/physics/event_engine.hpp"

namespace cuelock {

const int physics_revision = 1;

}  // namespace cuelock
