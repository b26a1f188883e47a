#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "analysis/charts/chart_svg.hpp"

namespace cuelock::test {
namespace {

using analysis::chart_svg;
using testing::HasSubstr;

TEST(Chart, ALineBetweenTheEndsOfTheAxesRunsFromTheFirstGridLinesToTheLast) {
  const std::string svg = chart_svg({"", {"", 10, 20, 5}, {"", 0.5, 1, 0.1}, {{.points = {{10, 0.5}, {20, 1}}}}});
  EXPECT_THAT(svg, HasSubstr("points='64.0,320.0 620.0,40.0 '"));
  for (const char* grid : {"M64.0 40v", "M620.0 40v", "M64 320.0h", "M64 40.0h"}) EXPECT_THAT(svg, HasSubstr(grid));
}

TEST(Chart, MarkupInALabelIsShownAsText) {
  EXPECT_THAT(chart_svg({.title = "<b> & co"}), HasSubstr(">&lt;b> &amp; co<"));
}

}  // namespace
}  // namespace cuelock::test
