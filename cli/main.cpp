// The only file that includes CLI11, which is slow to compile. Each command is a plain options struct and a function.
#include <exception>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "cli/admin.hpp"
#include "cli/bench.hpp"
#include "cli/bot.hpp"
#include "cli/disputes.hpp"
#include "cli/load.hpp"
#include "cli/records.hpp"
#include "cli/simulate.hpp"
#include "cli/stroke.hpp"
#include "cli/table.hpp"
#include "cli/table_fit.hpp"
#include "cli/table_history.hpp"
#include "cli/tournament.hpp"
#include "cli/verify.hpp"
#include "matchserver/decimal_flags.hpp"
#include "sim/input_error.hpp"

namespace cuelock::cli {
namespace {

constexpr int status_failed = 1;
constexpr int status_bad_input = 2;

constexpr const char* layouts_help = "Layouts, one JSON object a line; - is standard input";
constexpr const char* source_help = "A server's cuelock.db, also while it runs; or its address, with --home";
constexpr const char* url_help = "The server, such as wss://127.0.0.1:7147";
constexpr const char* match_help = "The match, as `cuelock matches` numbers it";
constexpr const char* home_help = "The folder for your key and pinned certificates";
constexpr const char* certificate_help = "Accept only this SHA-256 fingerprint, and pin it";
constexpr const char* levels_help = "novice, slugger, club, trickster, tactician, sharpshooter, expert or champion";
constexpr const char* search_help = "How hard a bot thinks: full, reduced or least";
constexpr const char* table_help = "A preset (see `cuelock table list`) or a table file";

/// Makes `command` call `run`, and returns the options for its flags to fill.
template <class Options>
Options& runs(CLI::App& command, int (*run)(const Options&), int& status) {
  const auto options = std::make_shared<Options>();
  command.callback([options, run, &status] { status = run(*options); });
  return *options;
}

void add_simulate(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("simulate", "Play layouts to rest and print a JSON line for each");
  auto& options = runs(command, run_simulate, status);
  command.add_option("FILE", options.file, layouts_help)->required();
  command.add_option("--table", options.table, std::string(table_help) + "; by default the game's own, or pool-9ft");
  command.add_option("--engine", options.engine, "Matches are played on events; stepped is the cross-check")
      ->check(CLI::IsMember({"events", "stepped"}))
      ->capture_default_str();
  command.add_flag("--events", options.events, "Add every event, with the motion just after it");
  command.add_option("--game", options.game, "Judge each shot by this game's rules, such as 8-ball");
  command.add_option("--threads", options.threads, "By default, one for each core")->check(CLI::Range(1, 1024));
}

void add_bench(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("bench", "Time the simulation of layouts on one thread");
  auto& options = runs(command, run_bench, status);
  command.add_option("FILE", options.file, layouts_help)->required();
  command.add_option("--table", options.table, table_help)->capture_default_str();
  command.add_option("--repeat", options.repeat, "How often to play each layout")
      ->check(CLI::Range(1, 100'000'000))
      ->capture_default_str();
  command.add_flag("--json", options.json, "Print JSON");
}

void add_stroke(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("stroke", "Print the shot that a stroke's trace gives, or null");
  auto& options = runs(command, run_stroke, status);
  command.add_option("TRACE", options.file, "A trace file; - is standard input")->required();
  command.add_option("--table", options.table, table_help)->capture_default_str();
}

void add_table(CLI::App& app, int& status) {
  CLI::App& table = *app.add_subcommand("table", "Check, show or list tables")->require_subcommand(1);

  CLI::App& check = *table.add_subcommand("check", "Validate a table and measure its pockets");
  auto& check_options = runs(check, run_table_check, status);
  check.add_option("TABLE", check_options.table, table_help)->required();
  check.add_option("--game", check_options.game, "Also check it against the regulation for this game, such as 9-ball");
  check.add_flag("--figures", check_options.figures, "Also measure how its pockets, cushions and cloth play");
  check.add_option("--map", check_options.map_pocket, "Instead map 10,000 shots at this pocket")
      ->check(CLI::Range(0, 255))
      ->excludes("--game")
      ->excludes("--figures");
  check.add_option("--speed", check_options.map_speed, "Of the map's shots, in m/s")
      ->needs("--map")
      ->capture_default_str();
  check.add_flag("--json", check_options.json, "Print JSON, in metres");

  CLI::App& show = *table.add_subcommand("show", "Print a table as a file with every key");
  show.add_option("TABLE", runs(show, run_table_show, status).table, table_help)->required();

  table.add_subcommand("list", "List the presets")->callback([&status] { status = run_table_list(); });
}

void add_tuning(CLI::App& table, int& status) {
  CLI::App& history = *table.add_subcommand("history", "Play stored shots again on a table, and list what changes");
  auto& replayed = runs(history, run_table_history, status);
  history.add_option("TABLE", replayed.table, table_help)->required();
  history.add_option("FILE", replayed.file, "A database or a replay file; - is a replay on standard input")->required();
  history.add_option("--tolerance", replayed.tolerance, "The shift at rest that counts, in metres")
      ->capture_default_str();
  history.add_option("--list", replayed.list, "How many changed shots to list")
      ->check(CLI::Range(0, 1'000'000))
      ->capture_default_str();
  history.add_flag("--json", replayed.json, "Print JSON, in SI units");

  CLI::App& fit = *table.add_subcommand("fit", "Fit a table's constants to tracked shots");
  auto& fitted = runs(fit, run_table_fit, status);
  fit.add_option("TABLE", fitted.table, table_help)->required();
  fit.add_option("TRACKS", fitted.tracks, "CSV with the columns shot, ball, t, x and y")->required();
  fit.add_option("--output", fitted.output, "Write the fitted table to this file");
  fit.add_option("--leave-out", fitted.leave_out, "Keep every Nth shot out of the constants, and report its error")
      ->check(CLI::Range(2, 1'000'000));
  fit.add_flag("--keep-constants", fitted.keep_constants, "Fit the strikes alone, to score the table as it is");
  fit.add_flag("--json", fitted.json, "Print JSON, in SI units");
}

void add_bot(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("bot", "Play ranked matches on a server");
  auto& options = runs(command, run_bot, status);
  command.add_option("URL", options.url, url_help)->required();
  command.add_option("--name", options.name, "What other players see")->required();
  command.add_option("--home", options.home, home_help)->required();
  command.add_option("--game", options.game, "The game to queue for")->capture_default_str();
  command.add_option("--level", options.level, levels_help)->capture_default_str();
  command.add_option("--search", options.search, search_help)->capture_default_str();
  command.add_option("--matches", options.matches, "How many to finish")
      ->check(CLI::Range(1, 1'000'000'000))
      ->capture_default_str();
  command.add_flag("--forever", options.forever, "Keep playing until stopped")->excludes("--matches");
  command.add_option("--tournament", options.tournament, "Check in to this tournament, and play it to its end")
      ->excludes("--matches")
      ->excludes("--forever");
  command.add_option("--pace", options.pace_s, "Seconds to pause before each shot")
      ->check(CLI::Range(0.0, 3600.0))
      ->capture_default_str();
  command.add_option("--certificate", options.certificate, certificate_help);
  command.add_flag("--json", options.json, "Print a JSON line for each confirmed action, and no commentary");
}

void add_load(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("load", "Play many matches at once on a test server, and time it");
  auto& options = runs(command, run_load, status);
  command.option_defaults()->always_capture_default();
  command.add_option("URL", options.url, url_help)->required();
  command.add_option("--matches", options.matches, "How many to keep live")->check(CLI::Range(1, 500'000));
  command.add_option("--pace", options.pace_s, "Seconds between a match's shots; 0 pushes")
      ->check(CLI::Range(0.0, 3600.0));
  command.add_option("--duration", options.duration_s, "Seconds to measure, once all are connected")
      ->check(CLI::Range(0.1, 1e6));
  command.add_option("--game", options.game, "The game to queue for");
  command.add_flag("--poses", options.poses, "Every player also sends 20 poses a second");
  command.add_flag("--echo", options.echo, "First time a bare TLS WebSocket echo on this machine");
  command.add_flag("--json", options.json, "Print JSON");
}

void add_selfplay(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("selfplay", "Let two bots play offline, and print the replay file");
  auto& options = runs(command, run_selfplay, status);
  command.add_option("--game", options.game, "Such as 8-ball")->required();
  command.add_option("--seed", options.seed, "The same number gives the same replay")->required();
  command.add_option("--table", options.table, std::string(table_help) + "; by default the game's own");
  command.add_option("--players", options.players, std::string("A,B: each ") + levels_help)
      ->delimiter(',')
      ->expected(2);
  command.add_option("--search", options.search, search_help)->capture_default_str();
  command.add_option("--race-to", options.race_to, "The racks that win the match")->capture_default_str();
}

void add_source(CLI::App& command, const char* name, const char* help, Source& source) {
  command.add_option(name, source.place, help)->required();
  command.add_option("--home", source.home, home_help);
  command.add_option("--certificate", source.certificate, certificate_help);
}

CLI::Range counting() {
  return {std::int64_t{0}, std::int64_t{1} << 53U, "from 0"};
}

CLI::IsMember one_of(std::span<const std::string_view> words) {
  return CLI::IsMember(std::vector<std::string>(words.begin(), words.end()));
}

void add_disputes(CLI::App& app, int& status) {
  CLI::App& key = *app.add_subcommand("key", "Print your public key, and make one if you have none");
  key.add_option("--home", runs(key, run_key, status).home, home_help)->required();

  CLI::App& flag = *app.add_subcommand("flag", "Ask a referee to look at an action of your match");
  auto& flagged = runs(flag, run_flag, status);
  add_source(flag, "URL", url_help, flagged.server);
  flag.add_option("ID", flagged.match, match_help)->required()->check(counting());
  flag.add_option("SEQ", flagged.seq, "The action's number")->required()->check(counting());
  flag.add_option("--reason", flagged.reason, "What is wrong with it")->required();

  CLI::App& rule = *app.add_subcommand("rule", "Give a referee's ruling on a match");
  auto& ruled = runs(rule, run_rule, status);
  add_source(rule, "URL", url_help, ruled.server);
  rule.add_option("ID", ruled.match, match_help)->required()->check(counting());
  rule.add_option("DECISION", ruled.decision)->required()->check(one_of(decision_names));
  rule.add_option("--shot", ruled.shot, "For restore: the shot to be played again")->check(counting());
  rule.add_option("--winner", ruled.winner, "For an award: the seat")->check(CLI::Range(0, 1));
  rule.add_option("--settles", ruled.settles, "The number of open flags, to show that you have read them all");
  rule.add_option("--reason", ruled.reason, "Both players see it")->required();
}

void add_admin(CLI::App& app, int& status) {
  CLI::App& admin =
      *app.add_subcommand("admin", "Command a server: roles, bans, backups and upgrades")->footer(admin_help());
  auto& asked = runs(admin, run_admin, status);
  admin.add_option("DIR", asked.data, "The server's data folder")->required();
  admin.add_option("COMMAND", asked.verb, "One of those below")->required();
  admin.add_option("ARGUMENTS", asked.words);
}

void add_tournament_plan(CLI::App& tournament, int& status) {
  CLI::App& create = *tournament.add_subcommand("create", "Open a tournament for entries, and print its number");
  auto& made = runs(create, run_tournament_create, status);
  TournamentPlan& plan = made.plan;
  add_source(create, "URL", url_help, made.server);
  create.add_option("--name", plan.name, "What players see")->required();
  create.add_option("--game", plan.game, "Such as 9-ball")->required();
  create.add_option("--format", made.format)->check(one_of(format_names))->capture_default_str();
  create
      .add_option("--races", plan.races, "The racks that win a match, by round, as 2,2,3. The last serves for the rest")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->capture_default_str();
  create.add_option("--final", plan.final_race, "The race of an elimination's final");
  create.add_option("--rounds", plan.rounds, "Of a Swiss; by default enough to leave one player unbeaten");
  create.add_option("--shot-clock", plan.shot_clock_s, "In seconds")->capture_default_str();
  create.add_option("--grace", plan.grace_s, "Seconds before a no-show becomes a walkover")->capture_default_str();
  create.add_option("--starts", made.starts, "Start by itself then, in UTC, such as 2027-01-31T18:30");
  create.add_option("--table", made.table, std::string(table_help) + "; by default the server's");
  create.add_flag("!--no-lag", plan.lag, "The first player of each pair breaks");
  create.add_flag("!--no-sign-up", plan.sign_up, "Only you may enter players");
}

void add_tournament(CLI::App& app, int& status) {
  CLI::App& tournament =
      *app.add_subcommand("tournament", "Organise a tournament, or enter one")->require_subcommand(1);
  add_tournament_plan(tournament, status);
  const auto about_one = [&](CLI::App& command, auto& options) {
    add_source(command, "URL", url_help, options.server);
    command.add_option("ID", options.tournament, "The tournament's number")->required()->check(counting());
  };
  const std::initializer_list<std::tuple<const char*, netcode::Arrangement, const char*>> arrangements{
      {"enter", netcode::Arrangement::enter, "Enter players, or with none named yourself"},
      {"check-in", netcode::Arrangement::check_in, "Check players in, or yourself. Only they are drawn"},
      {"withdraw", netcode::Arrangement::withdraw, "Withdraw players, or yourself"},
      {"start", netcode::Arrangement::start, "Seed those who have checked in, and make the draw"},
      {"walkover", netcode::Arrangement::walkover, "Give a player the match that they have been called to"},
      {"cancel", netcode::Arrangement::cancel, "End it with no result. Live matches are played out"}};
  for (const auto& [name, what, help] : arrangements) {
    CLI::App& command = *tournament.add_subcommand(name, help);
    auto& options = runs(command, run_tournament_arrange, status);
    options.what = what;
    about_one(command, options);
    if (what == netcode::Arrangement::start || what == netcode::Arrangement::cancel) continue;
    command.add_option("PLAYERS", options.players, "Each a name, an account's id or a key");
    if (what != netcode::Arrangement::walkover)
      command.add_option("--list", options.list, "A file of players: one a line, or CSV");
    if (what == netcode::Arrangement::check_in) command.add_flag("--all", options.all, "Everyone who has entered");
  }

  CLI::App& list = *tournament.add_subcommand("list", "List a server's tournaments");
  auto& listed = runs(list, run_tournament_list, status);
  add_source(list, "URL", url_help, listed.server);
  list.add_flag("--json", listed.json, "Print JSON");
  CLI::App& show = *tournament.add_subcommand("show", "Print the entries, or the draw and the standings");
  auto& shown = runs(show, run_tournament_show, status);
  about_one(show, shown);
  show.add_flag("--json", shown.json, "Print JSON");
  CLI::App& save = *tournament.add_subcommand("export", "Save the standings, the fixtures and every replay");
  auto& saved = runs(save, run_tournament_export, status);
  about_one(save, saved);
  save.add_option("FOLDER", saved.folder, "It is made if it is missing")->required();
}

void add_records(CLI::App& app, int& status) {
  CLI::App& matches = *app.add_subcommand("matches", "List the matches in a database or on a server");
  auto& list = runs(matches, run_matches, status);
  add_source(matches, "DB", source_help, list.source);
  matches.add_option("--player", list.player, "A part of a name, or 8 or more digits that start an account's id");
  matches.add_option("--game", list.game, "Such as 8-ball");
  matches.add_option("--since", list.since, "The first day, in UTC, such as 2026-12-31");
  matches.add_option("--until", list.until, "The last day");
  matches.add_option("--dispute", list.dispute, "Open ones await a referee")->check(one_of(dispute_names));
  matches.add_flag("--json", list.json, "Print a JSON line for each");

  CLI::App& exporter = *app.add_subcommand("export", "Print a match as a replay file");
  auto& exported = runs(exporter, run_export, status);
  add_source(exporter, "DB", source_help, exported.source);
  exporter.add_option("ID", exported.match, match_help)->required()->check(counting());

  CLI::App& verify = *app.add_subcommand("verify", "Check every signature, and simulate every action again");
  auto& verified = runs(verify, run_verify, status);
  verify.add_option("FILE", verified.file, "A database or a replay file; - is a replay on standard input")->required();
  verify.add_option("--server-key", verified.server_key, "Fail unless this server signed it");
}

int run(int argc, char** argv) {
  CLI::App app("Cue sports from the command line", "cuelock");
  app.set_version_flag("--version", "cuelock " CUELOCK_VERSION);
  app.require_subcommand(1);
  int status = 0;
  add_bot(app, status);
  add_load(app, status);
  add_records(app, status);
  add_disputes(app, status);
  add_tournament(app, status);
  add_admin(app, status);
  add_selfplay(app, status);
  add_simulate(app, status);
  add_bench(app, status);
  add_stroke(app, status);
  add_table(app, status);
  add_tuning(*app.get_subcommand("table"), status);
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
