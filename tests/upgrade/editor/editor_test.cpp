// This program is linked with the made-up next release.
#include <gmock/gmock.h>

#include "editor/review/records/open_source.hpp"
#include "editor/review/records/verdict_words.hpp"
#include "sim/formats/record_json.hpp"
#include "tests/support/released_club.hpp"

namespace cuelock::test {
namespace {

TEST(NextEditor, OpensEveryReleasedMatchWholeWithoutWritingToTheDatabase) {
  const ScratchFolder folder;
  unpack_released_club(folder);
  const std::string before = contents(folder / "data/cuelock.db");
  const editor::OpenedSource opened = editor::open_source(folder / "data", folder / "homes/desk");
  ASSERT_EQ(opened.first_page.size(), 23U);
  for (const Summary& listed : opened.first_page) {
    const auto match = opened.source->open(listed.id);
    EXPECT_THAT(editor::verdict_words(*match),
                testing::HasSubstr("Checked: signatures. Not checked: physics and rules."));
    EXPECT_TRUE(replay_text(match->replay()) == contents(folder / ("replays/" + std::to_string(listed.id) + ".json")));
    for (std::size_t action = 0; action < match->review().size(); ++action) {
      EXPECT_EQ(match->review().replay_shot(action).fault, "") << "match " << listed.id << ", action " << action;
    }
  }
  EXPECT_TRUE(contents(folder / "data/cuelock.db") == before);
}

TEST(NextEditor, ShowsAReleasedMatchInItsWindow) {
  const ScratchFolder folder;
  unpack_released_club(folder);
  const Finished shown =
      run({"xvfb-run", "-a", "-s", "-screen 0 1280x800x24 -noreset", "env", "ASAN_OPTIONS=detect_leaks=0",
           "XDG_CONFIG_HOME=" + folder / "config", CUELOCK_NEXT_EDITOR, folder / "data", "--match", "2", "--screenshot",
           folder / "editor.png"});
  EXPECT_EQ(shown.status, 0) << shown.err;
  EXPECT_GT(contents(folder / "editor.png").size(), 10'000U);
}

}  // namespace
}  // namespace cuelock::test
