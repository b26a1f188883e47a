#include "editor/dials.hpp"

#include "sim/math/elementary.hpp"

namespace cuelock::editor {
namespace {

struct Dial {
  const char* label;
  const char* unit;
  double Strike::* field;
  double low;
  double high;
};

constexpr std::array<Dial, 6> all_dials{{{"Direction", "°", &Strike::direction_deg, -360, 720},
                                         {"Speed", "m/s", &Strike::speed, 0.01, max_speed},
                                         {"Side", "R", &Strike::side, -max_tip_offset, max_tip_offset},
                                         {"Vertical", "R", &Strike::vertical, -max_tip_offset, max_tip_offset},
                                         {"Elevation", "°", &Strike::elevation_deg, 0, max_elevation_deg},
                                         {"Squirt", "°", &Strike::squirt_deg, 0, max_squirt_deg}}};

/// A pot is decided by tenths of a degree, so the direction's slider covers only a few.
constexpr double direction_span_deg = 4;

}  // namespace

bool same_numbers(const Strike& first, const Strike& second) {
  return std::ranges::all_of(all_dials, [&](const Dial& dial) { return first.*dial.field == second.*dial.field; });
}

void Dials::show(const Strike& strike, const Strike& original) {
  strike_ = strike;
  refusal_.clear();
  if (std::abs(strike.direction_deg - direction_centre_) > 1.001 * direction_span_deg) centre_on(strike);
  QList<QVariantList> rows;
  for (const Dial& dial : all_dials) {
    const bool direction = dial.field == &Strike::direction_deg;
    rows.push_back(
        {dial.label, dial.unit, strike.*dial.field, direction ? direction_centre_ - direction_span_deg : dial.low,
         direction ? direction_centre_ + direction_span_deg : dial.high, strike.*dial.field != original.*dial.field});
  }
  rows_.assign(rows);
  Q_EMIT shown();
}

void Dials::aim(Vec2 line) {
  const double direction = angle_deg(line);
  turn(0, direction < 0 ? direction + 360 : direction);
}

void Dials::turn(int dial, double value) {
  const Dial& turned = all_dials.at(dial);
  Strike strike = strike_;
  strike.*turned.field = std::clamp(value, turned.low, turned.high);
  // The number that was set wins, and the other offset gives way.
  double& other = turned.field == &Strike::side ? strike.vertical : strike.side;
  const double kept = turned.field == &Strike::side ? strike.side : strike.vertical;
  const double room = std::sqrt(max_tip_offset * max_tip_offset - kept * kept);
  other = std::clamp(other, -room, room);
  Q_EMIT offered(strike);
}

void Dials::enter(int dial, const QString& typed) {
  bool number = false;
  const double value = typed.trimmed().replace(',', '.').replace(u'−', '-').toDouble(&number);
  if (number && std::isfinite(value)) return turn(dial, value);
  refusal_ = QString("%1 needs a number.").arg(all_dials.at(dial).label);
  Q_EMIT shown();
}

void Dials::moveTip(double side, double vertical) {
  const double excess = std::max(1.0, length(Vec2{side, vertical}) / max_tip_offset);
  Strike strike = strike_;
  strike.side = side / excess;
  strike.vertical = vertical / excess;
  Q_EMIT offered(strike);
}

}  // namespace cuelock::editor
