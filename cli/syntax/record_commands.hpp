#pragma once

#include "cli/clip.hpp"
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

inline void add_clip(CLI::App& app, int& status) {
  CLI::App& clip = *app.add_subcommand("clip", "Save a shot as an MP4 video. It needs the program ffmpeg");
  auto& options = on_command(clip, run_clip, status);
  add_match_source(clip, options.from);
  clip.add_option("--shot", options.shot, "The shot's action number")->required()->check(from_zero());
  clip.add_option("--output", options.output, "The file to write. By default, match-ID-action-N.mp4");
  clip.add_flag("--replace", options.replace, "Replace that file if it exists");
  add_choice<footage::ClipView>(clip, "--view", options.style.view, footage::clip_view_names,
                                "From the side of the table, from overhead, or from behind the cue")
      ->default_str("side");
  clip.add_option("--slow", options.style.slowness, "Play the shot this many times slower")->check(CLI::Range(1, 10));
  clip.add_option("--height", options.style.height, "In pixels")
      ->check(CLI::IsMember({360, 720, 1080}))
      ->capture_default_str();
}

inline void add_ruling_options(CLI::App& command, RulingOptions& options) {
  add_source(command, "URL", url_help, options.server);
  command.add_option("ID", options.match, match_help)->required()->check(from_zero());
  command.add_option("--reason", options.reason,
                     "Needed, but for a preview. Anyone can read it, unless the match is a friendly");
  command.add_option("--settles", options.settles, "The number of open flags, to show that you have read them all");
  CLI::Option* preview =
      command.add_flag("--preview", options.preview, "Print all that it would change, and change nothing");
  command.add_flag("--yes", options.yes, "Do not ask before going on. It asks only on a terminal")->excludes(preview);
}

inline void add_disputes(CLI::App& app, int& status) {
  CLI::App& key = *app.add_subcommand("key", "Print your public key, and make one if you have none");
  key.add_option("--home", on_command(key, run_key, status).home, home_help)->required();

  CLI::App& flag = *app.add_subcommand("flag", "Ask a referee to look at an action of your match");
  auto& flagged = on_command(flag, run_flag, status);
  add_source(flag, "URL", url_help, flagged.server);
  flag.add_option("ID", flagged.match, match_help)->required()->check(from_zero());
  flag.add_option("SEQ", flagged.seq, "The action's number")->required()->check(from_zero());
  flag.add_option("--reason", flagged.reason,
                  "What is wrong with it. Your opponent, the referees and the operator can read it")
      ->required();

  CLI::App& rule = *app.add_subcommand("rule", "Give a referee's ruling on a match");
  auto& ruled = on_command(rule, run_rule, status);
  add_ruling_options(rule, ruled.giving);
  add_choice<Decision>(rule, "DECISION", ruled.ruling.decision, decision_names, "")->required();
  rule.add_option("--shot", ruled.ruling.shot, "For restore: the shot to be played again")->check(from_zero());
  rule.add_option("--winner", ruled.ruling.winner, "For an award: the seat")->check(CLI::Range(0, 1));

  CLI::App& reverse = *app.add_subcommand("reverse", "Take back the latest ruling that changed a match");
  add_ruling_options(reverse, on_command(reverse, run_reverse, status));
}

}  // namespace cuelock::cli
