#include "matchserver/tournaments/timetable.hpp"

#include <algorithm>
#include <utility>

#include "os/time_zones.hpp"
#include "sim/league/operation.hpp"
#include "sim/league/standings.hpp"

namespace cuelock::matchserver {
namespace {

/// Whether nobody could be kept out by starting it now.
bool is_everyone_there(const Tournament& tournament) {
  return tournament.entrants.size() >= 2 &&
         (tournament.head.plan.season || std::ranges::all_of(tournament.entrants, &Entrant::checked_in));
}

std::int64_t next_start_ms(const TournamentHead& head, Now now) {
  const TournamentPlan& plan = head.plan;
  std::int64_t next_ms = 0;
  for (int days = plan.repeat_days; next_ms <= now.unix_ms + check_in_ms; days += plan.repeat_days)
    next_ms = os::days_later(plan.starts_ms.value_or(head.started_ms), days, plan.time_zone);
  return next_ms;
}

void start_or_cancel(Tournaments& tournaments, TournamentId id, Now now) {
  auto change = tournaments.operated(id, {.what = Arrangement::start}, std::nullopt, now);
  if (!change) {
    const std::string cause = change.error().reason;
    change = tournaments.operated(id, {.what = Arrangement::cancel}, std::nullopt, now);
    if (std::optional<TrailStep>& step = change->step) step->text = cause;
  }
  tournaments.commit(*std::move(change), now);
}

}  // namespace

void keep_timetable(Tournaments& tournaments, const Tournament& tournament, bool may_repeat, bool after_outage,
                    Now now) {
  const TournamentHead& head = tournament.head;
  const std::int64_t earliest_ms = now.unix_ms + Tournaments::check_in_after_outage_ms;
  const bool timed = head.status == TournamentStatus::open && head.plan.starts_ms;
  const bool put_back = timed && after_outage && head.plan.starts_ms < earliest_ms && !is_everyone_there(tournament);
  const bool due = timed && head.plan.starts_ms <= now.unix_ms;

  // A league's next season needs this one's final table. Any other's next edition opens before its own start can be put
  // back, and so keeps the usual hour.
  const bool settled = head.status == TournamentStatus::finished && !is_disputed(tournament);
  const bool follows = settled || (!head.plan.season && (put_back || due || head.status == TournamentStatus::running));
  if (follows && may_repeat && head.plan.repeat_days > 0 && !head.next)
    tournaments.add_next(head.id, {.what = Arrangement::repeat, .at_ms = next_start_ms(head, now)}, now);

  if (put_back) {
    Tournaments::Change change{tournament, TrailStep{.what = Arrangement::postpone, .at_ms = earliest_ms}};
    change.after.head.plan.starts_ms = earliest_ms;
    tournaments.commit(std::move(change), now);
  } else if (due) {
    start_or_cancel(tournaments, head.id, now);
  }
}

}  // namespace cuelock::matchserver
