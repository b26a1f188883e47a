// Each command is a plain options struct and a function in cli/, and its flags and help are in cli/syntax/. Those are
// headers that only this file includes, because CLI11 is too slow to compile twice.
#include <exception>
#include <iostream>
#include <stdexcept>

#include <CLI/CLI.hpp>

#include "cli/syntax/admin_commands.hpp"
#include "cli/syntax/coach_commands.hpp"
#include "cli/syntax/fair_play_commands.hpp"
#include "cli/syntax/physics_commands.hpp"
#include "cli/syntax/play_commands.hpp"
#include "cli/syntax/puzzle_commands.hpp"
#include "cli/syntax/record_commands.hpp"
#include "cli/syntax/tournament_commands.hpp"
#include "matchserver/decimal_flags.hpp"
#include "os/terminal.hpp"
#include "sim/input_error.hpp"

namespace cuelock::cli {
namespace {

constexpr int status_failed = 1;
constexpr int status_bad_input = 2;

int run(int argc, char** argv) {
  CLI::App app("Cue sports from the command line", "cuelock");
  app.set_version_flag("--version", "cuelock " CUELOCK_VERSION);
  app.require_subcommand(1);
  int status = 0;
  add_bot(app, status);
  add_load(app, status);
  add_records(app, status);
  add_coach(app, status);
  add_puzzle(app, status);
  add_clip(app, status);
  add_disputes(app, status);
  add_fair_play(app, status);
  add_tournament(app, status);
  add_admin(app, status);
  add_games(app, status);
  add_selfplay(app, status);
  add_simulate(app, status);
  add_bench(app, status);
  add_stroke(app, status);
  add_table(app, status);
  CLI::App& table = *app.get_subcommand("table");
  add_history(table, status);
  add_fit(table, status);
  add_calibrate(table, status);
  matchserver::read_numbers_as_decimal(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : status_bad_input;
  }
  if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
  return status;
}

}  // namespace
}  // namespace cuelock::cli

int main(int argc, char** argv) {
  // Gives standard input a buffer of its own, so that a batch can tell whether more layouts have arrived.
  std::ios::sync_with_stdio(false);
  const cuelock::os::SafeTerminal terminal;
  try {
    return cuelock::cli::run(argc, argv);
  } catch (const cuelock::InputError& error) {
    std::cerr << "cuelock: " << error.what() << '\n';
    return cuelock::cli::status_bad_input;
  } catch (const std::exception& error) {
    std::cerr << "cuelock: " << error.what() << '\n';
    return cuelock::cli::status_failed;
  }
}
