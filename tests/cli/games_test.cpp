#include <gmock/gmock.h>

#include "sim/rules/game.hpp"
#include "tests/support/process.hpp"

namespace cuelock::test {
namespace {

TEST(GamesCommand, ListsEveryGameWithItsTableAndTitle) {
  const std::vector<std::string> listed = lines(run({"cuelock", "games"}).out);
  EXPECT_EQ(listed.size(), games().size());
  EXPECT_THAT(listed, testing::Contains(testing::MatchesRegex("six-red +snooker-12ft +Six-red snooker")));
}

}  // namespace
}  // namespace cuelock::test
