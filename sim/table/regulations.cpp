#include "sim/table/regulations.hpp"

#include <algorithm>
#include <utility>

namespace cuelock {
namespace {

/// In millimetres, grams or degrees.
struct Range {
  double low = 0;
  double high = 0;
};

constexpr Range about(double figure, double tolerance) {
  return {figure - tolerance, figure + tolerance};
}

struct BedSize {
  Range length;
  Range width;
};

struct PocketLimits {
  std::optional<Range> mouth;
  std::optional<Range> narrowest;
  std::optional<Range> facing;
  std::optional<Range> shelf;
};

struct Limits {
  Regulation regulation;
  std::vector<BedSize> beds;
  Range diameter;
  Range mass;
  std::optional<Range> cue_diameter;  ///< Where the cue ball differs from the rest.
  std::optional<Range> cue_mass;
  std::optional<Range> nose;
  double pockets = 6;
  double holes = 0;
  double skittles = 0;
  PocketLimits corner;
  PocketLimits side;
};

// docs/reference/tables.md says which of these ranges are published and which are a tolerance of ours about one figure.
std::vector<Limits> all_limits() {
  return {
      {.regulation = {"pool", "WPA pool", {"8-ball", "9-ball", "10-ball", "straight-pool"}},
       .beds = {{about(2540, 3.2), about(1270, 3.2)}, {about(2337, 3.2), about(1168, 3.2)}},
       .diameter = about(57.15, 0.13),
       .mass = about(170, 5),
       .corner = {.mouth = Range{114.3, 117.5}, .facing = about(142, 1), .shelf = Range{25, 57}},
       .side = {.mouth = Range{127, 130.2}, .facing = about(104, 1), .shelf = Range{0, 9.5}}},
      {.regulation = {"snooker", "Snooker and English billiards", {"six-red", "english-billiards"}},
       .beds = {{about(3569, 13), about(1778, 13)}},
       .diameter = about(52.5, 0.13),
       .mass = about(142, 5),
       .corner = {.narrowest = Range{84, 87}},
       .side = {.narrowest = Range{91, 94}}},
      {.regulation = {"carom", "Carom", {"three-cushion"}},
       .beds = {{about(2840, 5), about(1420, 5)}},
       .diameter = about(61.5, 0.5),
       .mass = about(210, 5),
       .nose = about(37, 1),
       .pockets = 0},
      {.regulation = {"english-pool", "English pool", {"blackball"}},
       .beds = {{about(1829, 13), about(914, 13)}},
       .diameter = about(50.8, 0.13),
       .mass = about(116, 5),
       .cue_diameter = about(47.6, 0.13),
       .cue_mass = about(94, 5),
       .corner = {.narrowest = Range{81, 89}},
       .side = {.narrowest = Range{81, 89}}},
      {.regulation = {"chinese-8-ball", "Chinese 8-ball"},
       .beds = {{about(2540, 13), about(1260, 13)}},
       .diameter = about(57.15, 0.13),
       .mass = about(170, 5),
       .corner = {.narrowest = about(85, 1.5)},
       .side = {.narrowest = about(85, 1.5)}},
      {.regulation = {"pyramid", "Russian pyramid"},
       .beds = {{about(3550, 13), about(1775, 13)}},
       .diameter = about(68, 0.5),
       .mass = about(280, 5),
       .corner = {.mouth = about(73, 1.5)},
       .side = {.mouth = about(82.5, 1.5)}},
      {.regulation = {"bar-billiards", "Bar billiards"},
       .beds = {{about(1420, 20), about(790, 20)}},
       .diameter = about(47.6, 0.13),
       .mass = about(94, 5),
       .pockets = 0,
       .holes = 9,
       .skittles = 3},
  };
}

using Rows = std::vector<RegulationRow>;

void add(Rows& rows, RegulationRow row, const std::optional<Range>& range) {
  if (!range) return;
  // A built size is exact to far better than this.
  constexpr double slack = 1e-9;
  const double scale = row.quantity == Quantity::length || row.quantity == Quantity::mass ? 1000 : 1;
  row.low = range->low / scale;
  row.high = range->high / scale;
  row.passes = row.value >= row.low - slack && row.value <= row.high + slack;
  rows.push_back(std::move(row));
}

RegulationRow size(std::string what, std::string_view key, double value, std::optional<Vec2> place = std::nullopt) {
  return {.what = std::move(what), .key = key, .value = value, .place = place};
}

/// A table's pockets of one kind are all alike, so the first stands for them.
void add_pockets(Rows& rows, const Table& table, bool corner, const PocketLimits& limits) {
  const std::span<const Pocket> pockets = table.pockets();
  const auto pocket = std::ranges::find(pockets, corner, &Pocket::corner);
  if (pocket == pockets.end()) return;
  const std::string kind = corner ? "Corner " : "Side ";
  const std::string_view mouth = corner ? "pockets.corner_mouth" : "pockets.side_mouth";
  add(rows, size(kind + "mouth", mouth, pocket->mouth, pocket->mouth_centre), limits.mouth);
  add(rows, size(kind + "narrowest gap", mouth, pocket->narrowest, pocket->throat), limits.narrowest);
  add(rows,
      {.what = kind + "facing angle",
       .key = corner ? "pockets.corner_facing_deg" : "pockets.side_facing_deg",
       .quantity = Quantity::angle,
       .value = pocket->facing_deg,
       .place = pocket->mouth_centre + pocket->mouth / 2 * perpendicular(pocket->axis)},
      limits.facing);
  add(rows,
      size(kind + "shelf", corner ? "pockets.corner_shelf" : "pockets.side_shelf", pocket->shelf,
           pocket->mouth_centre + pocket->shelf * pocket->axis),
      limits.shelf);
}

Rows measure(const Table& table, const Limits& limits) {
  const TableSpec& spec = table.spec();
  const Box box = bed_box(spec.bed);
  const Vec2 bed = box_size(box);
  const BedSize& nearest = *std::ranges::min_element(
      limits.beds, {}, [&](const BedSize& one) { return std::abs(one.length.low - 1000 * bed.x); });
  const auto corners = static_cast<double>(bed_corners(spec.bed).size());
  const auto pockets = static_cast<double>(table.pockets().size());
  const bool circular = spec.bed.shape == BedShape::polygon || spec.bed.shape == BedShape::round;
  const Vec2 foot{box.high.x, box_centre(layout_box(spec.bed)).y};
  Rows rows;
  add(rows, {"Corners of the bed", "bed.shape", Quantity::count, corners}, about(4, 0));
  add(rows, size("Bed length", circular ? "bed.diameter" : "bed.length", bed.x, foot), nearest.length);
  add(rows, size("Bed width", circular ? "bed.diameter" : "bed.width", bed.y, Vec2{foot.x / 2, box.low.y}),
      nearest.width);
  add(rows, size("Ball diameter", "balls.diameter", spec.balls.diameter), limits.diameter);
  add(rows, {"Ball mass", "balls.mass", Quantity::mass, spec.balls.mass}, limits.mass);
  add(rows, size("Cue ball diameter", "balls.cue_diameter", spec.balls.cue_diameter),
      limits.cue_diameter.value_or(limits.diameter));
  add(rows, {"Cue ball mass", "balls.cue_mass", Quantity::mass, spec.balls.cue_mass},
      limits.cue_mass.value_or(limits.mass));
  add(rows, size("Nose height", "cushion.nose_height", spec.cushion.nose_height, foot), limits.nose);
  add(rows, {"Pockets", "pockets.style", Quantity::count, pockets}, about(limits.pockets, 0));
  if (limits.holes > 0 || table.has_fixtures()) {
    const auto holes = static_cast<double>(table.holes().size());
    const auto skittles = static_cast<double>(table.skittles().size());
    add(rows, {"Holes", "holes.count", Quantity::count, holes}, about(limits.holes, 0));
    add(rows, {"Skittles", "skittles.count", Quantity::count, skittles}, about(limits.skittles, 0));
  }
  add_pockets(rows, table, true, limits.corner);
  add_pockets(rows, table, false, limits.side);
  return rows;
}

}  // namespace

std::vector<Regulation> regulations() {
  std::vector<Regulation> all;
  for (Limits& limits : all_limits()) all.push_back(std::move(limits.regulation));
  return all;
}

Result<std::vector<RegulationRow>, std::string> check_regulation(const Table& table, std::string_view game) {
  std::string known;
  for (const Limits& limits : all_limits()) {
    const Regulation& regulation = limits.regulation;
    if (regulation.name == game || std::ranges::count(regulation.games, game) > 0) return measure(table, limits);
    known.append(known.empty() ? "" : ", ").append(regulation.name);
    for (const std::string_view other : regulation.games) known.append(", ").append(other);
  }
  return "there is no regulation for \"" + std::string(game) + "\"; choose from " + known;
}

}  // namespace cuelock
