#pragma once

#include <span>
#include <vector>

#include "sim/ball_return/potted_balls.hpp"

namespace cuelock {

class Pile;

/// A ball at its pocket event.
struct Potting {
  double time = 0;
  std::size_t ball = 0;  ///< In the timeline.
  std::size_t pocket = 0;
  BallRole role = BallRole::object;
  Motion motion;
};

/// In time order. `roles` are in the timeline's order.
std::vector<Potting> pottings(const Timeline& shot, std::span<const BallRole> roles);

/// What happens below the cloth in one shot. Its balls are those that were there before, and then the potted ones,
/// each of which starts unturned.
class BallReturn {
 public:
  struct Sample {
    double time = 0;
    Vec3 position;
    Attitude attitude;
    bool visible = true;
  };

  enum class Surface : std::uint8_t { ball, net, tray, gully };
  struct Sound {
    double time = 0;
    Surface surface = Surface::ball;
    double speed = 0;  ///< m/s
  };

  BallReturn(const Table& table, const PottedBalls& before, std::span<const Potting> pots);

  /// At any time. It does not allocate.
  Sample sample(std::size_t ball, double time) const;
  /// When all is still, or zero if nothing was potted.
  double end() const { return end_; }
  /// In no order.
  std::span<const Sound> sounds() const { return sounds_; }
  /// The potted balls have no names yet.
  const PottedBalls& after() const { return after_; }
  /// False if some balls had to be stopped where they were.
  bool settled() const { return settled_; }

 private:
  /// A ball at the mouth of a net or the head of the tray.
  struct Arrival {
    double time = 0;
    std::size_t ball = 0;
    Motion motion;
  };

  Arrival drop(const Table& table, const Potting& pot, std::size_t ball);
  Arrival run_down_gully(const Table& table, Arrival start);
  void fill(const Table& table, Holder holder, std::size_t pocket, std::span<const Arrival> arrivals);
  /// Returns the time at the end of the step.
  double step(Pile& pile, std::span<const std::size_t> members, double now, Surface lining);

  PottedBalls after_;
  std::vector<std::vector<Sample>> tracks_;
  std::vector<Sound> sounds_;
  double end_ = 0;
  bool settled_ = true;
};

}  // namespace cuelock
