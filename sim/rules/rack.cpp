#include "sim/rules/rack.hpp"

#include <algorithm>
#include <numbers>

namespace cuelock {
namespace {

// No rack is perfectly tight. The jitter, on each axis, is too small for two balls to close the gap.
constexpr double rack_gap = 60e-6;
constexpr double rack_jitter = 20e-6;

// A hidden rack is looser. With the gaps above, a search finds breaks that win often whatever the jitter.
constexpr double hidden_gap = 300e-6;
constexpr double hidden_jitter = 100e-6;

Vec2 jitter(double most, Random& random) {
  const double dx = random.uniform(-most, most);
  const double dy = random.uniform(-most, most);
  return {dx, dy};
}

bool lies_on_bed(const Table& table, Vec2 place, double clearance) {
  return table.cushion_gap(place, BallRole::object) >= clearance && !table.over_pocket(place);
}

bool has_room_at(const Table& table, const Places& balls, BallId ball, Place place) {
  for (BallId other = 0; other < balls.size(); ++other) {
    const std::optional<Place>& taken = balls[other];
    if (other == ball || !taken) continue;
    const double touching = table.radius(role_of(ball)) + table.radius(role_of(other));
    if (length(metres(*taken) - metres(place)) < touching) return false;
  }
  return lies_on_bed(table, metres(place), 0);
}

}  // namespace

double row_pitch(const Table& table) {
  return (table.spec().balls.diameter + rack_gap) * std::numbers::sqrt3 / 2;
}

std::vector<Vec2> rack_places(const Table& table, Vec2 apex, std::span<const int> rows) {
  const double pitch = table.spec().balls.diameter + rack_gap;
  std::vector<Vec2> places;
  Vec2 middle = apex;
  for (const int row : rows) {
    for (int ball = 0; ball < row; ++ball) places.push_back({middle.x, middle.y + pitch * (ball - (row - 1) / 2.0)});
    middle.x += row_pitch(table);
  }
  return places;
}

std::vector<Vec2> shown_places(const Table& table, const Situation& now, std::vector<Vec2> places,
                               std::span<const Vec2> other_balls) {
  if (!now.hides_racks) return places;
  const double diameter = table.spec().balls.diameter;
  std::vector<Vec2> looser = places;
  for (Vec2& place : looser) {
    place = places.front() + (diameter + hidden_gap) / (diameter + rack_gap) * (place - places.front());
    const auto overlaps = [&](Vec2 other) { return length(other - place) < diameter + rack_gap / 2; };
    if (!lies_on_bed(table, place, rack_gap) || std::ranges::any_of(other_balls, overlaps)) return places;
  }
  return looser;
}

void set_rack(Situation& now, std::span<const BallId> order, std::span<const Vec2> places, Random& random) {
  for (std::size_t slot = 0; slot < order.size(); ++slot) {
    now.balls[order[slot]] = place_at(now.hides_racks ? places[slot] : places[slot] + jitter(rack_jitter, random));
    if (now.hides_racks) now.rules.closed_rack |= 1 << order[slot];
  }
}

void open_rack(const Table& table, Situation& now, Random& random) {
  const BallSet closed(static_cast<std::uint32_t>(now.rules.closed_rack));
  for (BallId ball = 0; ball < now.balls.size(); ++ball) {
    const std::optional<Place> shown = now.balls[ball];
    if (!closed[ball] || !shown) continue;
    for (const double most : {hidden_jitter, rack_jitter}) {
      const Place moved = place_at(metres(*shown) + jitter(most, random));
      if (!has_room_at(table, now.balls, ball, moved)) continue;
      now.balls[ball] = moved;
      break;
    }
  }
  now.rules.closed_rack = 0;
}

std::optional<std::string> setup_fault(const Game& game, const Table& table, std::span<const Vec2> places) {
  const std::string name(game.title());
  if (game.scoring().pots == table.pockets().empty()) {
    return name + (game.scoring().pots ? " needs a table with pockets" : " needs a table with no pockets");
  }
  if (const Vec2 size = box_size(layout_box(table.spec().bed)); size.x < size.y) {
    return "the bed is wider than it is long";
  }
  for (std::size_t index = 0; index < places.size(); ++index) {
    const Vec2 place = places[index];
    const auto overlaps = [&](Vec2 other) {
      return length(other - place) < table.spec().balls.diameter + rack_gap / 2;
    };
    if (!lies_on_bed(table, place, rack_gap) || std::ranges::any_of(places.first(index), overlaps)) {
      return "the rack of " + name + " does not fit between its spots and the cushions";
    }
  }
  return std::nullopt;
}

std::optional<std::string> equal_balls_fault(const Game& game, const Table& table, std::span<const Vec2> places) {
  const BallSpec& balls = table.spec().balls;
  if (balls.cue_diameter != balls.diameter || balls.cue_mass != balls.mass) {
    return std::string(game.title()) + " needs a cue ball of the same size and mass as the others";
  }
  return setup_fault(game, table, places);
}

}  // namespace cuelock
