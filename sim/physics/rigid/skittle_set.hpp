#pragma once

#include <span>
#include <vector>

#include "sim/math/index_set.hpp"
#include "sim/physics/rigid/skittle_shape.hpp"

namespace cuelock::rigid {

/// A table's skittles through one shot: which are awake, which have fallen, and where each has been. One that sleeps
/// is exactly still, and costs nothing.
class SkittleSet {
 public:
  explicit SkittleSet(const Table& table);

  const SkittleShape& shape() const { return shape_; }
  std::span<const Solid> solids() const { return solids_; }
  IndexSet awake() const { return awake_; }
  IndexSet asleep() const { return present_.without(awake_); }
  bool upright(std::size_t skittle) const;

  void wake(std::size_t skittle);
  /// Also wakes it.
  void set(std::size_t skittle, const Solid& solid);

  /// Flies those that are awake on to that time.
  void advance(double now);
  /// Adds the skittles' touches with each other and the table, for a step of that length. Each is the solid with its
  /// own index.
  void find_touches(std::vector<Touch>& touches, double step);
  /// Takes in what the solver did.
  void take(std::span<const Solid> solids, std::span<const Touch> touches);
  /// The longest step in which none turns far.
  double steady_step() const;

  std::vector<SkittleTrack> finish(double now) &&;

 private:
  struct SleepState {
    Vec3 foot;  ///< Where it was when it last moved, as is `centre`.
    Vec3 centre;
    double last_moved = 0;
    bool on_cloth = false;
    bool propped = false;  ///< It touches something with more than its foot.
  };

  void note_pose(std::size_t skittle);
  bool stands_still(std::size_t skittle) const;

  SkittleShape shape_;
  Box frame_;
  double gravity_;
  double now_ = 0;
  std::vector<Solid> solids_;
  std::vector<SleepState> sleep_states_;
  std::vector<SkittleTrack> tracks_;
  IndexSet present_;
  IndexSet awake_;
};

}  // namespace cuelock::rigid
