#pragma once

#include "cli/disputes.hpp"
#include "cli/records.hpp"
#include "cli/syntax/options.hpp"
#include "cli/verify.hpp"

namespace cuelock::cli {

inline void add_records(CLI::App& app, int& status) {
  CLI::App& matches = *app.add_subcommand("matches", "List the matches in a database or on a server");
  auto& list = on_command(matches, run_matches, status);
  add_source(matches, "DB", source_help, list.source);
  matches.add_option("--player", list.player, "A part of a name, or 8 or more digits that start an account's id");
  matches.add_option("--game", list.game, "Such as 8-ball");
  matches.add_option("--since", list.since, "The first day, in UTC, such as 2026-12-31");
  matches.add_option("--until", list.until, "The last day");
  add_choice<Dispute>(matches, "--dispute", list.dispute, dispute_names, "Open ones await a referee");
  matches.add_flag("--json", list.json, "Print a JSON line for each");

  CLI::App& exporter = *app.add_subcommand("export", "Print a match as a replay file");
  auto& exported = on_command(exporter, run_export, status);
  add_source(exporter, "DB", source_help, exported.source);
  exporter.add_option("ID", exported.match, match_help)->required()->check(from_zero());

  CLI::App& verify = *app.add_subcommand("verify", "Check every signature, and simulate every action again");
  auto& verified = on_command(verify, run_verify, status);
  verify.add_option("FILE", verified.file, "A database or a replay file; - is a replay on standard input")->required();
  verify.add_option("--server-key", verified.server_key, "Fail unless this server signed it");
}

inline void add_disputes(CLI::App& app, int& status) {
  CLI::App& key = *app.add_subcommand("key", "Print your public key, and make one if you have none");
  key.add_option("--home", on_command(key, run_key, status).home, home_help)->required();

  CLI::App& flag = *app.add_subcommand("flag", "Ask a referee to look at an action of your match");
  auto& flagged = on_command(flag, run_flag, status);
  add_source(flag, "URL", url_help, flagged.server);
  flag.add_option("ID", flagged.match, match_help)->required()->check(from_zero());
  flag.add_option("SEQ", flagged.seq, "The action's number")->required()->check(from_zero());
  flag.add_option("--reason", flagged.reason, "What is wrong with it")->required();

  CLI::App& rule = *app.add_subcommand("rule", "Give a referee's ruling on a match");
  auto& ruled = on_command(rule, run_rule, status);
  add_source(rule, "URL", url_help, ruled.server);
  rule.add_option("ID", ruled.match, match_help)->required()->check(from_zero());
  add_choice<Decision>(rule, "DECISION", ruled.decision, decision_names, "")->required();
  rule.add_option("--shot", ruled.shot, "For restore: the shot to be played again")->check(from_zero());
  rule.add_option("--winner", ruled.winner, "For an award: the seat")->check(CLI::Range(0, 1));
  rule.add_option("--settles", ruled.settles, "The number of open flags, to show that you have read them all");
  rule.add_option("--reason", ruled.reason, "Both players see it")->required();
}

}  // namespace cuelock::cli
