#pragma once

#include <span>
#include <vector>

#include "sim/physics/contact_memory.hpp"
#include "sim/physics/event_engine.hpp"
#include "sim/physics/stepped/touch.hpp"

namespace cuelock::stepped {

/// The balls of a stepped shot, what each kind of touch does to them, and the record of it.
///
/// A timeline holds legs and not steps. A new one starts from the stepped state at every event, and whenever the last
/// has strayed from it. The legs are only written: no ball's motion is ever taken from them.
class World {
 public:
  World(const Table& table, const ShotStart& start, double step);

  double now() const { return now_; }
  std::span<const SteppedBall> balls() const { return balls_; }
  IndexSet moving() const;

  /// The balls at `time`, were they to meet nothing.
  std::span<const SteppedBall> look_ahead(double time);
  /// Makes the last look ahead the present.
  void advance();

  /// Applies a touch's law. Returns the closing speed that it stopped, which is zero if there was none.
  double resolve(const Touch& touch);
  /// Whether it had to move a ball.
  bool separate(const Touch& touch);

  /// Records changes of phase, and takes off balls that are stranded above the bed.
  void end_step();

  /// Cuts short whatever still moves.
  Timeline finish(std::size_t steps) &&;

 private:
  double hit_ball(std::size_t first, std::size_t second);
  bool hit_cluster(std::size_t first, std::size_t second, double reach);
  double hit_cushion(std::size_t ball, std::size_t cushion);
  double land(std::size_t ball, SupportSurface surface);
  void leave_play(std::size_t ball, EventKind kind, std::size_t pocket = 0);

  /// After an impulse, lifts a supported ball or keeps it down, and starts its next leg.
  void rebound(std::size_t ball);
  Leg leg_from_now(std::size_t ball) const;
  void begin_leg(std::size_t ball);
  void record(EventKind kind, std::size_t ball, std::size_t other = 0, bool repeat = false, double delay = 0);

  const Table& table_;
  double step_;
  double now_ = 0;
  double ahead_time_ = 0;
  std::vector<SteppedBall> balls_;
  std::vector<SteppedBall> ahead_;
  std::vector<double> last_on_bed_;
  std::vector<Leg> legs_;
  ContactMemory memory_;
  Recorder recorder_;
};

}  // namespace cuelock::stepped
