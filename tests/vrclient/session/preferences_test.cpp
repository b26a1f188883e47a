#include "vrclient/session/preferences.hpp"

#include <gmock/gmock.h>

namespace cuelock::test {
namespace {

using namespace vrclient;

using testing::HasSubstr;

TEST(Settings, EachComesBackExactly) {
  Preferences chosen{.name = "Zoë = 1", .welcomed = true, .table_height_cm = 73, .game = "9-ball", .server = "[::1]:9"};
  chosen.cue = {CueMode::real_cue, true, 0.0055,           37.5,
                {.gain = 0.15},    0.9,  {0.01, -0.02, 0}, {{0.1, 0, -1}, {0, 0.6, -0.8}}};
  const LoadedPreferences loaded = read_preferences(preferences_text(chosen));
  EXPECT_THAT(loaded.faults, testing::IsEmpty());
  EXPECT_TRUE(loaded.preferences == chosen);
}

TEST(Settings, ABadValueIsNamedAndCostsNoOther) {
  for (const std::string bad : {"trim = nan", "table_height_cm = 1e308", "gain = -inf", "knee = 4x", "guide = 7",
                                "game = chess", "name = \x01", "mount_axis_z = 0"}) {
    const LoadedPreferences loaded = read_preferences("snap_deg = 45\n" + bad + "\nend\n");
    EXPECT_THAT(loaded.faults, testing::ElementsAre(HasSubstr(bad.substr(0, 4)))) << bad;
    EXPECT_TRUE(loaded.preferences == Preferences{.snap_deg = 45}) << bad;
  }
}

TEST(Settings, AFileThatIsCutAnywhereIsReportedAndGivesNoHalfValue) {
  const std::string whole = preferences_text({.table_height_cm = 105.5});
  for (std::size_t size = 0; size < whole.size(); ++size) {
    const LoadedPreferences loaded = read_preferences(whole.substr(0, size));
    ASSERT_FALSE(loaded.faults.empty()) << size;
    ASSERT_THAT(loaded.preferences.table_height_cm, testing::AnyOf(78, 105.5));
  }
}

}  // namespace
}  // namespace cuelock::test
