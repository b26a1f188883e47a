#pragma once

#include <csignal>

#include "tests/puzzles/sample_puzzles.hpp"
#include "tests/vrclient/support/friendly_match.hpp"
#include "vrclient/session/wall_clock.hpp"

namespace cuelock::test {

/// A real server whose puzzles are all the sample: today's, tomorrow's in case midnight passes, and an open one.
class PuzzleServer : public FriendlyMatch {
 protected:
  void SetUp() override {
    open_club();
    stop(SIGTERM);
    {
      auto stored =
          database::Database::open_to_write(database, database::Database::open_to_read(database).server_key());
      const std::int64_t today = unix_now_ms() / vrclient::day_ms;
      store_sample(stored, 1, today);
      store_sample(stored, 2, today + 1);
      store_sample(stored, 3, std::nullopt, database::PuzzleState::open);
    }
    FriendlyMatch::SetUp();
  }
};

}  // namespace cuelock::test
