#include "sim/bot/human_error.hpp"

#include <algorithm>
#include <numbers>

namespace cuelock {

ErrorDraw draw_errors(Random& random) {
  // A braced list is evaluated in order.
  return {random.normal(), random.normal(), random.normal(), random.normal(), random.normal()};
}

Strike with_errors(Strike strike, double radius, const Errors& errors, const ErrorDraw& error_draw) {
  const double awkwardness =
      strike.speed * strike.speed / 25 + strike.elevation_deg / 20 + std::abs(strike.side) / max_tip_offset;
  const double speed_error = errors.speed + errors.speed_share * strike.speed;
  strike.direction_deg += errors.direction_deg * (1 + errors.difficulty_growth * awkwardness) * error_draw.direction;
  strike.speed = std::clamp(strike.speed + speed_error * error_draw.speed, 0.05, max_speed);
  strike.elevation_deg =
      std::clamp(strike.elevation_deg + errors.elevation_deg * error_draw.elevation, 0.0, max_elevation_deg);
  strike.side += errors.tip / radius * error_draw.side;
  strike.vertical += errors.tip / radius * error_draw.vertical;
  if (const double excess = length(Vec2{strike.side, strike.vertical}) / (0.999 * max_tip_offset); excess > 1) {
    strike.side /= excess;
    strike.vertical /= excess;
  }
  return strike;
}

Strike with_human_error(Strike strike, double radius, double scale, Random& random) {
  Errors errors;
  for (double* error : {&errors.direction_deg, &errors.speed, &errors.elevation_deg, &errors.tip}) *error *= scale;
  return with_errors(strike, radius, errors, draw_errors(random));
}

double aim_deviation(const Errors& errors, double radius) {
  const double squirt_deg = usual_squirt_deg * errors.tip / (radius * max_tip_offset);
  return length(Vec2{errors.direction_deg * (1 + 0.4 * errors.difficulty_growth), squirt_deg}) * std::numbers::pi / 180;
}

}  // namespace cuelock
