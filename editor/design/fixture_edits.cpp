#include "editor/design/fixture_edits.hpp"

#include <algorithm>
#include <cmath>

#include "sim/math/elementary.hpp"
#include "sim/table/fixture_keys.hpp"
#include "sim/table/fixtures.hpp"

namespace cuelock::editor {
namespace {

template <class Fixtures>
std::optional<TableSpec> with_one_more(TableSpec spec, Fixtures TableSpec::* kind) {
  Fixtures& all = spec.*kind;
  if (!takes_fixtures(spec) || all.count == std::ssize(all.each)) return std::nullopt;
  auto& added = all.each[all.count++];
  // Its usual place in bar billiards is tried first, and then a spiral out from the centre.
  for (int step = 0; step < 2000; ++step) {
    if (!fixture_fault(spec)) return spec;
    const Vec2 place = 0.02 * std::sqrt(step) * heading(137.5 * step);
    added.x = std::round(1000 * place.x) / 1000;
    added.y = std::round(1000 * place.y) / 1000;
  }
  return std::nullopt;
}

template <class Fixtures, class Keys>
void remove_from(Fixtures& all, const Fixtures& usual, const Keys& keys, std::string_view x_key) {
  const std::ptrdiff_t index = std::ranges::find(keys, x_key, &FixtureKeys::x) - keys.begin();
  if (index >= all.count) return;
  std::shift_left(all.each.begin() + index, all.each.begin() + all.count, 1);
  --all.count;
  all.each[all.count] = usual.each[all.count];
}

}  // namespace

std::optional<TableSpec> with_hole(const TableSpec& spec) {
  return with_one_more(spec, &TableSpec::holes);
}

std::optional<TableSpec> with_skittle(const TableSpec& spec) {
  return with_one_more(spec, &TableSpec::skittles);
}

TableSpec without_fixture(TableSpec spec, std::string_view x_key) {
  remove_from(spec.holes, usual_holes(), hole_keys, x_key);
  remove_from(spec.skittles, usual_skittles(), skittle_keys, x_key);
  return spec;
}

}  // namespace cuelock::editor
