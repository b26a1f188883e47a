#include "sim/formats/setting_keys.hpp"

#include <gmock/gmock.h>

#include "sim/input_error.hpp"

namespace cuelock {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Settings : public testing::Test {
 protected:
  /// The error, or an empty string.
  std::string read_toml(const std::string& text) {
    keys.push_back(whole_key("cue.count", 1, 4, [this](int value) { count = value; }));
    try {
      read_settings(toml_settings(text, "f", {"a test file", "lit = true"}), keys, "f",
                    [](const Setting& setting) { return "no " + setting.key; });
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  }

  bool lit = false;
  double height = 1;
  int count = 0;
  std::string owner = "Red";
  SettingKeys keys{flag_key("lit", lit), number_key({"height", 0.5, 2, "m"}, height)};
};

TEST_F(Settings, TomlValuesAreStoredByTheirKeys) {
  EXPECT_EQ(read_toml("lit = true\nheight = 2\n[cue]\ncount = 3"), "");
  EXPECT_TRUE(lit);
  EXPECT_EQ(height, 2);
  EXPECT_EQ(count, 3);
}

TEST_F(Settings, TheFirstFaultIsNamedWithItsLine) {
  EXPECT_EQ(read_toml("\nlit = 1\nheight = 3"), "f:2: lit: expected true or false, with no quotes");
  EXPECT_EQ(read_toml("height = 3.5"), "f:1: height must be from 0.5 to 2 m, not 3.5");
  EXPECT_EQ(read_toml("cue.count = 2.0"), "f:1: cue.count: expected a whole number from 1 to 4, with no quotes");
  EXPECT_EQ(read_toml("[cue.tip]\nsize = 1"), "f:1: no cue.tip");
  EXPECT_THAT(read_toml("lit"), testing::EndsWith("(a test file is TOML in UTF-8, with lines such as lit = true)"));
}

TEST_F(Settings, APlainFileReadsBackAsItWasWritten) {
  keys.push_back(plain_text_key("owner", owner, [](const std::string&) { return SettingFault(); }));
  const std::string text = "lit = true\nheight = 0.75\nowner = \"A\" = B\n";
  EXPECT_THAT(read_valid_settings(plain_settings(text), keys), IsEmpty());
  EXPECT_EQ(owner, "\"A\" = B");
  EXPECT_EQ(plain_settings_text(keys), text);
}

TEST_F(Settings, APlainFileSkipsBadUnknownAndUnfinishedLinesAndTakesTheLastOfAKey) {
  EXPECT_THAT(read_valid_settings(plain_settings("lit = 7\nheight = 9\nheight = 1.5\nother = 1\nheight = 0.7"), keys),
              ElementsAre("lit: expected true or false"));
  EXPECT_FALSE(lit);
  EXPECT_EQ(height, 1.5);
}

}  // namespace
}  // namespace cuelock
