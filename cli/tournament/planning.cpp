#include "cli/tournament/planning.hpp"

#include <iostream>

#include "cli/tournament/summary.hpp"
#include "cli/tournament/times.hpp"
#include "sim/league/plan_changes.hpp"
#include "sim/league/season.hpp"

namespace cuelock::cli {
namespace {

/// With `--preview` it prints `expected` instead.
int open_tournament(netcode::Visit& visit, const msg::Arrange& request, bool preview, const Tournament& expected) {
  if (preview) {
    visit.preview(request);
    std::cout << "This would open " << expected.head.plan.name << ".\n";
    print_plan(expected.head.plan, std::cout);
    print_entries("Entries", expected.entrants, expected.head.plan, std::cout);
    return 0;
  }
  const TournamentHead head = visit.arrange(request).head;
  say(head_line(head));
  std::cout << head.id << '\n';
  return 0;
}

}  // namespace

int run_tournament_create(const PlanningOptions& options) {
  const TournamentPlan plan = with_flags({}, options.plan);
  const msg::Arrange request{.what = Arrangement::create, .plan = plan, .text = options.change.checked_reason()};
  ServerVisit server(options.change.server);
  return open_tournament(server.visit, request, options.change.preview, {{.plan = plan}});
}

int run_tournament_repeat(const PlanningOptions& options) {
  msg::Arrange request{
      .what = Arrangement::repeat, .tournament = options.change.tournament, .text = options.change.checked_reason()};
  if (options.plan.starts) request.at_ms = time_argument("--starts", *options.plan.starts, options.plan.zone);
  Desk desk(options.change);
  const Tournament& last = desk.tournament();
  const bool has_table = last.head.status == TournamentStatus::finished;
  return open_tournament(desk.visit(), request, options.change.preview,
                         has_table ? next_edition(last) : Tournament{last.head});
}

int run_tournament_edit(const PlanningOptions& options) {
  Desk desk(options.change);
  const TournamentPlan before = desk.tournament().head.plan;
  const TournamentPlan plan = with_flags(before, options.plan);
  const std::string changes = plan_changes(before, plan);
  if (changes.empty()) throw InputError("that is the plan as it stands. --help lists what can be changed");
  if (options.change.preview) std::cout << "This would change " << changes << ".\n";
  return desk.carry_out({.what = Arrangement::edit, .plan = plan});
}

}  // namespace cuelock::cli
