#include "tests/soak/audit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tests/soak/fixture_audit.hpp"

namespace cuelock::test {
namespace {

constexpr double longest_stride = 0.02;

std::string called(std::size_t ball) {
  return "ball " + std::to_string(ball);
}

class Auditor {
 public:
  Auditor(const Table& table, const ShotStart& start, const Timeline& timeline)
      : table_(table), balls_(start.balls), timeline_(timeline), motions_(balls_.size()), exits_(balls_.size()) {
    for (std::size_t index = 0; index < timeline.events().size(); ++index) {
      const Event& event = timeline.events()[index];
      if (event.kind == EventKind::pocket || event.kind == EventKind::off_table)
        exits_[event.ball] = timeline.after(index, event.ball);
    }
    for (std::size_t ball = 0; ball < balls_.size(); ++ball) motions_[ball] = balls_[ball].motion;
    if (start.strike) {
      const Ball& struck = balls_[start.struck];
      motions_[start.struck] = launch(*start.strike, struck.motion.position, table.radius(struck.role));
    }
    least_energy_ = energy();
    for (const SkittleTrack& track : timeline.skittles()) {
      if (track.keys.size() == 1) continue;
      first_stir_ = std::min(first_stir_, track.keys[1].time);
      skittles_energy_ += table.spec().skittles.mass * table.spec().gravity * table.spec().skittles.height;
    }
  }

  Audit run() {
    if (timeline_.ending() != Ending::rest) report("the shot was cut short", timeline_.duration());
    double time = 0;
    for (const Event& event : timeline_.events()) {
      if (!(event.time >= time && event.time <= timeline_.duration())) report("events are out of order", time);
      const double middle = (time + event.time) / 2;
      for (const double stop : {middle, event.time}) {
        while (time < stop && !result_.fault) {
          time = std::min(stop, time + longest_stride / (fastest() + 0.1));
          look(time);
        }
      }
    }
    look(timeline_.duration());
    check_ends();
    const Audit skittles = audit_skittles(table_, balls_, timeline_);
    result_.stepped_overlap = std::max(result_.stepped_overlap, skittles.stepped_overlap);
    if (!result_.fault) result_.fault = skittles.fault;
    return result_;
  }

 private:
  void report(const std::string& fault, double time) {
    if (!result_.fault) result_.fault = fault + " at " + std::to_string(time) + " s";
  }

  double radius(std::size_t ball) const { return table_.radius(balls_[ball].role); }

  /// By its motion and not by the time, since an event that closely follows a cluster is dated a little late.
  bool in_play(std::size_t ball) const { return exits_[ball] != motions_[ball]; }

  double fastest() const {
    double square = 0;
    for (const std::size_t ball : moving_)
      square = std::max(square, dot(motions_[ball].velocity, motions_[ball].velocity));
    return std::sqrt(square);
  }

  double energy() const {
    double total = 0;
    for (std::size_t ball = 0; ball < balls_.size(); ++ball) {
      const Body own = body(table_, balls_[ball].role);
      total += kinetic_energy(motions_[ball], own) +
               own.mass * table_.spec().gravity * (motions_[ball].position.z - own.radius);
    }
    return total * 0.17 / std::max({0.17, table_.mass(BallRole::cue), table_.mass(BallRole::object)});
  }

  void look(double time) {
    moving_.clear();
    for (std::size_t ball = 0; ball < balls_.size(); ++ball) {
      const Motion motion = timeline_.sample(ball, time);
      const bool moved = motion.position != motions_[ball].position;
      motions_[ball] = motion;
      if (moved && in_play(ball)) moving_.push_back(ball);
    }
    const double total = energy();
    if (!std::isfinite(total)) report("a motion is not finite", time);
    // The skittles' energy is not on record, so a ball may have had some from them. It never has more than the balls
    // had before the first skittle moved, with all that the skittles can lose in falling.
    if (time < first_stir_) least_energy_ = std::min(least_energy_, total);
    if (time >= first_stir_) least_energy_ += std::exchange(skittles_energy_, 0);
    result_.energy_gain = std::max(result_.energy_gain, total - least_energy_);
    if (total - least_energy_ > allowed_energy_gain) report("energy has risen", time);
    for (const std::size_t ball : moving_) {
      check_table(ball, time);
      check_neighbours(ball, time);
    }
  }

  void note_overlap(double depth, std::size_t ball, const char* with, double time) {
    result_.overlap = std::max(result_.overlap, depth);
    if (depth > allowed_overlap) report(called(ball) + " is " + std::to_string(depth) + " m inside " + with, time);
  }

  void check_neighbours(std::size_t ball, double time) {
    for (std::size_t other = 0; other < balls_.size(); ++other) {
      const Vec3 between = motions_[other].position - motions_[ball].position;
      const double touching = radius(ball) + radius(other);
      if (dot(between, between) < touching * touching && other != ball && in_play(other)) {
        note_overlap(touching - length(between), ball, "another", time);
      }
    }
  }

  void check_table(std::size_t ball, double time) {
    const Vec3 centre = motions_[ball].position;
    const double sunk = depth_in_bed(table_, centre, radius(ball));
    // A ball is stepped until just after it has left a hole.
    if (!table_.holes().empty() && table_.pocket_under(plan(centre), -2e-3)) {
      result_.stepped_overlap = std::max(result_.stepped_overlap, sunk);
      if (sunk > allowed_stepped_overlap) report(called(ball) + " is inside a hole's lip", time);
    } else {
      note_overlap(sunk, ball, "the bed", time);
    }
    const double over_rail = centre.z - radius(ball) - table_.rail_height();
    if (over_rail < -allowed_overlap && table_.holes().empty() && table_.over_pocket(plan(centre)))
      report(called(ball) + " has not dropped", time);
    if (contains(grown(table_.open_bed().box, -radius(ball)), plan(centre))) return;
    const double inside = signed_distance(table_.boundary(), plan(centre));
    const double height = table_.above_cushion(centre.z);
    note_overlap(inside > 0 ? radius(ball) - std::hypot(inside, height) : -over_rail, ball, "the rail", time);
    if (inside < 0 && signed_distance(table_.frame(), plan(centre)) < -1e-3) report(called(ball) + " is lost", time);
  }

  double short_of_pocket(const BallEnd& end) const {
    if (table_.holes().empty()) return signed_distance(table_.pockets()[end.pocket].edge, end.position);
    const Hole& hole = table_.holes()[end.pocket];
    return length(end.position - hole.centre) - hole.opening;
  }

  void check_ends() {
    const double end = timeline_.duration();
    for (std::size_t ball = 0; ball < balls_.size(); ++ball) {
      const BallEnd& own = timeline_.ends()[ball];
      if (own.position != plan(motions_[ball].position)) report(called(ball) + " ends off its path", end);
      if ((own.fate == Fate::on_bed) != in_play(ball)) report(called(ball) + " has the wrong fate", end);
      if (own.fate == Fate::on_bed && motions_[ball] != resting_ball(table_, own.position, balls_[ball].role).motion) {
        report(called(ball) + " is not at rest on the bed", end);
      }
      if (own.fate == Fate::pocketed && short_of_pocket(own) > 1e-6) {
        report(called(ball) + " was potted short of the pocket", end);
      }
    }
    const std::vector<Ball> next = next_start(table_, balls_, timeline_);
    if (const auto fault = start_fault(table_, {next}, {})) return report("once rounded, " + *fault, end);
    if (!simulate(table_, {next}).events().empty()) report("once rounded, a ball moves by itself", end);
  }

  const Table& table_;
  std::span<const Ball> balls_;
  const Timeline& timeline_;
  std::vector<Motion> motions_;
  std::vector<std::optional<Motion>> exits_;
  std::vector<std::size_t> moving_;
  double least_energy_ = 0;
  double first_stir_ = never;
  double skittles_energy_ = 0;
  Audit result_;
};

}  // namespace

Audit audit(const Table& table, const ShotStart& start, const Timeline& timeline) {
  return Auditor(table, start, timeline).run();
}

std::vector<Ball> next_start(const Table& table, std::span<const Ball> balls, const Timeline& timeline) {
  std::vector<Ball> next;
  for (std::size_t ball = 0; ball < balls.size(); ++ball) {
    const auto& [fate, position, pocket] = timeline.ends()[ball];
    const Vec2 rounded = Vec2{std::round(position.x * 1e6), std::round(position.y * 1e6)} / 1e6;
    const auto covered = [&](const Skittle& skittle) {
      return skittle_gap(table.spec().skittles, skittle.spot, rounded, table.radius(balls[ball].role)) < 0;
    };
    if (fate == Fate::on_bed && std::ranges::none_of(table.skittles(), covered))
      next.push_back(resting_ball(table, rounded, balls[ball].role));
  }
  return next;
}

}  // namespace cuelock::test
