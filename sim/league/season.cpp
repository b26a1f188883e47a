#include "sim/league/season.hpp"

#include <algorithm>

#include "sim/league/results.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/standings.hpp"

namespace cuelock {
namespace {

constexpr std::int64_t one_day_ms = 86'400'000;

std::int64_t grace_ms_of(const Tournament& tournament) {
  return std::int64_t{1000} * tournament.head.plan.grace_s;
}

std::optional<std::string> timing_fault(const Tournament& tournament, const Fixture& fixture) {
  if (!tournament.head.plan.season) return "Only a league's matches have times of their own.";
  if (fixture.state >= FixtureState::live) return "That match has been played, or is being played.";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> offer_time(const Tournament& tournament, Fixture& fixture, Seat seat,
                                      std::optional<std::int64_t> at_ms, std::int64_t now_ms) {
  if (auto fault = timing_fault(tournament, fixture)) return fault;
  if (fixture.state == FixtureState::called) return "That match has been called.";
  if (fixture.held) return "The organiser is holding that round.";
  Appointment& appointment = fixture.appointment;
  const std::int64_t offered_ms = appointment.at_ms.value_or(0);
  if (appointment.offered_by == opponent(seat) && (at_ms ? *at_ms == offered_ms : offered_ms <= now_ms)) {
    appointment.offered_by.reset();
    return std::nullopt;
  }
  // Otherwise a player could slip out of any appointment by offering another.
  if (appointment.agreed()) return "A time has been agreed. The organiser can change it.";
  const std::int64_t time_ms = at_ms.value_or(now_ms);
  const PlayingWindow window = window_of(tournament, fixture).value_or(PlayingWindow());
  if (time_ms < now_ms) return "That time has passed.";
  if (time_ms < window.opens_ms || time_ms >= window.closes_ms)
    return "That time is outside the match's window, which is that of round " + std::to_string(fixture.round) + ".";
  appointment.at_ms = time_ms;
  appointment.offered_by = seat;
  // An offer at short notice gives no claim to a walkover, and nor does it when it is taken back.
  const std::int64_t fair_notice_ms =
      std::min(one_day_ms, one_day_ms * tournament.head.plan.season.value_or(Season()).round_days / 4);
  appointment.willing[seat] = time_ms - now_ms >= fair_notice_ms;
  return std::nullopt;
}

std::optional<std::string> fix_time(const Tournament& tournament, Fixture& fixture, std::int64_t at_ms,
                                    std::int64_t now_ms) {
  if (auto fault = timing_fault(tournament, fixture)) return fault;
  if (at_ms < now_ms) return "That time has passed.";
  if (at_ms > now_ms + 366 * one_day_ms) return "That is more than a year away.";
  Appointment appointment{.at_ms = at_ms, .extended_ms = fixture.appointment.extended_ms};
  if (at_ms >= window_of(tournament, fixture).value_or(PlayingWindow()).closes_ms)
    appointment.extended_ms = at_ms + one_day_ms;
  reset_fixture(fixture);
  fixture.appointment = appointment;
  return std::nullopt;
}

void keep_appointment(const Tournament& tournament, Fixture& fixture, std::int64_t watched_ms, std::int64_t now_ms) {
  if (fixture.state != FixtureState::waiting || fixture.held) return;
  Appointment& appointment = fixture.appointment;
  const std::int64_t at_ms = appointment.at_ms.value_or(0);
  const bool missed = appointment.at_ms && now_ms > at_ms + grace_ms_of(tournament);
  if (missed) {
    appointment.at_ms.reset();
    appointment.offered_by.reset();
  } else if (appointment.agreed()) {
    if (now_ms >= at_ms) fixture.state = FixtureState::called;
    return;
  }
  const std::int64_t closes_ms = window_of(tournament, fixture).value_or(PlayingWindow()).closes_ms;
  if (now_ms < closes_ms) return;
  if (watched_ms < closes_ms) {
    walk_over(tournament, fixture, appointment.willing);
  } else {
    appointment.extended_ms = now_ms + one_day_ms * tournament.head.plan.season.value_or(Season()).round_days;
  }
}

Tournament next_edition(const Tournament& tournament) {
  Tournament next{{.plan = tournament.head.plan,
                   .organiser = tournament.head.organiser,
                   .co_organisers = tournament.head.co_organisers}};
  if (!next.head.plan.season) return next;
  const std::vector<GroupTable> tables = group_tables(tournament);
  for (const Standing& row : standings(tournament)) {
    const Entrant& last = tournament.entrants[row.entrant];
    if (last.withdrawn || last.banned) continue;
    auto table = std::ranges::find(tables, last.group, &GroupTable::group);
    if (row.prospect == Prospect::promoted) --table;
    if (row.prospect == Prospect::relegated) ++table;
    next.entrants.push_back({.player = last.player,
                             .rating = last.rating,
                             .group = table->group,
                             .team = last.team,
                             .handicap = last.handicap});
  }
  return next;
}

}  // namespace cuelock
