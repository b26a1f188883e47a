#include "sim/rules/spotting.hpp"

#include <algorithm>

#include "sim/rules/finding_kinds.hpp"

namespace cuelock {
namespace {

/// Left between a spotted ball and the cue ball, m.
constexpr double cue_ball_clearance = 1e-3;

/// Slides a ball along the table, a blocker at a time, from a spot to the first free place.
Place first_free_place(const Table& table, const Places& balls, Vec2 spot, double gap, int direction) {
  Place place = place_at(spot);
  for (bool moved = true; moved;) {
    moved = false;
    for (BallId other = 0; other < balls.size(); ++other) {
      const std::optional<Place>& blocker = balls[other];
      if (!blocker) continue;
      const Vec2 centre = metres(*blocker);
      const double reach = table.radius(BallRole::object) + table.radius(role_of(other)) +
                           (other == cue_ball ? cue_ball_clearance : gap);
      if (length(metres(place) - centre) >= reach) continue;
      const double aside = centre.y - metres(place).y;
      place.x_um = blocker->x_um + direction * (millionths(std::sqrt(reach * reach - aside * aside)) + 1);
      moved = true;
    }
  }
  return place;
}

}  // namespace

std::optional<BallId> ball_on_spot(const Table& table, const Places& balls, BallId ball, Vec2 spot) {
  for (BallId other = 0; other < balls.size(); ++other) {
    const std::optional<Place>& place = balls[other];
    const double reach = table.radius(role_of(ball)) + table.radius(role_of(other)) + spotting_gap;
    if (other != ball && place && length(metres(*place) - spot) < reach) return other;
  }
  return std::nullopt;
}

bool take_free_spot(const Table& table, Places& balls, BallId ball, std::span<const Vec2> spots) {
  const auto free = std::ranges::find_if(spots, [&](Vec2 spot) { return !ball_on_spot(table, balls, ball, spot); });
  balls[ball] = free == spots.end() ? std::nullopt : std::optional(place_at(*free));
  return free != spots.end();
}

void spot_near(const Table& table, Places& balls, BallId ball, Vec2 spot, double gap) {
  balls[ball].reset();
  const Place below = first_free_place(table, balls, spot, gap, 1);
  const bool fits = table.cushion_gap(metres(below), BallRole::object) >= 0 && !table.over_pocket(metres(below));
  balls[ball] = fits ? below : first_free_place(table, balls, spot, gap, -1);
}

void note_spotted(const Game& game, const BallSet& balls, Ruling& ruling) {
  if (balls.none()) return;
  for (const BallId ball : each_of(balls)) ruling.spotted.push_back(game.ball_names()[ball]);
  ruling.add({finding::spotted, balls, static_cast<int>(balls.count())});
}

std::vector<Vec2> colour_spots(const Table& table) {
  return marks(table, Markings::snooker).spots;
}

Zone the_d(const Table& table) {
  const std::vector<Vec2> spots = colour_spots(table);
  const Vec2 yellow = spots[0];
  const Vec2 brown = spots[2];
  // A ball may stand on the lines, to the nearest micrometre.
  constexpr double line = 1e-6;
  return {"in the D", 0.5 * (yellow + brown) - Vec2{0.01, 0}, brown.x + line, brown, length(yellow - brown) + line};
}

}  // namespace cuelock
