#include "cli/verify.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>

#include <fmt/core.h>

#include "cli/arguments.hpp"
#include "database/queries.hpp"
#include "os/batch.hpp"
#include "os/durable_file.hpp"
#include "record/verify.hpp"
#include "sim/formats/record_json.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"

namespace cuelock::cli {
namespace {

struct Report {
  record::Verdict::Kind kind = record::Verdict::Kind::failed;
  std::string text;
  std::int64_t shots = 0;
  MatchId match = 0;
};

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Report report_on(const Replay& replay, const std::optional<PublicKey>& server_key) {
  const record::Verdict verdict = record::verify(replay, server_key);
  const auto is_shot = [](const Entry& entry) { return entry.action.is<act::Shoot>(); };
  Report report{verdict.kind, fmt::format("match {}: ", replay.header.id),
                std::ranges::count_if(replay.actions, is_shot), replay.header.id};
  if (verdict.kind == record::Verdict::Kind::failed) {
    report.text += "FAILED: " + verdict.detail;
    return report;
  }
  const Summary summary = summary_of(replay);
  report.text += verdict.kind == record::Verdict::Kind::verified
                     ? "verified"
                     : "recorded under " + verdict.detail + "; its signatures hold, but it cannot be simulated";
  report.text += fmt::format(": {}, {}, {} in {}", wording::game_title(replay.header.game), name(summary.status),
                             counted(report.shots, "shot"), counted(replay.seal.actions, "action"));
  if (!replay.actions.empty()) report.text += ", last hash " + hex(replay.actions.back().outcome.hash);

  for (const Seat seat : {0, 1}) {
    const std::optional<InputKind> input = replay.header.players[seat].input;
    report.text +=
        fmt::format("\n  seat {}, account {} ({}): {}{}{}", seat, hex(summary.accounts[seat]), summary.names[seat],
                    wording::frame_count(find_game(summary.game), summary.score[seat]),
                    summary.winner == seat ? ", the winner" : "", input ? fmt::format(" [{}]", name(*input)) : "");
  }
  if (!replay.traces.empty()) {
    report.text += "\n  " + counted(std::ssize(replay.traces), "stroke trace") +
                   (verdict.kind == record::Verdict::Kind::verified ? " verified" : " with the digest that was signed");
  }
  for (const std::int64_t seq : verdict.missing_traces) {
    report.text += fmt::format("\n  action {}: the trace of its stroke was promised, but never arrived", seq);
  }
  for (const Note& note : replay.notes) report.text += "\n  " + wording::note_line(note, replay.names);
  return report;
}

struct Verdicts {
  std::int64_t verified = 0;
  std::int64_t other_revision = 0;
  std::int64_t failed = 0;
  std::int64_t shots = 0;

  void add(const Report& report) {
    std::cout << report.text << std::endl;
    shots += report.shots;
    if (report.kind == record::Verdict::Kind::verified) {
      ++verified;
    } else {
      ++(report.kind == record::Verdict::Kind::failed ? failed : other_revision);
    }
  }

  int status() const {
    if (failed > 0) return 1;
    return other_revision > 0 ? 3 : 0;
  }
};

/// A few matches are in memory at a time, however many there are.
Verdicts verify_database(const std::string& file, const std::optional<PublicKey>& wanted_key) {
  using Stored = Result<Replay, std::string>;
  using Clock = std::chrono::steady_clock;
  database::Database database = database::Database::open_to_read(file);
  database.check_pages();
  const PublicKey key = database.server_key();
  std::cout << "server key " << hex(key) << std::endl;
  if (wanted_key.value_or(key) != key) {
    std::cout << "FAILED: server_key: it is not the one asked for" << std::endl;
    return {.failed = 1};
  }

  const MatchId last = database::last_match(database);
  std::optional<MatchId> id;
  const auto next = [&]() -> std::optional<Stored> {
    id = database::match_after(database, id);
    if (!id || *id > last) return std::nullopt;
    try {
      return read_match(database, *id);
    } catch (const database::BadRow& bad) {
      return fmt::format("match {}: FAILED: {}", *id, bad.fault());
    }
  };
  const auto check = [&](const Stored& stored) {
    return stored ? report_on(*stored, key) : Report{.text = stored.error()};
  };
  Verdicts tally;
  auto next_progress = Clock::now() + std::chrono::seconds(1);
  const auto take = [&](const Report& report) {
    tally.add(report);
    if (Clock::now() < next_progress) return;
    next_progress = Clock::now() + std::chrono::seconds(1);
    std::cerr << fmt::format("at match {} of {}, {} shots", report.match, last, tally.shots) << std::endl;
  };
  os::ordered_map(next, check, take, {.pending_per_thread = 8});
  std::cout << fmt::format("{} verified, {} failed, {} of another revision; {}", tally.verified, tally.failed,
                           tally.other_revision, counted(tally.shots, "shot"))
            << std::endl;
  return tally;
}

}  // namespace

int run_verify(const VerifyOptions& options) {
  std::optional<PublicKey> key;
  if (options.server_key) key = fingerprint_argument("--server-key", *options.server_key);
  if (database::is_database(options.file)) return verify_database(options.file, key).status();

  const bool piped = options.file == "-";
  const Replay replay = read_replay(os::read_file(piped ? "/dev/stdin" : options.file, max_replay_bytes),
                                    piped ? "<stdin>" : options.file);
  std::cout << "server key " << hex(replay.header.server_key)
            << (key ? "" : " (anyone can make one: check it with --server-key)") << std::endl;
  Verdicts tally;
  tally.add(report_on(replay, key));
  return tally.status();
}

}  // namespace cuelock::cli
