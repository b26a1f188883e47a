#include "tests/soak/trials.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "sim/math/elementary.hpp"
#include "sim/table/baulk.hpp"
#include "sim/table/markings.hpp"
#include "sim/table/parameters.hpp"
#include "tests/soak/audit.hpp"

namespace cuelock::test {
namespace {

class TrialGenerator {
 public:
  TrialGenerator(const Table& table, Random& random) : table_(table), random_(random) {}

  Trial draw() {
    using Family = std::pair<std::string_view, void (TrialGenerator::*)()>;
    constexpr std::array families{
        Family{"open", &TrialGenerator::open_table},    Family{"rack", &TrialGenerator::rack},
        Family{"cluster", &TrialGenerator::cluster},    Family{"line", &TrialGenerator::line},
        Family{"cushion", &TrialGenerator::on_cushion}, Family{"pocket", &TrialGenerator::at_pocket},
        Family{"jaws", &TrialGenerator::crowded_jaws},  Family{"jump", &TrialGenerator::jump}};
    constexpr Family from_baulk{"baulk", &TrialGenerator::from_baulk};
    const bool as_played = table_.has_fixtures() && one_in(2);
    const auto& [name, arrange] = as_played ? from_baulk : families[random_.below(families.size())];
    draw_strike();
    (this->*arrange)();
    if (balls_.empty()) scatter(1);
    if (one_in(6)) play_on();
    return {name, balls_, strike_};
  }

 private:
  bool one_in(std::size_t count) { return random_.below(count) == 0; }
  double uniform(double low, double high) { return random_.uniform(low, high); }
  double spread(double low, double high) { return exponential(uniform(logarithm(low), logarithm(high))); }
  Vec2 any_heading() { return heading(one_in(4) ? 45 * static_cast<double>(random_.below(8)) : uniform(0, 360)); }
  Vec2 centre(std::size_t ball) const { return plan(balls_[ball].motion.position); }
  BallRole next_role() const { return balls_.empty() ? BallRole::cue : BallRole::object; }
  double diameter() const { return 2 * table_.radius(BallRole::object); }

  /// Exactly touching, overlapping as rounding can leave balls, or up to a millimetre apart.
  double small_gap() {
    if (one_in(2)) return 0;
    return one_in(4) ? uniform(-1.5e-6, 0) : spread(1e-10, 1e-3);
  }

  Vec2 anywhere() {
    const BedSpec& bed = table_.spec().bed;
    const Box box = bed_box(bed);
    for (;;) {
      const double x = uniform(-0.5, 0.5) * box_size(box).x;
      const Vec2 point = box_centre(box) + Vec2{x, uniform(-0.5, 0.5) * box_size(box).y};
      if (bed.shape == BedShape::rectangle || encloses(table_.boundary(), point)) return point;
    }
  }

  /// Adds the next ball if there is room for it.
  bool add(Vec2 point) {
    constexpr double rounding = 2e-6;
    if (table_.cushion_gap(point, next_role()) < -rounding || table_.pocket_under(point, rounding)) return false;
    const Ball ball = resting_ball(table_, point, next_role());
    for (const Ball& other : balls_) {
      const double touching = table_.radius(ball.role) + table_.radius(other.role);
      if (length(other.motion.position - ball.motion.position) < touching - rounding) return false;
    }
    balls_.push_back(ball);
    return true;
  }

  bool add_beside(std::size_t ball, Vec2 direction, double gap) {
    const double reach = 2 * std::sqrt(table_.radius(balls_[ball].role) * table_.radius(next_role()));
    return add(centre(ball) + (reach + gap) * direction);
  }

  /// Moves a point to the nearest cushion, leaving `gap`.
  Vec2 against_cushion(Vec2 point, double gap) const {
    const Vec2 inward = offset_from(table_.boundary(), point);
    return length(inward) == 0 ? point : point + (gap - table_.cushion_gap(point, next_role())) * unit(inward);
  }

  void scatter(std::size_t count) {
    while (balls_.empty()) add(anywhere());
    for (std::size_t tries = 1; tries < count; ++tries) add(anywhere());
  }

  void aim_at(Vec2 target, double error_deg) {
    strike_.direction_deg = angle_deg(target - centre(0)) + (one_in(3) ? 0 : uniform(-error_deg, error_deg));
  }

  void draw_strike() {
    strike_.direction_deg = angle_deg(any_heading());
    strike_.speed = one_in(6) ? max_speed : one_in(3) ? spread(1e-3, 2) : uniform(0.2, max_speed);
    const double offset = one_in(3) ? max_tip_offset : uniform(0, max_tip_offset);
    const Vec2 tip = one_in(6) ? Vec2{} : offset * any_heading();
    strike_.side = tip.x;
    strike_.vertical = tip.y;
    strike_.elevation_deg = one_in(2) ? 0 : one_in(2) ? uniform(0, 12) : std::min(uniform(0, 95), max_elevation_deg);
    strike_.squirt_deg = one_in(2) ? 0 : uniform(0, max_squirt_deg);
  }

  void open_table() {
    scatter(1 + random_.below(22));
    if (balls_.size() > 1) aim_at(centre(1), 3);
  }

  void rack() {
    const Vec2 apex = foot_spot(table_);
    add({-apex.x, one_in(3) ? apex.y : anywhere().y});
    scatter(0);
    const double gap = small_gap();
    const double jitter = one_in(2) ? 0 : std::max(0.0, gap / 3);
    for (int row = 0; row < 5; ++row) {
      for (int place = 0; place <= row; ++place) {
        const Vec2 lattice{row * heading(30).x, place - row / 2.0};
        add(apex + (diameter() + gap) * lattice + jitter * any_heading());
      }
    }
    aim_at(apex, 2);
  }

  void grow(std::size_t first, std::size_t tries) {
    const bool hexagonal = one_in(2);
    for (; tries > 0 && balls_.size() > first && balls_.size() < 22; --tries) {
      const std::size_t ball = first + random_.below(balls_.size() - first);
      const Vec2 direction = hexagonal ? heading(60 * static_cast<double>(random_.below(6))) : any_heading();
      add_beside(ball, direction, small_gap());
    }
  }

  void cluster() {
    const Vec2 seed = anywhere();
    if (one_in(2)) scatter(1);
    const std::size_t first = balls_.size();
    if (!add(one_in(2) ? against_cushion(seed, small_gap()) : seed)) return;
    grow(first, 3 + random_.below(45));
    aim_at(centre(balls_.size() - 1), 4);
  }

  /// Built backwards from where it ends, which may be on a cushion.
  void line() {
    const Vec2 direction = any_heading();
    const std::size_t count = 1 + random_.below(21);
    const double gap = small_gap();
    Vec2 end = anywhere();
    if (one_in(2)) end = against_cushion(end, std::abs(table_.radius(BallRole::cue) - diameter() / 2));
    const Vec2 start = end - static_cast<double>(count - 1) * (diameter() + gap) * direction;
    if (!add(start - (diameter() + (one_in(2) ? small_gap() : uniform(0, 0.3))) * direction)) return;
    for (std::size_t place = 0; place < count; ++place) {
      add(start + static_cast<double>(place) * (diameter() + gap) * direction);
    }
    aim_at(end, 2);
  }

  void on_cushion() {
    const Vec2 point = anywhere();
    if (!add(against_cushion(point, small_gap()))) return;
    const Vec2 along = (one_in(2) ? 1 : -1) * perpendicular(unit(offset_from(table_.boundary(), centre(0))));
    for (std::size_t left = random_.below(5); left > 0; --left) {
      const Vec2 next = centre(balls_.size() - 1) + (diameter() + (one_in(2) ? 0 : uniform(0, 0.2))) * along;
      add(against_cushion(next, small_gap()));
    }
    if (!one_in(3)) aim_at(centre(0) + along, 3);
  }

  /// As bar billiards is played: gently, from the D, at a ball, a hole or a skittle.
  void from_baulk() {
    add(baulk_of(table_).break_spot);
    scatter(1 + random_.below(8));
    strike_.speed = spread(0.3, 3);
    strike_.elevation_deg = uniform(0, 12);
    aim_at(one_in(2) && balls_.size() > 1 ? centre(1) : any_pocket(), 3);
  }

  /// A pocket's mouth, a hole or a skittle, or a corner of a table that has none.
  Vec2 any_pocket() {
    if (table_.has_fixtures()) {
      const std::size_t holes = table_.holes().size();
      const std::size_t index = random_.below(holes + table_.skittles().size());
      return index < holes ? table_.holes()[index].centre : table_.skittles()[index - holes].spot;
    }
    const auto pockets = table_.pockets();
    return pockets.empty() ? table_.boundary()[random_.below(table_.boundary().size())].from
                           : pockets[random_.below(pockets.size())].mouth_centre;
  }

  void at_pocket() {
    const Vec2 mouth = any_pocket();
    for (int tries = 0; tries < 50 && balls_.empty(); ++tries) {
      const double distance = uniform(0, 1);
      add(mouth + distance * any_heading());
    }
    scatter(0);
    const double miss = uniform(0, 1.5 * diameter());
    aim_at(mouth + miss * any_heading(), 0);
  }

  void crowded_jaws() {
    const Vec2 mouth = any_pocket();
    if (!one_in(4)) scatter(1);
    const std::size_t first = balls_.size();
    for (std::size_t tries = 4 + random_.below(20); tries > 0; --tries) {
      const double distance = uniform(0, 1.5 * diameter());
      Vec2 point = mouth + distance * any_heading();
      if (const auto pocket = table_.pocket_under(point, 0); pocket && table_.pockets().empty()) {
        const Hole& hole = table_.holes()[*pocket];
        point = hole.centre + (hole.opening + small_gap()) * any_heading();
      } else if (pocket) {
        const ClothEdge& edge = table_.pockets()[*pocket].edge;
        const Vec2 to_cloth = offset_from(edge, point);
        if (length(to_cloth) > 0) point = point + (small_gap() - signed_distance(edge, point)) * unit(to_cloth);
      } else if (one_in(2)) {
        point = against_cushion(point, small_gap());
      }
      add(point);
    }
    grow(first, random_.below(12));
    scatter(0);
    aim_at(mouth, 5);
  }

  /// Aimed to come down on a ball, a cluster or the rail.
  void jump() {
    scatter(1);
    strike_.speed = uniform(2, 9);
    strike_.elevation_deg = uniform(15, 85);
    const Vec2 launch = strike_.speed * heading(strike_.elevation_deg);
    const double range = launch.x * launch.y / table_.spec().gravity * uniform(0.6, 1);
    const Vec2 direction = heading(strike_.direction_deg);
    if (one_in(2)) {
      const Vec2 edge = against_cushion(anywhere(), -diameter() / 2);
      const std::vector<Ball> elsewhere = std::exchange(balls_, {});
      if (!add(edge - range * direction)) balls_ = elsewhere;
    }
    const double miss = uniform(0, diameter());
    add(centre(0) + range * direction + miss * any_heading());
    grow(1, random_.below(20));
  }

  /// Plays the shot, and draws another from the position that a match would keep.
  void play_on() {
    const Timeline timeline = simulate(table_, {balls_, strike_, 0});
    const std::vector<Ball> next = next_start(table_, balls_, timeline);
    if (next.empty() || next[0].role != BallRole::cue || start_fault(table_, {next}, {})) return;
    balls_ = next;
    draw_strike();
    aim_at(centre(random_.below(balls_.size())), 20);
  }

  const Table& table_;
  Random& random_;
  std::vector<Ball> balls_;
  Strike strike_;
};

}  // namespace

Trial draw_trial(const Table& table, Random& random) {
  return TrialGenerator(table, random).draw();
}

TableSpec draw_table(const TableSpec& preset, Random& random) {
  TableSpec spec = preset;
  const std::size_t rarity = 1 + random.below(8);
  for (const Parameter& parameter : parameters()) {
    if (parameter.sparse || random.below(rarity) != 0) continue;
    // One draw in five lands on an end of the range.
    const double share = std::clamp(random.uniform(-0.125, 1.125), 0.0, 1.0);
    ParameterValue value = share * parameter.high + (1 - share) * parameter.low;
    if (parameter.quantity == Quantity::count) value = std::round(std::get<double>(value));
    if (parameter.quantity == Quantity::word)
      value = std::string(parameter.words[random.below(parameter.words.size())]);
    if (const auto fault = set_parameter(spec, parameter.key, value)) throw std::logic_error(*fault);
  }
  return spec;
}

std::string layout_line(const Trial& trial, const std::string& id) {
  std::string line = R"({"id":")" + id + R"(","balls":{)";
  for (std::size_t ball = 0; ball < trial.balls.size(); ++ball) {
    const Vec3& centre = trial.balls[ball].motion.position;
    line += ball == 0 ? R"("cue":[)" : R"(,")" + std::to_string(ball) + R"(":[)";
    line += shortest_text(centre.x) + "," + shortest_text(centre.y) + "]";
  }
  const Strike& strike = trial.strike;
  return line + R"(},"shot":{"direction_deg":)" + shortest_text(strike.direction_deg) + R"(,"speed":)" +
         shortest_text(strike.speed) + R"(,"side":)" + shortest_text(strike.side) + R"(,"vertical":)" +
         shortest_text(strike.vertical) + R"(,"elevation_deg":)" + shortest_text(strike.elevation_deg) +
         R"(,"squirt_deg":)" + shortest_text(strike.squirt_deg) + "}}";
}

}  // namespace cuelock::test
