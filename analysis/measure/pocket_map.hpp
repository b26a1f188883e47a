#pragma once

#include <cstdint>

#include "os/job.hpp"
#include "sim/physics/motion.hpp"

namespace cuelock::analysis {

enum class PotResult : std::uint8_t {
  no_room,  ///< The ball would have to start off the cloth.
  missed,
  potted,  ///< In that pocket, and not by way of a far cushion.
};

/// Parallel lines along which a rolling object ball is sent towards a pocket, from a metre away or from as far as the
/// bed allows. An offset picks one line by its distance to the left of the mouth's centre, m.
class ApproachLines {
 public:
  /// `pocket` indexes `table.pockets()`. The ball would have `speed` at the mouth, and `angle_deg` is anticlockwise
  /// from the pocket's axis. `table` must outlive this.
  ApproachLines(const Table& table, std::size_t pocket, double speed, double angle_deg);

  Ball ball(double offset) const;
  PotResult play(double offset) const;
  bool pots(double offset) const { return play(offset) == PotResult::potted; }

 private:
  const Table& table_;
  std::size_t pocket_;
  Vec2 mouth_;
  Vec2 along_;
  double run_up_;
  double start_speed_ = 0;
};

/// The total width of the parallel lines that pot, m. The edges are found to 0.1 mm, and a band or a gap under 3 mm
/// wide may be overlooked.
double pocket_width(const Table& table, std::size_t pocket, double speed, double angle_deg);

/// The angle between a pocket's axis and the rails beside it: 45 in a square corner, and 90 in a straight side.
double widest_approach_deg(const Table& table, std::size_t pocket);

struct PocketMap {
  double speed = 0;
  std::vector<double> angles_deg;  ///< Rising, in even steps.
  std::vector<double> offsets;     ///< Rising, in even steps.
  std::vector<PotResult> results;

  PotResult at(std::size_t angle, std::size_t offset) const { return results[angle * offsets.size() + offset]; }
};

/// 100 angles, from rail to rail, by 100 offsets, to a mouth's width on either side.
std::optional<PocketMap> map_pocket(const Table& table, std::size_t pocket, double speed, const os::Job& job = {});

}  // namespace cuelock::analysis
