#include <gmock/gmock.h>

#include "sim/formats/json_limits.hpp"
#include "tests/support/data_files.hpp"
#include "tests/support/process.hpp"

namespace cuelock::test {
namespace {

using testing::HasSubstr;
using testing::Not;

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define CUELOCK_SANITIZED
#endif
#endif

/// The sanitizers reserve terabytes of addresses.
#ifdef CUELOCK_SANITIZED
constexpr const char* address_cap = "--as=unlimited";
#else
constexpr const char* address_cap = "--as=1073741824";
#endif

std::string repeated(const std::string& piece, std::size_t times) {
  std::string text;
  text.reserve(piece.size() * times);
  while (times-- > 0) text += piece;
  return text;
}

class HostileFile : public testing::Test {
 protected:
  void expect_refused(const std::string& replay, const std::string& cause) const {
    write(folder / "big.json", replay);
    const Finished verify = run({"prlimit", address_cap, program("cuelock"), "verify", folder / "big.json"});
    EXPECT_EQ(verify.status, 2) << verify.err;
    EXPECT_THAT(verify.err, testing::AllOf(HasSubstr("big.json:1: "), HasSubstr(cause)));
  }

  static void expect_spelt_out(const std::vector<std::string>& command, const std::string& spelling) {
    const Finished finished = run(command);
    const std::string shown = finished.out + finished.err;
    EXPECT_THAT(shown, HasSubstr(spelling));
    for (const char* raw : {"\x1b", "\x9b", "\xe2\x80\x8f"}) EXPECT_THAT(shown, Not(HasSubstr(raw)));
  }

  ScratchFolder folder;
};

TEST_F(HostileFile, AReplayThatWouldFillTheMemoryIsRefusedByName) {
  constexpr std::size_t bytes = std::size_t{63} << 20U;
  expect_refused(R"({"actions":[)" + repeated("{},", bytes / 3) + "{}]}", "more than 3000000 JSON values");
  expect_refused("[" + std::string(bytes, '\n') + "x", "more than 1000000 line breaks");
  std::string keys = "{";
  for (std::size_t key = 0; key <= max_json_keys; ++key) keys.append("\"").append(std::to_string(key)).append("\":0,");
  expect_refused(keys + R"("last":0})", "more than 10000 keys");
}

TEST_F(HostileFile, NothingInATableFileCanCommandTheTerminal) {
  const std::string file = folder / "table.toml";
  for (const char* line : {R"(base = "\u001b[2J")", R"("\u001b[2J" = 1)", R"("\u001b[2J" = true)",
                           R"(name = "\u001b[2J")", R"(balls.diameter = "\u001b[2J")"}) {
    write(file, line);
    expect_spelt_out({"cuelock", "table", "check", file}, R"(\u001b[2)");
    expect_spelt_out({"cuelock-server", "--check", "--data", folder / "data", "--table", file}, R"(\u001b[2)");
  }
  write(file, "base = \"pool-9ft\"\nname = \"a\\u200fb\"");
  expect_spelt_out({"cuelock", "table", "show", file}, R"(name = "a\u200fb")");
}

TEST_F(HostileFile, NorCanAFilesNameABallsNameOrASetting) {
  const std::string file = folder / "\x1b[2J\x9b";
  write(file, R"(base = "pool-9ft")");
  expect_spelt_out({"cuelock", "table", "check", file}, R"(\u001b[2J\x9b is valid)");
  expect_spelt_out({"cuelock", "verify", file}, R"(\u001b[2J\x9b:1:)");

  write(folder / "layout", R"({"balls":{"cue":[0,0],"\u009b2J":[0.5,0]},"shot":{"direction_deg":0,"speed":1}})");
  expect_spelt_out({"cuelock", "simulate", folder / "layout"}, R"("\u009b2J")");
  write(folder / "server.toml", R"("\u001b[2J" = 1)");
  expect_spelt_out({"cuelock-server", "--check", "--config", folder / "server.toml"}, R"(\u001b[2J)");
}

}  // namespace
}  // namespace cuelock::test
