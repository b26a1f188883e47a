#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"

// The commands that change nothing. Each reads a server or its database.
namespace cuelock::cli {

struct ReadingOptions {
  Source source;
  TournamentId tournament = 0;
  bool json = false;
  bool csv = false;
  std::optional<std::string> output;  ///< A file, in place of standard output.
  std::optional<std::string> player;  ///< Whose calendar it is.
  std::string folder;
};

int run_tournament_list(const ReadingOptions& options);
int run_tournament_show(const ReadingOptions& options);
int run_tournament_trail(const ReadingOptions& options);
int run_tournament_print(const ReadingOptions& options);
int run_tournament_calendar(const ReadingOptions& options);
int run_tournament_export(const ReadingOptions& options);

}  // namespace cuelock::cli
