#include <gmock/gmock.h>

#include "loadtest/measurement.hpp"
#include "loadtest/message_scan.hpp"
#include "loadtest/pose_schedule.hpp"

namespace cuelock::loadtest {
namespace {

using namespace std::chrono_literals;

TEST(Measurement, APercentileIsTheLeastLatencyThatCoversItsShare) {
  Measurement measured{.latencies_ms = {4, 1, 3, 2}};
  EXPECT_EQ(measured.percentile_ms(0.5), 2);
  EXPECT_EQ(measured.percentile_ms(0.99), 4);
  EXPECT_EQ(Measurement().percentile_ms(0.5), 0);
}

TEST(MessageScan, FindsAValueButNotOneQuotedInAString) {
  const std::string_view text = R"({"reason":"\"seq\":1","seq":23,"hash":"ab"})";
  EXPECT_EQ(number_after(text, R"("seq":)"), 23);
  EXPECT_EQ(value_after(text, R"("hash":")"), "ab");
  EXPECT_EQ(number_after(text, R"("length":)"), -1);
}

TEST(PoseSchedule, PlayersTakeTurnsButForOneWhoWasRefused) {
  const Clock::time_point start{1h};
  PoseSchedule poses(2);
  poses.start(start);
  EXPECT_EQ(poses.take_turn(start), 0U);
  EXPECT_EQ(poses.take_turn(start + 24ms), std::nullopt);
  EXPECT_EQ(poses.take_turn(start + 25ms), 1U);
  poses.back_off(0, start);
  EXPECT_EQ(poses.take_turn(start + 75ms), 1U);
}

}  // namespace
}  // namespace cuelock::loadtest
