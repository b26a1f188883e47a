#include <csignal>
#include <exception>
#include <filesystem>
#include <iostream>

#include <CLI/CLI.hpp>

#include "matchserver/app/server.hpp"
#include "matchserver/decimal_flags.hpp"
#include "os/failure.hpp"
#include "os/terminal.hpp"
#include "sim/input_error.hpp"

namespace {

/// The systemd unit starts the server again after status 1, and not after status 2.
int status_after(const std::exception& error) {
  if (const auto* refused = dynamic_cast<const std::filesystem::filesystem_error*>(&error)) {
    return cuelock::os::may_pass(refused->code()) ? 1 : 2;
  }
  if (dynamic_cast<const cuelock::PassingError*>(&error) != nullptr) return 1;
  return dynamic_cast<const cuelock::InputError*>(&error) != nullptr ? 2 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  // A closed log pipe is no reason to end everyone's matches, a file that may not grow is reported as a full disk is,
  // and a reload may be asked for before the server is ready.
  for (const int number : {SIGPIPE, SIGXFSZ, SIGHUP}) static_cast<void>(std::signal(number, SIG_IGN));
  const cuelock::os::SafeTerminal terminal;
  try {
    cuelock::matchserver::ServerFlags flags;
    bool only_check = false;
    CLI::App app("Pairs players, referees their matches and records them", "cuelock-server");
    app.set_version_flag("--version", "cuelock-server " CUELOCK_VERSION);
    app.add_option("--config", flags.config, "A TOML file of settings; the flags below override it");
    app.add_flag("--check", only_check, "Check the settings and the files that they name, and exit");
    app.add_option("--data", flags.data, "The folder for cuelock.db and the server's keys");
    app.add_option("--listen", flags.listen, "HOST:PORT, by default 127.0.0.1:7147; port 0 picks a free one");
    app.add_option("--metrics", flags.metrics, "HOST:PORT for Prometheus, by default a free port on loopback");
    app.add_option("--race-to", flags.race_to, "The racks that win a match, by default 2");
    app.add_option("--shot-clock", flags.shot_clock_s, "Seconds for each shot, by default 60");
    app.add_option("--table", flags.tables,
                   "A preset or a table file for every game, or GAME=TABLE for one; may be repeated")
        ->allow_extra_args(false);
    cuelock::matchserver::read_numbers_as_decimal(app);
    try {
      app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app.exit(error) == 0 ? 0 : 2;
    }
    const cuelock::matchserver::Config config = cuelock::matchserver::config_from(flags);
    if (only_check) {
      std::cout << cuelock::matchserver::check(config);
    } else {
      cuelock::matchserver::serve(config);
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "cuelock-server: " << error.what() << '\n';
    return status_after(error);
  }
}
