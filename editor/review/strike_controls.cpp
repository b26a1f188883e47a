#include "editor/review/strike_controls.hpp"

#include "sim/math/elementary.hpp"

namespace cuelock::editor {
namespace {

struct StrikeNumber {
  const char* label;
  const char* unit;
  double Strike::* field;
  double low;
  double high;
};

constexpr std::array<StrikeNumber, 6> strike_numbers{
    {{"Direction", "°", &Strike::direction_deg, -360, 720},
     {"Speed", "m/s", &Strike::speed, 0.01, max_speed},
     {"Side", "R", &Strike::side, -max_tip_offset, max_tip_offset},
     {"Vertical", "R", &Strike::vertical, -max_tip_offset, max_tip_offset},
     {"Elevation", "°", &Strike::elevation_deg, 0, max_elevation_deg},
     {"Squirt", "°", &Strike::squirt_deg, 0, max_squirt_deg}}};

/// A pot is decided by tenths of a degree, so the direction's slider covers only a few.
constexpr double direction_span_deg = 4;

}  // namespace

bool same_numbers(const Strike& first, const Strike& second) {
  return std::ranges::all_of(strike_numbers,
                             [&](const StrikeNumber& number) { return first.*number.field == second.*number.field; });
}

void StrikeControls::show(const Strike& strike, const Strike& original) {
  strike_ = strike;
  refusal_.clear();
  if (std::abs(strike.direction_deg - direction_centre_) > 1.001 * direction_span_deg) centre_on(strike);
  std::vector<StrikeNumberRow> rows;
  for (const StrikeNumber& number : strike_numbers) {
    const bool direction = number.field == &Strike::direction_deg;
    rows.push_back({number.label, number.unit, strike.*number.field,
                    direction ? direction_centre_ - direction_span_deg : number.low,
                    direction ? direction_centre_ + direction_span_deg : number.high,
                    strike.*number.field != original.*number.field});
  }
  rows_.assign(rows);
  Q_EMIT shown();
}

void StrikeControls::aim(Vec2 line) {
  const double direction = angle_deg(line);
  set(0, direction < 0 ? direction + 360 : direction);
}

void StrikeControls::set(int number, double value) {
  const StrikeNumber& changed = strike_numbers.at(number);
  Strike strike = strike_;
  strike.*changed.field = std::clamp(value, changed.low, changed.high);
  // If the tip would be too far from the centre, the offset that was not set is reduced.
  double& other = changed.field == &Strike::side ? strike.vertical : strike.side;
  const double kept = changed.field == &Strike::side ? strike.side : strike.vertical;
  const double room = std::sqrt(max_tip_offset * max_tip_offset - kept * kept);
  other = std::clamp(other, -room, room);
  Q_EMIT edited(strike);
}

void StrikeControls::enter(int number, const QString& typed) {
  bool parsed = false;
  const double value = typed.trimmed().replace(',', '.').replace(u'−', '-').toDouble(&parsed);
  if (parsed && std::isfinite(value)) return set(number, value);
  refusal_ = QString("%1 needs a number.").arg(strike_numbers.at(number).label);
  Q_EMIT shown();
}

void StrikeControls::moveTip(double side, double vertical) {
  const double excess = std::max(1.0, length(Vec2{side, vertical}) / max_tip_offset);
  Strike strike = strike_;
  strike.side = side / excess;
  strike.vertical = vertical / excess;
  Q_EMIT edited(strike);
}

}  // namespace cuelock::editor
