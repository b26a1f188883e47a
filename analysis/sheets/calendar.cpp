#include "analysis/sheets/calendar.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include <fmt/core.h>
#include <libical/ical.h>

#include "sim/league/rounds.hpp"
#include "sim/math/hex.hpp"
#include "wording/game_words.hpp"
#include "wording/language.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::analysis {
namespace {

/// Nobody knows how long play will last, and calendars draw an event with no length badly.
constexpr std::int64_t calendar_slot_ms = 3'600'000;

struct CalendarEvent {
  std::string id;  ///< Within the tournament.
  std::string summary;
  std::string description;
  std::int64_t from_ms = 0;
  std::int64_t to_ms = 0;
  bool busy = true;  ///< A window does not take up the reader's time.
};

void add_start(const Tournament& tournament, std::vector<CalendarEvent>& events) {
  const TournamentPlan& plan = tournament.head.plan;
  const std::int64_t start_ms =
      tournament.head.started_ms > 0 ? tournament.head.started_ms : plan.starts_ms.value_or(0);
  if (start_ms == 0) return;
  std::string description = wording::say(
      "{game}, {format}.", {{"game", wording::game_title(plan.game)}, {"format", wording::format_words(plan)}});
  if (tournament.head.status == TournamentStatus::open && !plan.season)
    description = wording::sentences(description, wording::say("Check in during the hour before the start."));
  events.push_back({"start", plan.season ? wording::say("{name}: the season starts", {{"name", plan.name}}) : plan.name,
                    description, start_ms, start_ms + calendar_slot_ms, !plan.season});
}

void add_round_windows(const Tournament& tournament, std::vector<CalendarEvent>& events) {
  for (const RoundId round : rounds_of(tournament)) {
    const std::optional<PlayingWindow> window = window_of(tournament, {.round = round.round});
    if (!window) continue;
    events.push_back(
        {fmt::format("round-{}", round.round),
         wording::say("{name}: round {number}", {{"name", tournament.head.plan.name}, {"number", round.round}}),
         wording::say("The players agree when to play within this window."), window->opens_ms, window->closes_ms,
         false});
  }
}

void add_league_match(const Tournament& tournament, const Fixture& fixture, const std::optional<AccountId>& player,
                      std::vector<CalendarEvent>& events) {
  const std::optional<PlayingWindow> window = window_of(tournament, fixture);
  const auto [first_entrant, second_entrant] = fixture.entrants;
  if (!window || !first_entrant || !second_entrant) return;
  const PlayerTag& first = tournament.entrants[*first_entrant].player;
  const PlayerTag& second = tournament.entrants[*second_entrant].player;
  if (player && player != first.account && player != second.account) return;
  const bool timed = fixture.appointment.agreed() && fixture.state != FixtureState::walkover;
  if (!timed && (!player || fixture.settled())) return;

  const std::int64_t at_ms = fixture.appointment.at_ms.value_or(0);
  const auto short_id = [](const AccountId& account) { return hex(account).substr(0, 12); };
  // Not the fixture's number, which a late entry changes.
  events.push_back(
      {fmt::format("{}-{}-{}", short_id(std::min(first.account, second.account)),
                   short_id(std::max(first.account, second.account)), fixture.return_leg ? 2 : 1),
       wording::say(timed ? "{first} v {second} ({name})" : "To arrange: {first} v {second} ({name})",
                    {{"first", first.name}, {"second", second.name}, {"name", tournament.head.plan.name}}),
       wording::say("{round}, a race to {race}. {state}.", {{"round", wording::round_words(tournament, fixture)},
                                                            {"race", fixture.race_to},
                                                            {"state", wording::fixture_words(tournament, fixture)}}),
       timed ? at_ms : window->opens_ms, timed ? at_ms + calendar_slot_ms : window->closes_ms, timed});
}

icaltimetype calendar_time(std::int64_t time_ms) {
  return icaltime_from_timet_with_zone(time_ms / 1000, 0, icaltimezone_get_utc_timezone());
}

icalproperty* calendar_extension(const char* name, const std::string& value) {
  icalproperty* property = icalproperty_new(ICAL_X_PROPERTY);
  icalproperty_set_x_name(property, name);
  icalproperty_set_value(property, icalvalue_new_x(value.c_str()));
  return property;
}

}  // namespace

std::string tournament_calendar(const Tournament& tournament, const PublicKey& server_key, std::int64_t now_ms,
                                const std::optional<AccountId>& player) {
  std::vector<CalendarEvent> events;
  add_start(tournament, events);
  if (!player) add_round_windows(tournament, events);
  for (const Fixture& fixture : tournament.fixtures) add_league_match(tournament, fixture, player, events);

  const std::unique_ptr<icalcomponent, void (*)(icalcomponent*)> calendar(icalcomponent_new_vcalendar(),
                                                                          icalcomponent_free);
  for (icalproperty* property :
       {icalproperty_new_version("2.0"), icalproperty_new_prodid("-//Cuelock//Tournaments//EN"),
        calendar_extension("X-WR-CALNAME", tournament.head.plan.name), calendar_extension("X-PUBLISHED-TTL", "PT1H")})
    icalcomponent_add_property(calendar.get(), property);
  // A calendar must hold something, also before it has a date.
  if (events.empty()) {
    icalcomponent_add_component(
        calendar.get(), icalcomponent_new_from_string("BEGIN:VTIMEZONE\nTZID:Etc/UTC\nBEGIN:STANDARD\n"
                                                      "DTSTART:19700101T000000\nTZOFFSETFROM:+0000\nTZOFFSETTO:+0000\n"
                                                      "END:STANDARD\nEND:VTIMEZONE\n"));
  }
  for (const CalendarEvent& event : events) {
    const std::string uid =
        fmt::format("{}-{}@{}.cuelock", tournament.head.id, event.id, hex(server_key).substr(0, 16));
    const bool cancelled =
        tournament.head.status == TournamentStatus::cancelled && event.to_ms > tournament.head.since_ms;
    icalcomponent* entry = icalcomponent_new_vevent();
    icalcomponent_add_component(calendar.get(), entry);
    for (icalproperty* property :
         {icalproperty_new_uid(uid.c_str()), icalproperty_new_dtstamp(calendar_time(now_ms)),
          icalproperty_new_sequence(tournament.head.steps), icalproperty_new_dtstart(calendar_time(event.from_ms)),
          icalproperty_new_dtend(calendar_time(event.to_ms)), icalproperty_new_summary(event.summary.c_str()),
          icalproperty_new_description(event.description.c_str()),
          icalproperty_new_status(cancelled ? ICAL_STATUS_CANCELLED : ICAL_STATUS_CONFIRMED),
          icalproperty_new_transp(event.busy ? ICAL_TRANSP_OPAQUE : ICAL_TRANSP_TRANSPARENT)})
      icalcomponent_add_property(entry, property);
  }
  const std::unique_ptr<char, void (*)(void*)> text(icalcomponent_as_ical_string_r(calendar.get()),
                                                    icalmemory_free_buffer);
  return text.get();
}

}  // namespace cuelock::analysis
