#pragma once

#include <cstdint>

#include "sim/physics/ball_impact.hpp"

namespace cuelock::stepped {

/// What bears a ball's weight. A ball that has left play has none.
enum class SupportSurface : std::uint8_t { bed, rail, air, none };

struct SteppedBall : MovingBody {
  SupportSurface support = SupportSurface::bed;

  bool supported() const { return support == SupportSurface::bed || support == SupportSurface::rail; }
  bool in_play() const { return support != SupportSurface::none; }
  bool moving() const {
    return support == SupportSurface::air || (supported() && (motion.velocity != Vec3{} || motion.spin != Vec3{}));
  }
};

/// A ball a short time later, under gravity and the cloth alone. It is integrated from the forces, and shares none of
/// the event engine's closed forms.
SteppedBall advanced(SteppedBall ball, double time, const TableSpec& table);

}  // namespace cuelock::stepped
