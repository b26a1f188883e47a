#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"

namespace cuelock::cli {

/// What every command that changes a tournament takes.
struct ChangeOptions {
  Source server;
  TournamentId tournament = 0;
  std::optional<std::string> reason;
  bool preview = false;
  bool yes = false;

  /// Empty if there is none. Throws InputError if it could not stand in the trail.
  std::string checked_reason() const;
};

/// One command's dealings with the server about one tournament.
class Desk {
 public:
  /// Connects, and reads the tournament.
  explicit Desk(ChangeOptions options);

  const ChangeOptions& options() const { return options_; }
  /// As it was read, or as `carry_out` has left it.
  const Tournament& tournament() const { return tournament_; }
  /// It connects again if a question to the user has left the connection idle.
  netcode::Visit& visit();

  /// Prints the request's preview, if that is all that is wanted. Otherwise it sends the request, after showing the
  /// preview and asking if it disturbs any match, and prints what was done. Returns the exit status.
  int carry_out(msg::Arrange request);

 private:
  int send(msg::Arrange& request);
  void report(const Tournament& before);
  std::string suggestions(const std::vector<std::string>& players);

  ChangeOptions options_;
  std::unique_ptr<ServerVisit> server_;
  std::chrono::steady_clock::time_point last_used_;
  Tournament tournament_;
};

/// The index of the entrant with that name or account's id. Throws InputError unless there is just one.
int entrant_named(const Tournament& tournament, const std::string& text);

/// "\"Red Fox\" or \"Red Foxe\"".
std::string choice_of_names(const std::vector<PlayerTag>& players);

}  // namespace cuelock::cli
