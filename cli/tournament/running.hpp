#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/tournament/desk.hpp"

// The commands that run a tournament, and put it right.
namespace cuelock::cli {

struct RunningOptions {
  ChangeOptions change;
  Arrangement what = Arrangement::start;
  std::vector<std::string> players;
  std::optional<int> fixture;
  std::optional<std::string> score;  ///< "3-1" or "walkover".
  std::optional<std::string> round;
  std::optional<std::string> text;  ///< Of an announcement or a message.
  std::optional<std::string> at;    ///< A time, or "now".
  std::optional<std::string> zone;
  bool accept = false;
  std::optional<int> step;
};

/// For any arrangement whose arguments go to the server as they are.
int run_tournament_arrange(const RunningOptions& options);
int run_tournament_schedule(const RunningOptions& options);
int run_tournament_undo(const RunningOptions& options);

}  // namespace cuelock::cli
