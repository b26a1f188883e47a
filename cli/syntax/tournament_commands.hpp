#pragma once

#include <utility>

#include "cli/syntax/options.hpp"
#include "cli/syntax/tournament_plan_flags.hpp"
#include "cli/tournament/entries.hpp"
#include "cli/tournament/planning.hpp"
#include "cli/tournament/reading.hpp"
#include "cli/tournament/running.hpp"

namespace cuelock::cli {

constexpr const char* players_help = "Each a name, an account's id or a key";

inline void add_tournament_id(CLI::App& command, TournamentId& id) {
  command.add_option("ID", id, "The tournament's number")->required()->check(from_zero());
}

inline void add_preview_flag(CLI::App& command, ChangeOptions& change) {
  command.add_flag("--preview", change.preview, "Print what it would change, and change nothing");
}

inline void add_reason(CLI::App& command, ChangeOptions& change) {
  command.add_option("--reason", change.reason, "For the audit trail, which is public");
}

/// Adds commands that change one tournament, under one heading of the help.
struct ChangingCommands {
  CLI::App& parent;
  int& status;
  const char* heading;

  template <class Options>
  std::pair<CLI::App&, Options&> add(const char* name, const char* help, int (*run)(const Options&)) const {
    CLI::App& command = *parent.add_subcommand(name, help)->group(heading);
    Options& options = on_command(command, run, status);
    add_source(command, "URL", url_help, options.change.server);
    add_tournament_id(command, options.change.tournament);
    add_preview_flag(command, options.change);
    add_reason(command, options.change);
    command.add_flag("-y,--yes", options.change.yes, "Ask nothing, even before voiding or stopping matches");
    return {command, options};
  }

  template <class Options>
  std::pair<CLI::App&, Options&> add(const char* name, const char* help, int (*run)(const Options&),
                                     Arrangement what) const {
    const auto added = add(name, help, run);
    added.second.what = what;
    return added;
  }
};

inline void add_tournament_planning(CLI::App& tournament, int& status) {
  const ChangingCommands commands{tournament, status, "Plan"};
  CLI::App& create =
      *tournament.add_subcommand("create", "Open a tournament or a league for entries, and print its number")
           ->group(commands.heading);
  auto& made = on_command(create, run_tournament_create, status);
  add_source(create, "URL", url_help, made.change.server);
  add_preview_flag(create, made.change);
  add_reason(create, made.change);
  add_plan_flags(create, made.plan, true);

  const auto [edit, edited] =
      commands.add("edit", "Change the plan. Whatever is left out stays as it is", run_tournament_edit);
  add_plan_flags(edit, edited.plan, false);
  edit.footer("To take something away: 0 for a number, --starts none, --table default, --round-option ROUND:default.");
  const auto [repeat, next] =
      commands.add("repeat", "Open the next edition or season, and print its number", run_tournament_repeat);
  add_start_flags(*repeat.alias("next-season"), next.plan);

  CLI::App& organisers =
      *tournament.add_subcommand("organisers", "Add or remove a co-organiser")->group(commands.heading);
  const ChangingCommands changes{*organisers.require_subcommand(1), status, "Subcommands"};
  for (const auto& [command, options] :
       {changes.add("add", "Let another player run it too", run_tournament_arrange, Arrangement::add_organiser),
        changes.add("remove", "End that", run_tournament_arrange, Arrangement::remove_organiser)}) {
    command.add_option("PLAYER", options.players, "A name, an account's id or a key")->required()->expected(1);
  }
}

/// An argument that names one more of the players.
inline void add_player_argument(CLI::App& command, RunningOptions& options, const char* name, const char* help) {
  command
      .add_option_function<std::string>(
          name, [&options](const std::string& player) { options.players.push_back(player); }, help)
      ->required();
}

inline void add_tournament_entries(CLI::App& tournament, int& status) {
  using enum Arrangement;
  const ChangingCommands commands{tournament, status, "Entries"};
  for (const auto& [command, options] :
       {commands.add("enter", "Enter players, also late, or with none named yourself", run_tournament_entries, enter),
        commands.add("check-in", "Check players in, or yourself. Only they are drawn", run_tournament_entries,
                     check_in),
        commands.add("withdraw", "Withdraw players, or yourself", run_tournament_entries, withdraw),
        commands.add("assign", "Give entrants a seed, a group, a team or a handicap", run_tournament_entries, assign),
        commands.add("seed", "Seed these players in this order, and then the rest", run_tournament_entries, seed)}) {
    command.add_option("PLAYERS", options.players, players_help);
    CLI::Option* list = command.add_option("--list", options.list, "A file of players: one a line, or CSV");
    command.add_flag("--skip-unmatched", options.skip_unmatched, "Leave out the rows that have no sure account")
        ->needs(list);
    if (options.what == check_in) command.add_flag("--all", options.all, "Everyone who has entered");
    if (options.what == seed) {
      CLI::Option* rest = add_choice<Seeding>(command, "--rest-by", options.seeding, seeding_names,
                                              "The order of those who are not named; by default the plan's");
      command
          .add_flag_callback(
              "--lot", [&seeding = options.seeding] { seeding = Seeding::lot; },
              "Draw lots for those who are not named")
          ->excludes(rest);
    }
    if (options.what != enter && options.what != assign) continue;
    command.add_option("--seed", options.details.seed, "From 1; 0 takes it away");
    command.add_option("--group,--division", options.group, "A letter or a number; 0 leaves it to the draw");
    command.add_option("--team", options.details.team, "The team's name");
    command.add_option("--handicap", options.details.handicap,
                       "A match starts with the difference between its players'");
  }
  const auto [swap, swapped] =
      commands.add("substitute", "Give one player's place and results to another", run_tournament_arrange, substitute);
  add_player_argument(swap, swapped, "PLAYER", "Who leaves");
  add_player_argument(swap, swapped, "SUBSTITUTE", "Who takes the place");
  const auto [show_link, linked] = commands.add("link", "Print the sign-up link", run_tournament_link);
  show_link.add_flag("--new", linked.renew, "Replace it, so that the old one stops working");

  CLI::App& join = *tournament.add_subcommand("join", "Enter yourself with a sign-up link")->group(commands.heading);
  auto& joined = on_command(join, run_tournament_join, status);
  join.add_option("LINK", joined.link, "As the organiser sent it")->required();
  join.add_option("--name", joined.name, "For a new account, if your key has none on that server");
  join.add_option("--home", joined.change.server.home, home_help);
  join.add_option("--certificate", joined.change.server.certificate, certificate_help);
  add_preview_flag(join, joined.change);
}

inline void add_tournament_running(CLI::App& tournament, int& status) {
  const ChangingCommands commands{tournament, status, "Play"};
  const auto add = [&](const char* name, const char* help, Arrangement what) {
    return commands.add(name, help, run_tournament_arrange, what);
  };
  add("start", "Seed those who have checked in, and make the draw", Arrangement::start);
  const auto [walkover, given] =
      add("walkover", "Give a player the match that they have been called to", Arrangement::walkover);
  walkover.add_option("PLAYERS", given.players, players_help);
  const auto [result, entered] = add("result", "Enter or correct a result by hand", Arrangement::result);
  add_player_argument(result, entered, "WINNER", "A name, an account's id or a key");
  add_player_argument(result, entered, "LOSER", "The same");
  result.add_option("SCORE", entered.score, "The winner's first, as 3-1; or walkover")->required();
  const auto [replay, replayed] = add("replay", "Void a match, and have it played again", Arrangement::replay);
  replay.add_option("PLAYERS", replayed.players, "Both of them")->required()->expected(2);
  for (const auto& [command, options] : {add("hold", "Call no more matches of a round, or of any", Arrangement::hold),
                                         add("release", "End a hold, or all of them", Arrangement::release)}) {
    command.add_option("ROUND", options.round, "Such as 2 or semi-finals; by default every round");
  }
  const auto [schedule, timed] =
      commands.add("schedule", "Offer, accept or fix the time of a league's match", run_tournament_schedule);
  schedule.add_option("PLAYERS", timed.players, "Your opponent; or both players, if you are an organiser")
      ->required()
      ->expected(1, 2);
  CLI::Option* at = schedule.add_option(
      "--at", timed.at, "now, or 2027-01-31T18:30, in UTC unless it has an offset or there is a --zone");
  add_zone(schedule, timed.zone);
  schedule.add_flag("--accept", timed.accept, "Agree to the time that your opponent has offered")->excludes(at);

  const auto [announce, announced] = add("announce", "Tell every entrant something, in public", Arrangement::announce);
  const auto [message, sent] = add("message", "Send words to one table, in private", Arrangement::message);
  add_player_argument(message, sent, "PLAYER", "Either player of the match");
  for (const auto& [command, options] : {std::pair(&announce, &announced), std::pair(&message, &sent)}) {
    command->add_option("TEXT", options->text, "Up to 500 characters")->required();
    command->remove_option(command->get_option("--reason"));
  }
  for (const auto& [command, options] : {std::pair(&result, &entered), std::pair(&replay, &replayed),
                                         std::pair(&schedule, &timed), std::pair(&message, &sent)}) {
    command->add_option("--fixture", options->fixture, "The number that `show` gives it, if they meet more than once");
  }
  const auto [undo, undone] = commands.add("undo", "Take back the latest change by an organiser", run_tournament_undo);
  undo.add_option("--step", undone.step, "Refuse unless it is this step of the trail");
  add("cancel", "End it with no result. Live matches are played out", Arrangement::cancel);
}

inline void add_tournament_reading(CLI::App& tournament, int& status) {
  const auto add = [&](const char* name, const char* help, int (*run)(const ReadingOptions&)) {
    CLI::App& command = *tournament.add_subcommand(name, help)->group("Read, from a server or its database");
    ReadingOptions& options = on_command(command, run, status);
    add_source(command, "DB", source_help, options.source);
    if (run != run_tournament_list) add_tournament_id(command, options.tournament);
    return std::pair<CLI::App&, ReadingOptions&>(command, options);
  };
  for (const auto& [command, options] :
       {add("list", "List every tournament", run_tournament_list),
        add("show", "Print the plan, and the entries or the draw and the standings", run_tournament_show)}) {
    command.add_flag("--json", options.json, "Print JSON");
  }
  const auto [trail, steps] = add("trail", "Print the whole audit trail", run_tournament_trail);
  trail.add_flag("--csv", steps.csv, "Print it as a sheet");
  const auto [print, page] = add("print", "Write the draw as a web page to print", run_tournament_print);
  print.add_option("--output", page.output, "A file whose name ends in .html; by default standard output");
  const auto [calendar, events] = add("calendar", "Write its times as an iCalendar file", run_tournament_calendar);
  calendar.add_option("--output", events.output, "A file whose name ends in .ics; by default standard output");
  calendar.add_option("--player", events.player, "Only this entrant's matches");
  const auto [save, saved] =
      add("export", "Save the standings, the fixtures, the trail and every replay", run_tournament_export);
  save.add_option("FOLDER", saved.folder, "It is made if it is missing")->required();
}

inline void add_tournament(CLI::App& app, int& status) {
  CLI::App& tournament =
      *app.add_subcommand("tournament", "Organise a tournament or a league, or enter one")->require_subcommand(1);
  add_tournament_planning(tournament, status);
  add_tournament_entries(tournament, status);
  add_tournament_running(tournament, status);
  add_tournament_reading(tournament, status);
}

}  // namespace cuelock::cli
