#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include <gmock/gmock.h>

#include "sim/formats/table_file.hpp"
#include "sim/math/elementary.hpp"
#include "tests/soak/trials.hpp"

namespace cuelock {
namespace {

using testing::HasSubstr;

std::string refusal(const std::function<void(TableSpec&)>& change) {
  TableSpec spec = preset_table("pool-9ft").spec();
  change(spec);
  const auto table = Table::build(spec);
  return table ? "accepted" : table.error();
}

Vec2 direction_at(const Piece& piece, Vec2 end) {
  if (piece.hollow()) return unit(perpendicular(end - piece.centre));
  return unit(piece.radius > 0 ? -perpendicular(end - piece.centre) : piece.to - piece.from);
}

/// Each piece starts where the last ends, arcs join smoothly, and the whole turns once anticlockwise.
void expect_closed(std::span<const Piece> chain) {
  double turned = 0;
  const Piece* last = &chain.back();
  for (const Piece& piece : chain) {
    ASSERT_EQ(piece.from, last->to);
    const Vec2 arriving = direction_at(*last, last->to);
    const Vec2 leaving = direction_at(piece, piece.from);
    const double corner = std::atan2(cross(arriving, leaving), dot(arriving, leaving));
    if (piece.radius != 0 || last->radius != 0) {
      ASSERT_NEAR(corner, 0, 1e-6);
    }
    const Vec2 ending = direction_at(piece, piece.to);
    turned += corner + std::atan2(cross(leaving, ending), dot(leaving, ending));
    last = &piece;
  }
  ASSERT_NEAR(turned, 2 * std::numbers::pi, 1e-6);
}

TEST(Table, OverTheWholeRangeOfItsParametersIsClosedOrRefusedWithAReason) {
  const TableSpec preset = preset_table("pool-9ft").spec();
  Random random(1);
  int accepted = 0;
  for (int draw = 0; draw < 4000; ++draw) {
    SCOPED_TRACE(draw);
    const auto table = Table::build(test::draw_table(preset, random));
    if (!table) {
      ASSERT_NE(table.error(), "");
      continue;
    }
    ++accepted;
    ASSERT_NO_FATAL_FAILURE(expect_closed(table->boundary()));
    ASSERT_NO_FATAL_FAILURE(expect_closed(table->frame()));
    const Vec2 ray = heading(random.uniform(0, 360));
    ASSERT_TRUE(std::ranges::any_of(table->boundary(), [&](const Piece& p) {
      return ray_exit(p, box_centre(table->open_bed().box), ray).has_value();
    }));
    for (const Piece& piece : table->boundary()) {
      ASSERT_TRUE(encloses(table->frame(), piece.from));
      ASSERT_FALSE(contains(grown(table->open_bed().box, -1e-12), piece.from));
    }
  }
  EXPECT_GT(accepted, 1000);
  EXPECT_LT(accepted, 3500);
}

TEST(Table, TheMeasuredMouthIsTheSpecifiedOneOnEveryPreset) {
  for (const std::string& name : preset_names()) {
    const Table table = preset_table(name);
    const PocketsSpec& spec = table.spec().pockets;
    EXPECT_EQ(table.pockets().size(), spec.style == PocketStyle::none ? 0 : name == "pool-l-shaped" ? 7 : 6) << name;
    for (const Pocket& pocket : table.pockets()) {
      EXPECT_NEAR(pocket.mouth, (pocket.corner ? spec.corner : spec.side).mouth, 1e-12) << name;
    }
  }
}

TEST(Table, NarrowestIsTheWidestDiscThatReachesTheClothsEdge) {
  for (const std::string& name : preset_names()) {
    const Table table = preset_table(name);
    for (const Pocket& pocket : table.pockets()) {
      std::vector<Piece> jaws;
      std::ranges::copy_if(table.boundary(), std::back_inserter(jaws),
                           [](const Piece& piece) { return piece.kind != PieceKind::pocket_back; });
      double least = 1;
      for (Vec2 centre = pocket.mouth_centre - 0.05 * pocket.axis; signed_distance(pocket.edge, centre) > 0;) {
        least = std::min(least, 2 * length(offset_from(jaws, centre)));
        centre = centre + 1e-4 * pocket.axis;
      }
      EXPECT_NEAR(pocket.narrowest, least, 1e-4) << name;
    }
  }
}

TEST(Table, MitredFacingsNarrowThePocketBeyondItsMouth) {
  const Table table = preset_table("pool-9ft");
  const PocketSpec& spec = table.spec().pockets.corner;
  const double lean = (spec.facing_deg - 135) * std::numbers::pi / 180;
  EXPECT_NEAR(table.pockets()[0].narrowest, spec.mouth * std::cos(lean) - 2 * spec.shelf * std::sin(lean), 1e-9);
}

TEST(Table, PocketsRunAnticlockwiseFromTheHeadCorner) {
  const Table table = preset_table("snooker-12ft");
  const std::vector<double> angles{-135, -90, -45, 45, 90, 135};
  for (std::size_t index = 0; index < angles.size(); ++index) {
    const Pocket& pocket = table.pockets()[index];
    EXPECT_EQ(angle_deg(pocket.axis), angles[index]);
    EXPECT_EQ(pocket.corner, index % 3 != 1);
    EXPECT_GT(dot(pocket.mouth_centre, pocket.axis), 0);
  }
}

TEST(Table, TheClothEndsAShelfBeyondTheMouth) {
  const Table table = preset_table("pool-9ft");
  for (const Pocket& pocket : table.pockets()) {
    const double shelf = (pocket.corner ? table.spec().pockets.corner : table.spec().pockets.side).shelf;
    const auto beyond = [&](double depth) { return pocket.mouth_centre + (shelf + depth) * pocket.axis; };
    EXPECT_NEAR(signed_distance(pocket.edge, beyond(-0.01)), 0.01, 1e-12);
    EXPECT_FALSE(table.over_pocket(beyond(2e-6)));
    EXPECT_TRUE(table.over_pocket(beyond(20e-6)));
  }
}

TEST(Table, ABallTouchesTheNoseWhereItReallyIs) {
  const Table table = preset_table("pool-9ft");
  const double reach = 0.028575 * std::sqrt(1 - 0.27 * 0.27);
  EXPECT_NEAR(table.cushion_gap({1.27 - reach, 0}, BallRole::cue), 0, 1e-12);
  EXPECT_NEAR(table.cushion_gap({0.5, -0.5}, BallRole::cue), 0.135 - reach, 1e-12);
  EXPECT_NEAR(table.cushion_gap({0.5, 0.7}, BallRole::cue), -0.065 - reach, 1e-12);
}

TEST(Table, ThePointsInsideACurvedJawAreNotOnTheBed) {
  const Table table = preset_table("snooker-12ft");
  for (const Piece& piece : table.boundary()) {
    if (piece.kind != PieceKind::jaw) continue;
    const Vec2 spoke = unit(0.5 * (piece.from + piece.to) - piece.centre);
    EXPECT_NEAR(signed_distance(table.boundary(), piece.centre + (piece.radius + 1e-4) * spoke), 1e-4, 1e-12);
    EXPECT_FALSE(encloses(table.boundary(), piece.centre + (piece.radius - 1e-4) * spoke));
  }
}

TEST(Table, SharpPointsNeedNoJawsAndStillClose) {
  TableSpec spec = preset_table("pool-9ft").spec();
  spec.pockets.corner.jaw_radius = spec.pockets.side.jaw_radius = 0;
  const auto table = Table::build(spec);
  ASSERT_TRUE(table);
  EXPECT_EQ(table->boundary().size(), 24);
  expect_closed(table->boundary());
}

TEST(Table, ALengthOfRubberIsOneCushionFromFacingToFacing) {
  const Table table = preset_table("pool-9ft");
  std::vector<PieceKind> kinds;
  for (const Piece& piece : table.cushion(0)) kinds.push_back(piece.kind);
  using enum PieceKind;
  EXPECT_THAT(kinds, testing::ElementsAre(facing, jaw, nose, jaw, facing));
  EXPECT_EQ(table.boundary().back().cushion, 11);
  EXPECT_EQ(preset_table("carom-10ft").boundary().back().cushion, 3);
}

TEST(Table, ThatCannotBePlayedOnIsRefusedWithTheReason) {
  EXPECT_EQ(refusal([](TableSpec&) {}), "accepted");
  EXPECT_THAT(refusal([](TableSpec& s) { s.pockets.corner.mouth = 0.06; }),
              HasSubstr("corner pockets narrow to 50.3 mm"));
  EXPECT_THAT(refusal([](TableSpec& s) { s.pockets.side = {0.05, 90, 0.004, 0}; }), HasSubstr("57.2 mm cannot pass"));
  EXPECT_THAT(refusal([](TableSpec& s) { s.pockets.corner = {0.1, 160, 0.004, 0.1}; }), HasSubstr("meet before"));
  EXPECT_THAT(refusal([](TableSpec& s) { s.pockets.side.facing_deg = 179; }), HasSubstr("do not lead into"));
  EXPECT_THAT(refusal([](TableSpec& s) { s.bed.width = 0.16; }), HasSubstr("jaws of neighbouring pockets overlap"));
  EXPECT_THAT(refusal([](TableSpec& s) { s.bed.width = 0.1; }), HasSubstr("less than two balls across"));
  EXPECT_THAT(refusal([](TableSpec& s) { s.cushion.nose_height = 0.055; }), HasSubstr("wedge under"));
  EXPECT_THAT(refusal([](TableSpec& s) { s.cushion.nose_height = s.rail.height = 0.004; }), HasSubstr("roll over"));
  EXPECT_THAT(refusal([](TableSpec& s) { s.balls.cue_mass = 0; }), HasSubstr("a diameter and a mass"));
  EXPECT_THAT(refusal([](TableSpec& s) {
                s.bed.length = 0.3;
                s.pockets.side = {0.1, 30, 0.001, 0.05};
                s.pockets.corner = {0.1, 100, 0.001, 0.05};
              }),
              HasSubstr("cut into each other"));
}

}  // namespace
}  // namespace cuelock
