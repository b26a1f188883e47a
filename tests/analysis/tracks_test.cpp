#include "analysis/fit/tracks.hpp"

#include <gtest/gtest.h>

#include "sim/input_error.hpp"

namespace cuelock {
namespace {

using namespace analysis;

const std::string heading = "shot,ball,t,x,y\n";
const std::string plain = heading + "1,cue,0,0.5,-0.25\n1,cue,0.5,1.125,0\n1,red,0,0,0.25\n";

std::string utf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

std::string error_of(const std::string& text) {
  try {
    read_tracks(text, "t.csv");
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

TEST(Tracks, ReadTheSameHoweverTheyWereSaved) {
  const std::vector<TrackedShot> expected{
      {"1", {{"cue", {{0, {0.5, -0.25}}, {0.5, {1.125, 0}}}}, {"red", {{0, {0, 0.25}}}}}}};
  const std::string tabbed =
      "Caf\xE9 night\r\ry\tx\tnote\tTime (s)\tball\tshot\r0.25\t0\t\t0\tred\t1\r0\t1.125\t\"a\rb\"\t.5\tcue\t1\r"
      "\xA0-0.25\t+5E-1\t\t0\tcue\t1\r";
  const std::string quoted = heading + R"("1","cue","0","0,5","−0,25")" + "\n" + heading + R"(1,cue,"0,5","1,125",0)" +
                             "\n1,cue,1,,\n" + R"(1, red ,0,0,"0,25",,)";
  for (const std::string& text : std::vector<std::string>{
           plain,
           utf16(plain),
           "\xEF\xBB\xBFsep=;\r\nShot;Ball;T;X;Y\r\n1;CUE;0;0,5;-0,25\r\n1;Cue;0,5;1,125;0\r\n;;;;\r\n1;Red;0;0;0,25",
           tabbed,
           quoted,
           "shot_id;ball;t [ms];x_mm;y (cm);x error\n1;cue;0;500;-25.0\n1;cue;500;1,125;0\n1;red;0;0;25\n1;red;0;0;25",
       }) {
    EXPECT_TRUE(read_tracks(text, "t.csv") == expected) << text;
  }
}

TEST(Tracks, RefusalsNameTheLineAndTheCause) {
  for (const auto& [text, start] : std::vector<std::pair<std::string, std::string>>{
           {"", "t.csv: no row names the columns"},
           {std::string("PK\3\4\0\0", 6), "t.csv: not a text file"},
           {std::string(max_tracks_bytes + 1, '\n'), "t.csv: a file of tracks may be at most 32 MB"},
           {heading, "t.csv:1: there are no positions"},
           {"\nshot,ball,t,x,y (yd)\n", "t.csv:2: there is no column y"},
           {"shot,ball,t,time,x,y\n", "t.csv:1: more than one column could be t"},
           {"shot;ball;t;x;y\r\n1;cue;0;1,234;0\r\n", "t.csv:2: \"1,234\" is ambiguous"},
           {plain + "1,red,1,\"0,5\",0", "t.csv:5: x \"0,5\" is not a number with a decimal point"},
           {heading + "1,cue,0,0,5,0,25", "t.csv:2: more cells than the heading"},
           {heading + "1,cue,0,705,177", "t.csv:2: x \"705\" is too large"},
           {heading + "1,cue,inf,0,0", "t.csv:2: t \"inf\" is not a number"},
           {heading + ",cue,0,0,0", "t.csv:2: shot: it is blank"},
           {plain + "1,\"red,1,0,0\n1,red,2,0,0\n", "t.csv:5: a quote is never closed"},
           {heading + "1,white,0,0,0", "t.csv: shot \"1\" needs its struck ball to be named cue"},
           {plain + "1,red,0,1,0", R"(t.csv: shot "1" has ball "red" in two places at 0 s)"},
       }) {
    EXPECT_EQ(error_of(text).substr(0, start.size()), start);
  }
}

}  // namespace
}  // namespace cuelock
