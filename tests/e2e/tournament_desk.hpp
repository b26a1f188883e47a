#pragma once

#include <thread>

#include "database/tournaments.hpp"
#include "tests/e2e/live_server.hpp"

namespace cuelock::test {

/// A server, with an organiser at the command line who is a referee too.
class TournamentDesk : public LiveServer {
 protected:
  const std::string desk = folder / "desk";

  Finished admin(std::vector<std::string> words) const {
    words.insert(words.begin(), {"cuelock", "admin", data});
    return run(words);
  }
  std::string organise(const std::string& verb, std::vector<std::string> words) const {
    words.insert(words.begin(), {"cuelock", "tournament", verb, url, "--home", desk});
    const Finished finished = run(words);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }
  void appoint() const {
    const std::string key = lines(run({"cuelock", "key", "--home", desk}).out).at(0);
    ASSERT_EQ(admin({"grant", key}).status, 0);
    ASSERT_EQ(admin({"grant", key, "organiser"}).status, 0);
  }

  Tournament await(const std::function<bool(const Tournament&)>& reached) const {
    for (int tries = 0; tries < 8000; ++tries) {
      auto reader = database::Database::open_to_read(database);
      if (const Tournament now = read_tournament(reader, 1).value(); reached(now)) return now;
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    throw std::runtime_error("the tournament is stuck:\n" + organise("show", {"1"}));
  }
};

inline std::ptrdiff_t count(const Tournament& tournament, FixtureState state) {
  return std::ranges::count(tournament.fixtures, state, &Fixture::state);
}

}  // namespace cuelock::test
