#include "cli/tournament.hpp"

#include <algorithm>
#include <iostream>

#include <fmt/core.h>

#include "analysis/sheets/entry_list.hpp"
#include "analysis/sheets/tournament_export.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/json_reader.hpp"
#include "sim/formats/option_text.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/table_file.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"
#include "wording/option_words.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::cli {
namespace {

std::string head_line(const TournamentHead& head) {
  const std::optional<std::int64_t> starts_ms =
      head.status == TournamentStatus::open ? head.plan.starts_ms : std::nullopt;
  return fmt::format("{}  {}: {}, {}, {} entered, {}{}", head.id, head.plan.name, wording::game_title(head.plan.game),
                     wording::format_title(head.plan.format), head.players,
                     tournament_status_names[static_cast<std::size_t>(head.status)],
                     starts_ms ? ", starts " + wording::utc(*starts_ms) : "");
}

void print_fixtures(const Tournament& tournament) {
  std::string round;
  for (const Fixture& fixture : tournament.fixtures) {
    if (fixture.state == FixtureState::bye && !fixture.winner) continue;
    if (const std::string title = wording::round_words(tournament, fixture); std::exchange(round, title) != title) {
      std::cout << fmt::format("\n{}, race to {}\n", title, fixture.race_to);
    }
    const auto side = [&](Seat seat) {
      const std::optional<int> entrant = fixture.entrants[seat];
      return entrant ? tournament.entrants[*entrant].player.name + (fixture.winner == seat ? " *" : "") : "-";
    };
    std::cout << fmt::format("  {:<20} {:^5} {:<20} {}{}\n", side(0),
                             fixture.match ? fmt::format("{}-{}", fixture.score[0], fixture.score[1]) : "v", side(1),
                             wording::fixture_words(tournament, fixture),
                             fixture.match ? fmt::format(", match {}", *fixture.match) : "");
  }
  std::cout << "\nPlace  Player               Seed  Won  Lost  "
            << (match_options_in(tournament.head.plan).sets > 1 ? "Sets" : "Racks") << '\n';
  for (const Standing& row : standings(tournament)) {
    const Entrant& entrant = tournament.entrants[row.entrant];
    std::cout << fmt::format("{:>5}  {:<20} {:>4} {:>4} {:>5}  {}-{}{}\n", row.place, entrant.player.name,
                             row.entrant + 1, row.wins, row.losses, row.racks_won, row.racks_lost,
                             entrant.withdrawn ? "  withdrawn" : "");
  }
}

}  // namespace

int run_tournament_create(const CreateOptions& options) {
  TournamentPlan plan = options.plan;
  plan.game = game_named(plan.game).name();
  if (auto fault = reason_fault(plan.name)) throw InputError("--name: " + *fault);
  const MatchOptions chosen = with_option_texts(match_options_in(plan, 1), options.options);
  if (chosen.race_to != 1) throw InputError("race_to: a tournament's races are given with --races");
  set_match_options(plan, chosen);
  if (auto fault = plan_fault(plan)) throw InputError(*fault);
  if (options.starts) plan.starts_ms = time_argument("--starts", *options.starts);
  if (options.table) {
    const auto [table, design] = load_table_and_design(*options.table);
    plan.table = table_values(table.spec());
    plan.table_style = {design.name, design.look};
  }
  const TournamentHead head =
      ServerVisit(options.server).visit.arrange({.what = netcode::Arrangement::create, .plan = plan}).head;
  say(head_line(head));
  std::cout << head.id << '\n';
  return 0;
}

int run_tournament_arrange(const ArrangeOptions& options) {
  msg::Arrange request{options.what, options.tournament, {}, options.players};
  for (const std::string& player : request.players) {
    if (auto fault = reason_fault(player)) throw InputError(in_quotes(player) + ": " + *fault);
  }
  if (options.list) {
    const std::string bytes = os::read_file(*options.list, analysis::max_entry_list_bytes);
    for (const analysis::EntryRow& row : analysis::read_entry_list(bytes, *options.list).rows)
      request.players.push_back(row.name);
  }
  ServerVisit server(options.server);
  if (options.all) {
    for (const Entrant& entrant : server.visit.tournament(options.tournament).entrants)
      request.players.push_back(hex(entrant.player.account));
    if (request.players.empty()) throw InputError("--all: nobody has entered");
  }
  const Tournament after = server.visit.arrange(request);
  std::cout << head_line(after.head);
  if (after.head.status == TournamentStatus::open) {
    std::cout << fmt::format(", {} checked in", std::ranges::count(after.entrants, true, &Entrant::checked_in));
  }
  std::cout << '\n';
  return 0;
}

int run_tournament_list(const ShowOptions& options) {
  const msg::TournamentList list = ServerVisit(options.server).visit.tournaments();
  if (options.json) std::cout << netcode::announcement_text(list) << '\n';
  for (const TournamentHead& head : list.tournaments) {
    if (!options.json) std::cout << head_line(head) << '\n';
  }
  return 0;
}

int run_tournament_show(const ShowOptions& options) {
  const Tournament tournament = ServerVisit(options.server).visit.tournament(options.tournament);
  std::cout << (options.json ? netcode::announcement_text(msg::TournamentPage{tournament}) : head_line(tournament.head))
            << '\n';
  if (options.json) return 0;
  std::cout << "Matches: " << wording::plan_options_words(tournament.head.plan) << '\n';
  if (!tournament.fixtures.empty()) {
    print_fixtures(tournament);
    return 0;
  }
  for (const Entrant& entrant : tournament.entrants) {
    std::cout << fmt::format("  {:<20} {:>5.0f}  {}  {}\n", entrant.player.name, entrant.rating,
                             hex(entrant.player.account), entrant.checked_in ? "checked in" : "");
  }
  return 0;
}

int run_tournament_export(const ShowOptions& options) {
  ServerVisit server(options.server);
  const analysis::ExportSource source{server.visit.server_key(),
                                      [&](int before) { return server.visit.tournament(options.tournament, before); },
                                      [&](MatchId match) { return server.visit.fetch(match, true); }};
  const int replays = analysis::export_tournament(source, options.folder).replays;
  std::cout << fmt::format("{}: the standings, the fixtures and {} replays\n", options.folder, replays);
  return 0;
}

}  // namespace cuelock::cli
