#include "cli/disputes.hpp"

#include <chrono>
#include <iostream>

#include <fmt/core.h>

#include "cli/confirm.hpp"
#include "netcode/client/server_fault.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/input_error.hpp"
#include "sim/match/dispute_state.hpp"
#include "wording/match_words.hpp"
#include "wording/ruling_words.hpp"

namespace cuelock::cli {
namespace {

void require_reason(const std::string& reason) {
  if (auto fault = reason_fault(reason)) throw InputError("--reason: " + *fault);
}

void report(const msg::Noted& noted, const std::array<std::string, 2>& names) {
  std::cout << fmt::format("match {}: {}\n", noted.match, wording::note_line(noted.note, names));
  if (!noted.ratings) return;
  for (const Seat seat : {0, 1})
    std::cout << fmt::format("{} in seat {} is now rated {:.0f}.\n", names[seat], seat, (*noted.ratings)[seat].rating);
}

void check_reason(const RulingOptions& options) {
  if (options.reason) return require_reason(*options.reason);
  if (!options.preview) throw InputError("--reason is required");
}

void check_flags_were_read(const Replay& match, Decision decision, const RulingOptions& options) {
  const std::vector<Note> open = dispute_state_of(match.notes).open;
  if (!settles_flags(decision) || std::ssize(open) == options.settles) return;
  for (const Note& flag : open) say(wording::note_line(flag, match.names));
  if (options.preview) return;
  throw InputError(
      fmt::format("this ruling settles every open flag. Once you have read them, pass --settles {}", open.size()));
}

/// Shows what the ruling changes, and gives it unless the referee declines.
int give(std::unique_ptr<ServerVisit> server, const Replay& match, RefereeRuling ruling, const RulingOptions& options) {
  using Clock = std::chrono::steady_clock;
  check_flags_were_read(match, ruling.decision, options);
  ruling.reason = options.reason.value_or("");
  netcode::msg::Preview preview = server->visit.preview(options.match, ruling);
  if (options.preview) {
    print_preview(preview, std::cout);
    return 0;
  }
  say(wording::ruling_readers_words(match.header));
  for (;;) {
    const Clock::time_point asked = Clock::now();
    if (!confirm(preview, options.yes)) return 1;
    // A server drops a connection that stays silent while a person reads.
    if (Clock::now() - asked > std::chrono::seconds(2)) {
      server.reset();
      server = std::make_unique<ServerVisit>(options.server);
    }
    try {
      report(server->visit.rule(match, ruling, preview.seen), match.names);
      break;
    } catch (const netcode::ServerFault&) {
      const int seen = preview.seen;
      preview = server->visit.preview(options.match, ruling);
      if (preview.seen == seen) throw;
      say("The tournament has moved on, so the ruling has not been given. It would now affect other matches.");
    }
  }
  const Summary now = summary_of(server->visit.fetch(options.match));
  std::cout << fmt::format("The match is {}, at {}-{}{}.\n", name(now.status), now.score[0], now.score[1],
                           now.winner ? fmt::format(", and seat {} has won", *now.winner) : "");
  return 0;
}

}  // namespace

int run_key(const KeyOptions& options) {
  std::cout << hex(netcode::Home(options.home).key().public_key()) << '\n';
  return 0;
}

int run_flag(const FlagOptions& options) {
  require_reason(options.reason);
  ServerVisit server(options.server);
  const Replay match = server.visit.fetch(options.match);
  report(server.visit.flag(match.header, options.seq, options.reason), match.names);
  return 0;
}

int run_rule(const RuleOptions& options) {
  check_reason(options.giving);
  if (auto fault = form_fault(options.ruling)) throw InputError(*fault + " See --shot and --winner.");
  auto server = std::make_unique<ServerVisit>(options.giving.server);
  const Replay match = server->visit.fetch(options.giving.match);
  return give(std::move(server), match, options.ruling, options.giving);
}

int run_reverse(const RulingOptions& options) {
  check_reason(options);
  auto server = std::make_unique<ServerVisit>(options.server);
  const Replay match = server->visit.fetch(options.match);
  const Result<RefereeRuling, std::string> reversal = reversal_of(match);
  if (!reversal) throw std::runtime_error(fmt::format("match {}: {}", options.match, reversal.error()));
  say("The ruling that reverses it: " + wording::ruling_order_words(*reversal, match) + ".");
  return give(std::move(server), match, *reversal, options);
}

}  // namespace cuelock::cli
