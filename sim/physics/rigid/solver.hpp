#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/physics/rigid/body.hpp"

namespace cuelock::rigid {

constexpr double longest_step = 2e-3;    ///< s
constexpr double shortest_step = 10e-6;  ///< s
/// Surfaces this close act on each other, m.
constexpr double touching_gap = 50e-6;
/// A slower impact does not bounce, and is not heard, m/s.
constexpr double least_impact_speed = 0.1;

/// In place of a solid's index: something that does not move.
constexpr std::size_t fixed = 255;

struct Material {
  double restitution = 0;
  double friction = 0;
  double rolling_arm = 0;  ///< The greatest torque against rolling and spinning, over the normal force, m.
};

/// Two surfaces that touch, or might within a step.
struct Touch {
  std::size_t first = 0;
  std::size_t second = fixed;
  std::uint32_t key = 0;  ///< The same from step to step for the same two features, and for no others.
  Vec3 point;
  Vec3 normal;  ///< From the second to the first.
  double gap = 0;
  Material material;

  // The solver's answers.
  double closing = 0;  ///< Before the impulse, m/s.
  bool pushed = false;
  bool fresh = false;  ///< Whether it pushed, and did not in the step before.
};

/// Sequential impulses, with accumulated clamping, warm starts and a round friction cone. Overlap is undone with the
/// solids' own energy, and the impulses of a step never leave them with more than they had.
class Solver {
 public:
  explicit Solver(double gravity) : gravity_(gravity) {}

  /// Gives the impulses that keep touching surfaces apart for a step of that length. Returns how long the solids may
  /// then fly, which is less if a gap is about to close.
  double apply_impulses(std::span<Solid> solids, std::span<Touch> touches, double step);

 private:
  /// A solid as the rows see it. Its velocity is the mean over the step.
  struct SolverBody {
    Vec3 velocity;
    Vec3 spin;
    Vec3 axis;
    double inverse_mass = 0;
    double vertical_inverse_mass = 0;
    double inverse_inertia = 0;
    double extra_axial_inverse_inertia = 0;  ///< More about the axis.
    bool touched = false;

    Vec3 moved_by(Vec3 impulse) const {
      return {inverse_mass * impulse.x, inverse_mass * impulse.y, vertical_inverse_mass * impulse.z};
    }
    Vec3 turned_by(Vec3 twist) const {
      return inverse_inertia * twist + (extra_axial_inverse_inertia * dot(twist, axis)) * axis;
    }
    double response(Vec3 arm, Vec3 first, Vec3 second) const;
    void take(Vec3 impulse, Vec3 twist);
  };

  struct Row {
    Touch* touch = nullptr;
    std::uint32_t key = 0;
    SolverBody* first = nullptr;
    SolverBody* second = nullptr;
    Vec3 first_arm;
    Vec3 second_arm;
    bool is_impact = false;
    double least_parting = 0;
    double normal_mass = 0;
    double slip_mass = 0;
    double roll_inertia = 0;
    // What it has given so far.
    double push = 0;
    Vec3 friction;
    Vec3 drag;

    Vec3 parting() const;
    void give(Vec3 impulse) const;
    void twist(Vec3 amount) const;
    /// Returns the square of the greatest change of speed.
    double relax();
  };

  Row make_row(std::span<const Solid> solids, Touch& touch, double step);
  void warm_start(Row& row, double step) const;
  void write_back(std::span<Solid> solids, double step) const;
  double free_time(std::span<const Solid> solids, std::span<const Touch> touches, double step) const;

  double gravity_;
  double last_step_ = longest_step;
  std::vector<SolverBody> bodies_;
  std::vector<Row> rows_;
  std::vector<Row> last_rows_;
};

}  // namespace cuelock::rigid
