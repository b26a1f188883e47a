#include "cli/disputes.hpp"

#include <iostream>

#include <fmt/core.h>

#include "sim/formats/plain_text.hpp"
#include "sim/input_error.hpp"
#include "sim/match/dispute_state.hpp"
#include "wording/match_words.hpp"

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
  require_reason(options.reason);
  const RefereeRuling ruling{options.decision, options.shot, options.winner, options.reason};
  if (auto fault = form_fault(ruling)) throw InputError(*fault + " See --shot and --winner.");
  ServerVisit server(options.server);
  const Replay match = server.visit.fetch(options.match);
  if (const std::vector<Note> open = dispute_state_of(match.notes).open;
      settles_flags(ruling.decision) && std::ssize(open) != options.settles) {
    for (const Note& flag : open) say(wording::note_line(flag, match.names));
    throw InputError(
        fmt::format("this ruling settles every open flag. Once you have read them, pass --settles {}", open.size()));
  }
  report(server.visit.rule(match, ruling), match.names);
  const Summary now = summary_of(server.visit.fetch(options.match));
  std::cout << fmt::format("The match is {}, at {}-{}{}.\n", name(now.status), now.score[0], now.score[1],
                           now.winner ? fmt::format(", and seat {} has won", *now.winner) : "");
  return 0;
}

}  // namespace cuelock::cli
