#include "cli/tournament/running.hpp"

#include <algorithm>
#include <iostream>
#include <sstream>

#include <fmt/core.h>

#include "analysis/sheets/tournament_export.hpp"
#include "cli/tournament/round_names.hpp"
#include "cli/tournament/summary.hpp"
#include "cli/tournament/times.hpp"
#include "os/time_zones.hpp"
#include "os/unicode.hpp"
#include "sim/formats/json_reader.hpp"
#include "sim/formats/plain_text.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::cli {
namespace {

/// Empty for a walkover.
std::optional<PerSeat> score_argument(const std::string& text) {
  const std::string typed = os::name_key(text);
  if (typed == "walkover") return std::nullopt;
  std::istringstream in(typed);
  PerSeat score{};
  char between = 0;
  in >> score[0] >> between >> score[1];
  if (!in || !in.eof() || (between != '-' && between != ':'))
    throw InputError("expected a score such as 3-1, or walkover, not " + in_quotes(text));
  return score;
}

/// The match that this key's player has still to play against the opponent: one for which a time has been offered,
/// if there is one.
Fixture own_fixture(Desk& desk, const RunningOptions& options) {
  const Tournament& tournament = desk.tournament();
  const std::optional<PlayerTag> player = desk.visit().own_account();
  const std::optional<int> own = player ? tournament.entrant_of(player->account) : std::nullopt;
  if (!own) throw InputError("this key has no place in the tournament. An organiser names both players");
  const int other = entrant_named(tournament, options.players.front());
  std::optional<Fixture> found;
  for (const Fixture& fixture : tournament.fixtures) {
    const bool is_theirs = std::ranges::is_permutation(fixture.entrants, std::array{own, std::optional(other)});
    if (!is_theirs || fixture.settled() || options.fixture.value_or(fixture.number) != fixture.number) continue;
    if (!found || (fixture.appointment.offered_by && !found->appointment.offered_by)) found = fixture;
  }
  if (!found) throw InputError("you have no such match left to play against " + tournament.entrants[other].player.name);
  return *found;
}

/// A player offers a time or agrees to one.
int schedule_own_match(Desk& desk, const RunningOptions& options, msg::Arrange request) {
  const Fixture before = own_fixture(desk, options);
  if (options.accept) {
    const std::optional<Seat> offerer = before.appointment.offered_by;
    if (!offerer || before.entrants[*offerer] != entrant_named(desk.tournament(), options.players.front()))
      throw InputError("--accept: " + options.players.front() + " has no time on offer to you");
    request.at_ms = before.appointment.at_ms;
    request.fixture = before.number;
  }
  const int status = desk.carry_out(request);
  if (status != 0 || options.change.preview) return status;
  const Tournament& after = desk.tournament();
  for (const Fixture& fixture : after.fixtures) {
    const std::optional<std::int64_t> at_ms = fixture.appointment.at_ms;
    if (!at_ms || fixture.settled() || !std::ranges::is_permutation(fixture.entrants, before.entrants)) continue;
    say(fmt::format("{}. {}: {}", wording::round_words(after, fixture), wording::fixture_words(after, fixture),
                    os::local_time_text(*at_ms)));
  }
  return 0;
}

std::optional<TrailStep> latest_undoable(const Tournament& tournament) {
  const auto step = std::find_if(tournament.trail.rbegin(), tournament.trail.rend(),
                                 [](const TrailStep& one) { return one.undoable; });
  return step == tournament.trail.rend() ? std::nullopt : std::optional(*step);
}

}  // namespace

int run_tournament_arrange(const RunningOptions& options) {
  if (auto fault = options.text ? reason_fault(*options.text) : std::nullopt) throw InputError("TEXT: " + *fault);
  msg::Arrange request{
      .what = options.what, .players = options.players, .fixture = options.fixture, .text = options.text.value_or("")};
  if (options.score) request.score = score_argument(*options.score);
  Desk desk(options.change);
  if (options.round) request.round = drawn_round_named(desk.tournament(), *options.round);
  return desk.carry_out(request);
}

int run_tournament_schedule(const RunningOptions& options) {
  const bool by_player = options.players.size() == 1;
  if (!options.at && !options.accept) throw InputError("give --at with a time or now, or --accept the time on offer");
  if (options.accept && !by_player) throw InputError("--accept is for a player, who names the opponent alone");
  msg::Arrange request{.what = Arrangement::schedule, .players = options.players, .fixture = options.fixture};
  if (options.at && options.at != "now") request.at_ms = time_argument("--at", *options.at, options.zone);
  Desk desk(options.change);
  return by_player ? schedule_own_match(desk, options, request) : desk.carry_out(request);
}

int run_tournament_undo(const RunningOptions& options) {
  Desk desk(options.change);
  std::optional<TrailStep> step = latest_undoable(desk.tournament());
  if (!step) {
    step = latest_undoable(analysis::with_whole_trail(
        [&](int before_step) { return desk.visit().tournament(options.change.tournament, before_step); }));
  }
  if (step && options.step.value_or(step->number) == step->number) {
    (options.change.preview ? std::cout : std::cerr) << fmt::format(
        "Step {}, by {}, is the one to undo: {}\n", step->number, wording::official_words(step->by), step_line(*step));
    return desk.carry_out({.what = Arrangement::undo, .step = step->number});
  }
  // The server says why it cannot.
  return desk.carry_out({.what = Arrangement::undo, .step = options.step});
}

}  // namespace cuelock::cli
