#include "footage/clip/clip.hpp"

#include <csignal>

#include <gmock/gmock.h>

#include "footage/clip/caption.hpp"
#include "sim/input_error.hpp"
#include "tests/footage/golden_shots.hpp"
#include "tests/support/process.hpp"

namespace cuelock::test {
namespace {

using namespace footage;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Clips : public testing::Test {
 protected:
  std::vector<std::string> command(std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {program("cuelock"), "clip", replay_file, "--height", "360"});
    return flags;
  }
  /// With a script of that text in place of ffmpeg, or with no ffmpeg at all.
  std::vector<std::string> with_encoder(const std::string& script) const {
    if (!script.empty()) {
      write(programs / "ffmpeg", "#!/bin/sh\n" + script);
      permissions(programs.path() / "ffmpeg", std::filesystem::perms::owner_all);
    }
    std::vector<std::string> words = command({"--shot", "2", "--output", file, "--replace"});
    words.insert(words.begin(), {"env", "PATH=" + programs.path().string()});
    return words;
  }
  std::vector<std::string> files() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) names.push_back(entry.path());
    return names;
  }
  static void expect_refusal(const std::vector<std::string>& words, int status, const std::string& cause) {
    const Finished finished = run(words);
    EXPECT_EQ(finished.status, status);
    EXPECT_THAT(finished.err, HasSubstr(cause));
  }
  static std::string caption_of(Replay replay, std::size_t action) {
    const CheckedMatch match(std::move(replay), std::nullopt);
    return caption_script(match, action, match.review().replay_shot(action), 1, 5);
  }

  ScratchFolder folder;
  ScratchFolder programs;
  const std::string file = folder / "-a 'shot':1.mp4";
  const std::string replay_file = data_file("matches/9-ball-experts.json");
};

TEST_F(Clips, AClipIsAnMp4ThatDecodesToItsEndAndShowsTheTableAndItsCaption) {
  write(file, "older");
  expect_refusal(command({"--shot", "2", "--output", file}), 2, "--replace");
  EXPECT_EQ(contents(file), "older");
  const Finished made = run(command({"--shot", "2", "--output", file, "--replace", "--view", "overhead"}));
  ASSERT_EQ(made.status, 0) << made.err;
  EXPECT_THAT(files(), ElementsAre(file));

  const Finished probe = run(
      {"ffprobe", "-v", "error", "-of", "csv=p=0", "-show_entries", "stream=codec_name,width,height,pix_fmt", file});
  EXPECT_EQ(probe.out, "h264,640,360,yuv420p\naac\n");
  const std::string bytes = contents(file);
  EXPECT_LT(bytes.find("moov"), bytes.find("mdat"));

  constexpr std::size_t row = 640;
  constexpr std::size_t frame = 360 * row;
  const Finished decoded =
      run({"ffmpeg", "-v", "error", "-i", file, "-r", "1", "-f", "rawvideo", "-pix_fmt", "gray", "-"});
  EXPECT_EQ(decoded.err, "");
  ASSERT_GE(decoded.out.size(), 6 * frame);
  const auto bright = [&](std::size_t start, std::size_t top, std::size_t rows) {
    return std::ranges::count_if(decoded.out.substr(start + top * row, rows * row),
                                 [](char level) { return static_cast<unsigned char>(level) > 70; });
  };
  const std::size_t last = decoded.out.size() - frame;
  EXPECT_GT(bright(0, 0, 36), 300) << "the players and the score";
  EXPECT_GT(bright(0, 100, 100), 30'000) << "the cloth";
  EXPECT_GT(bright(last, 316, 30), bright(0, 316, 30) + 100) << "the ruling is longer than the stroke";
}

TEST_F(Clips, BadRequestsNameTheirCauseAndLeaveNothing) {
  expect_refusal(command({"--shot", "0", "--output", file}), 2, "action 0 is not a shot. The next shot is action 2");
  expect_refusal(command({"--shot", "9999", "--output", file}), 2, "there is no action 9999");
  expect_refusal(command({"--shot", "2", "--match", "77", "--output", file}), 2, "not of match 77");
  expect_refusal(command({"--shot", "2", "--output", folder / "shot.gif"}), 2, "must end in .mp4");
  expect_refusal(command({"--shot", "2", "--output", folder / "no/shot.mp4"}), 2, "no/shot.mp4: cannot write it");
  expect_refusal(command({"--shot", "2", "--slow", "0"}), 2, "--slow");
  expect_refusal(with_encoder(""), 1, "apt install ffmpeg");
  EXPECT_THAT(files(), IsEmpty());
}

TEST_F(Clips, AnEncoderThatFailsOrIsInterruptedLeavesTheOlderFile) {
  write(file, "older");
  expect_refusal(with_encoder("echo half >clip.mp4; echo 'Unknown encoder' >&2; exit 1"), 1,
                 "ffmpeg could not make the clip: Unknown encoder");
  Process stuck(with_encoder("echo half >clip.mp4; kill -TERM $PPID; exec /bin/sleep 600"));
  const Finished stopped = stuck.wait();
  EXPECT_EQ(stopped.status, 128 + SIGTERM);
  EXPECT_THAT(stopped.err, HasSubstr("No clip was saved"));
  EXPECT_THAT(files(), ElementsAre(file));
  EXPECT_EQ(contents(file), "older");
}

TEST_F(Clips, AFileThatAppearsMeanwhileIsNotReplaced) {
  const CheckedMatch match(golden_replay("9-ball-experts"), std::nullopt);
  const os::Job job{.progress = [&](double /*share*/) { write(file, "newer"); }};
  EXPECT_THROW(save_clip(match, 2, {.height = 90}, file, IfItExists::refuse, job), InputError);
  EXPECT_EQ(contents(file), "newer");
  EXPECT_THAT(files(), ElementsAre(file));
}

TEST_F(Clips, ANameCannotCommandTheCaption) {
  Replay replay = golden_replay("9-ball-experts");
  replay.names = {R"({\fs900}Red\N)", "Blue\nDialogue: 0"};
  const std::string script = caption_of(replay, 2);
  EXPECT_THAT(script, HasSubstr("\\{\\\u2060fs900\\}Red\\\u2060N"));
  EXPECT_THAT(script, Not(HasSubstr("\\fs900")));
  EXPECT_THAT(script, HasSubstr("Blue Dialogue: 0"));
}

TEST_F(Clips, TheCaptionOfAnAlteredRecordSaysSo) {
  Replay replay = golden_replay("9-ball-experts");
  EXPECT_THAT(caption_of(replay, 2), Not(HasSubstr("failed verification")));
  replay.actions.pop_back();
  EXPECT_THAT(caption_of(replay, 2), HasSubstr("This record failed verification"));
}

}  // namespace
}  // namespace cuelock::test
