#include "cli/tournament/desk.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include <fmt/core.h>

#include "cli/confirm.hpp"
#include "cli/tournament/summary.hpp"
#include "netcode/client/entry_import.hpp"
#include "os/unicode.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/quoted_name.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::cli {

std::string ChangeOptions::checked_reason() const {
  if (auto fault = reason ? reason_fault(*reason) : std::nullopt) throw InputError("--reason: " + *fault);
  return reason.value_or("");
}

Desk::Desk(ChangeOptions options) : options_(std::move(options)) {
  options_.checked_reason();
  tournament_ = visit().tournament(options_.tournament);
}

netcode::Visit& Desk::visit() {
  // By default, a server drops a connection that has been silent for 30 seconds.
  constexpr std::chrono::seconds longest_silence(5);
  const auto now = std::chrono::steady_clock::now();
  if (now - std::exchange(last_used_, now) > longest_silence || !server_)
    server_ = std::make_unique<ServerVisit>(options_.server);
  return server_->visit;
}

int Desk::carry_out(msg::Arrange request) {
  request.tournament = options_.tournament;
  if (request.text.empty()) request.text = options_.checked_reason();
  for (const std::string& player : request.players) {
    if (auto fault = reason_fault(player)) throw InputError(quoted_name(player) + ": " + *fault);
  }
  try {
    return send(request);
  } catch (const netcode::UnknownPlayer& unknown) {
    throw netcode::ServerFault(unknown.what() + suggestions(request.players));
  }
}

int Desk::send(msg::Arrange& request) {
  if (options_.preview) {
    print_preview(netcode::preview_in_batches(visit(), request), std::cout);
    return 0;
  }
  if (!tournament_.fixtures.empty() || !tournament_.set_aside.empty()) {
    const msg::Preview preview = netcode::preview_in_batches(visit(), request);
    // These can also displace results that had no match, which undo brings back whole.
    const bool corrects = request.what == Arrangement::result || request.what == Arrangement::replay ||
                          request.what == Arrangement::undo || tournament_.head.status == TournamentStatus::finished;
    const bool disturbs = preview.disturbs_matches();
    if ((disturbs || corrects) && !confirm(preview, options_.yes || !disturbs)) return 1;
    request.seen = preview.seen;
  }
  report(std::exchange(tournament_, netcode::arrange_in_batches(visit(), request)));
  return 0;
}

void Desk::report(const Tournament& before) {
  const PublicKey key = server_->home.key().public_key();
  for (const TrailStep& step : tournament_.trail) {
    if (step.number > before.head.steps && step.by && step.by->key == key)
      say(fmt::format("Step {}: {}", step.number, step_line(step)));
  }
  std::cout << head_line(tournament_.head);
  if (tournament_.head.status == TournamentStatus::open && !tournament_.head.plan.season)
    std::cout << fmt::format(", {} checked in", std::ranges::count(tournament_.entrants, true, &Entrant::checked_in));
  if (!tournament_.waiting_list.empty())
    std::cout << fmt::format(", {} on the waiting list", tournament_.waiting_list.size());
  if (const std::string outcome = wording::outcome_words(tournament_); !outcome.empty()) std::cout << ". " << outcome;
  std::cout << std::endl;
}

std::string Desk::suggestions(const std::vector<std::string>& players) {
  std::string lines;
  try {
    for (std::size_t index = 0; const msg::NameMatch& match : visit().match_names(options_.tournament, players)) {
      if (!match.player && !match.similar.empty())
        lines += fmt::format("\nBy {}, did you mean {}?", quoted_name(players[index]), choice_of_names(match.similar));
      ++index;
    }
  } catch (const netcode::ServerFault&) {
    // Only an organiser may search the accounts.
    return {};
  }
  return lines;
}

int entrant_named(const Tournament& tournament, const std::string& text) {
  const std::string key = os::name_key(text);
  const auto is_named = [&](const Entrant& entrant) {
    return os::name_key(entrant.player.name) == key || hex(entrant.player.account) == key;
  };
  const auto named = std::ranges::count_if(tournament.entrants, is_named);
  if (named == 0) throw InputError("no entrant has the name or account " + quoted_name(text));
  if (named > 1) throw InputError("several entrants are called " + quoted_name(text) + ", so give the account's id");
  return static_cast<int>(std::ranges::find_if(tournament.entrants, is_named) - tournament.entrants.begin());
}

std::string choice_of_names(const std::vector<PlayerTag>& players) {
  std::string words;
  for (const PlayerTag& player : players) {
    if (!words.empty()) words += &player == &players.back() ? " or " : ", ";
    words += quoted_name(player.name);
  }
  return words;
}

}  // namespace cuelock::cli
