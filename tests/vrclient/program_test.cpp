#include <gmock/gmock.h>

#include "tests/support/data_files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cuelock::test {
namespace {

using testing::HasSubstr;

TEST(Program, HelpNeedsNoDisplayAndBadInputIsExplained) {
  const ScratchFolder folder;
  write(folder / "file", "");
  const auto client = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"env", "-u", "DISPLAY", program("cuelock-client"), "--home", folder / "home"});
    return run(words);
  };
  EXPECT_THAT(client({"--help"}).out, HasSubstr("--desktop"));
  EXPECT_THAT(client({"--version"}).out, testing::StartsWith("cuelock-client 0."));
  const std::vector<std::pair<std::vector<std::string>, std::string>> bad{
      {{"--fast"}, "fast"},
      {{"--table", "round"}, "round"},
      {{"localhost:99999"}, "99999"},
      {{"a", "b"}, "at most"},
      {{"https://localhost:1/join/x"}, "not a sign-up link"},
      {{"https://localhost:1/join/1-ab"}, "display"},
      {{"--home", folder / "file"}, "file"},
      {{"--desktop"}, "display"}};
  for (const auto& [words, cause] : bad) {
    const Finished finished = client(words);
    EXPECT_EQ(finished.status, 2) << cause;
    EXPECT_THAT(finished.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace cuelock::test
