#pragma once

#include <optional>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "database/migrations/migrations.hpp"
#include "tests/support/released_club.hpp"

namespace cuelock::test {

/// This build, or the made-up one of next_release/.
enum class Build { today, next };

inline void PrintTo(Build build, std::ostream* out) {
  *out << (build == Build::today ? "today" : "next");
}

inline std::string program_of(Build build, const std::string& name) {
  return build == Build::today ? program(name) : CUELOCK_NEXT_PROGRAMS "/next-" + name;
}

/// Through the sqlite3 program, as an operator would.
inline std::string query(const std::string& file, const std::string& sql) {
  const Finished sqlite = run({"sqlite3", "-readonly", "-cmd", ".timeout 10000", file}, sql);
  EXPECT_EQ(sqlite.status, 0) << sqlite.err;
  return sqlite.out;
}

/// The released club's folder, and the programs of one build.
class ReleasedClub : public testing::TestWithParam<Build> {
 protected:
  ReleasedClub() { unpack_released_club(folder); }

  ScratchFolder folder;
  const std::string data = folder / "data";
  const std::string file = data + "/cuelock.db";
  std::string url = "wss://127.0.0.1:0";
  std::optional<Process> server;

  static bool next() { return GetParam() == Build::next; }
  static std::string schema() { return std::to_string(database::schema_version() + (next() ? 1 : 0)); }

  static std::vector<std::string> command(std::vector<std::string> words) {
    words.insert(words.begin(), program_of(GetParam(), "cuelock"));
    return words;
  }

  static Finished cuelock(std::vector<std::string> words) { return run(command(std::move(words))); }

  std::vector<std::string> server_command() const {
    return {program_of(GetParam(), "cuelock-server"), "--data", data, "--listen", url.substr(6), "--race-to", "1"};
  }

  /// A second start uses the port of the first.
  void start() { url = server.emplace(server_command()).await_lines(1).front().substr(13); }
};

}  // namespace cuelock::test
