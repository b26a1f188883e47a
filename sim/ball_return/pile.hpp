#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/ball_return/nets_and_tray.hpp"
#include "sim/physics/rigid/solver.hpp"

namespace cuelock {

/// The inside of a net, of some flat walls, or of both.
struct Container {
  struct Wall {
    Vec3 point;
    Vec3 normal;  ///< Towards the balls.
  };
  std::vector<Wall> walls;
  std::optional<Net> net;
  double restitution = 0;
  double friction = 0;
  double rolling_resistance = 0;  ///< As a share of a ball's radius.
};

Container container_of(const Net& net);
Container container_of(const Tray& tray);

/// Balls in a container. They sleep, all together and exactly still, once none has moved for a tenth of a second. No
/// ball stays that slow for that long on a slope that it would roll down.
class Pile {
 public:
  Pile(Container container, double gravity);

  /// Whether a ball there would touch no other.
  bool has_room(Vec3 centre, double radius) const;
  /// A ball at rest is taken to be where it settled before, and wakes nothing.
  void add(const Motion& motion, Attitude attitude, Body body);
  void wake() { still_time_ = 0; }
  bool asleep() const;

  /// Takes one step, and returns its length.
  double step();

  std::span<const rigid::Solid> balls() const { return balls_; }
  /// Those at the start of the last step.
  std::span<const rigid::Touch> touches() const { return touches_; }

 private:
  void find_touches(std::size_t ball);

  Container container_;
  double gravity_;
  rigid::Solver solver_;
  std::vector<rigid::Solid> balls_;
  std::vector<double> radii_;
  std::vector<rigid::Touch> touches_;
  double still_time_;
};

}  // namespace cuelock
