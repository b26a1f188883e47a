#pragma once

#include "sim/formats/json_fields.hpp"
#include "sim/league/standings.hpp"

// Ladders, players and tournaments as JSON, as docs/reference/web.md describes them.
namespace cuelock {

constexpr const auto& names_of(AccountStatus /*any*/) {
  return account_status_names;
}
constexpr const auto& names_of(Format /*any*/) {
  return format_names;
}
constexpr const auto& names_of(TournamentStatus /*any*/) {
  return tournament_status_names;
}
constexpr const auto& names_of(Section /*any*/) {
  return section_names;
}
constexpr const auto& names_of(FixtureState /*any*/) {
  return fixture_state_names;
}
constexpr const auto& names_of(Seeding /*any*/) {
  return seeding_names;
}
constexpr const auto& names_of(DecidedBy /*any*/) {
  return decided_by_names;
}
constexpr const auto& names_of(Prospect /*any*/) {
  return prospect_names;
}
constexpr const auto& names_of(Arrangement /*any*/) {
  return arrangement_names;
}

void each_field(Like<Rating> auto& rating, auto field) {
  field("rating", rating.rating);
  field("deviation", rating.deviation);
  field("volatility", rating.volatility);
}

void each_field(Like<PlayerTag> auto& player, auto field) {
  field("account", player.account);
  field("name", player.name, may_lack);
  field("bot", player.bot, may_lack);
}

void each_field(Like<LadderEntry> auto& rung, auto field) {
  field("rank", rung.rank);
  field("player", rung.player);
  field("game", rung.game);
  field("rating", rung.rating);
  field("provisional", rung.provisional);
  field("matches", rung.matches);
}

void each_field(Like<Ladder> auto& ladder, auto field) {
  field("game", ladder.game);
  field("from", ladder.from);
  field("players", ladder.players);
  field("rungs", ladder.rungs);
  field("bots", ladder.bots, omitted_if_zero);
}

void each_field(Like<PlayerCard> auto& card, auto field) {
  field("player", card.player);
  field("status", card.status);
  field("created_ms", card.created_ms);
  field("ratings", card.ratings);
  field("matches", card.matches);
  field("older", card.older);
}

void each_field(Like<Season> auto& season, auto field) {
  field("round_days", season.round_days, may_lack);
  field("promoted", season.promoted, may_lack);
  field("team_size", season.team_size, may_lack);
}

void each_field(Like<RoundOptions> auto& round, auto field) {
  field("round", round.round);
  field("options", round.options);
}

void each_field(Like<TournamentPlan> auto& plan, auto field) {
  field("name", plan.name);
  field("game", plan.game);
  field("format", plan.format);
  field("races", plan.races, may_lack);
  field("final_race", plan.final_race);
  field("rounds", plan.rounds);
  field("shot_clock_s", plan.shot_clock_s, may_lack);
  field("grace_s", plan.grace_s, may_lack);
  field("sign_up", plan.sign_up, may_lack);
  field("lag", plan.lag, may_lack);
  field("starts_ms", plan.starts_ms);
  field("table", plan.table);
  field("table_style", plan.table_style);
  field("options", plan.options);
  if (field.reading || plan.groups != 1) field("groups", plan.groups, may_lack);
  if (field.reading || plan.legs != 1) field("legs", plan.legs, may_lack);
  field("knockout_of", plan.knockout_of, omitted_if_zero);
  field("third_place", plan.third_place, omitted_if_zero);
  field("season", plan.season);
  field("round_options", plan.round_options, omitted_if_zero);
  if (field.reading || !plan.rated) field("rated", plan.rated, may_lack);
  field("handicaps_in_points", plan.handicaps_in_points, omitted_if_zero);
  field("seeding", plan.seeding, omitted_if_zero);
  field("capacity", plan.capacity, omitted_if_zero);
  field("repeat_days", plan.repeat_days, omitted_if_zero);
  field("time_zone", plan.time_zone, omitted_if_zero);
}

void each_field(Like<Official> auto& official, auto field) {
  field("key", official.key);
  field("name", official.name, omitted_if_zero);
}

void each_field(Like<RoundId> auto& round, auto field) {
  field("section", round.section, may_lack);
  field("round", round.round);
}

void each_field(Like<TournamentHead> auto& head, auto field) {
  field("id", head.id);
  field("plan", head.plan);
  field("organiser", head.organiser);
  field("status", head.status);
  field("since_ms", head.since_ms);
  field("physics_revision", head.physics_revision);
  field("rules_revision", head.rules_revision);
  field("players", head.players);
  field("co_organisers", head.co_organisers, omitted_if_zero);
  field("held", head.held, omitted_if_zero);
  field("started_ms", head.started_ms, omitted_if_zero);
  field("next", head.next);
  field("link_version", head.link_version, omitted_if_zero);
  field("steps", head.steps, omitted_if_zero);
}

void each_field(Like<Entrant> auto& entrant, auto field) {
  field("player", entrant.player);
  field("rating", entrant.rating);
  field("checked_in", entrant.checked_in);
  field("withdrawn", entrant.withdrawn);
  field("seed", entrant.seed);
  field("group", entrant.group, omitted_if_zero);
  field("team", entrant.team, omitted_if_zero);
  field("handicap", entrant.handicap, omitted_if_zero);
  field("line", entrant.line);
  field("keeps_place", entrant.keeps_place, omitted_if_zero);
  field("banned", entrant.banned, omitted_if_zero);
  field("replaces", entrant.replaces);
}

void each_field(Like<EntryDetails> auto& details, auto field) {
  field("seed", details.seed);
  field("group", details.group);
  field("team", details.team);
  field("handicap", details.handicap);
}

void each_field(Like<Appointment> auto& appointment, auto field) {
  field("at_ms", appointment.at_ms);
  field("offered_by", appointment.offered_by);
  field("willing", appointment.willing, omitted_if_zero);
  field("extended_ms", appointment.extended_ms);
}

void each_field(Like<Fixture> auto& fixture, auto field) {
  field("number", fixture.number);
  field("section", fixture.section);
  field("round", fixture.round);
  field("race_to", fixture.race_to);
  field("entrants", fixture.entrants);
  field("state", fixture.state);
  field("winner", fixture.winner);
  field("match", fixture.match);
  field("score", fixture.score);
  field("walkover_ms", fixture.walkover_ms);
  field("absent", fixture.absent);
  field("paused", fixture.paused);
  field("disputed", fixture.disputed);
  field("group", fixture.group, omitted_if_zero);
  field("return_leg", fixture.return_leg, omitted_if_zero);
  field("third_place", fixture.third_place, omitted_if_zero);
  field("held", fixture.held, omitted_if_zero);
  field("decided_by", fixture.decided_by, omitted_if_zero);
  field("appointment", fixture.appointment, omitted_if_zero);
}

void each_field(Like<SetAside> auto& result, auto field) {
  field("fixture", result.fixture);
  field("annulled", result.annulled, may_lack);
}

void each_field(Like<TrailStep> auto& step, auto field) {
  field("number", step.number);
  field("time_ms", step.time_ms);
  field("what", step.what);
  field("by", step.by);
  field("players", step.players, omitted_if_zero);
  field("player_count", step.player_count, omitted_if_zero);
  field("detail", step.detail, omitted_if_zero);
  field("text", step.text, omitted_if_zero);
  field("at_ms", step.at_ms);
  field("voided", step.voided, omitted_if_zero);
  field("restored", step.restored, omitted_if_zero);
  field("undoable", step.undoable, omitted_if_zero);
  field("undone", step.undone, omitted_if_zero);
}

/// Writes a whole number with no point.
struct WholeIfPossible {
  static Json write(double value) {
    const auto whole = static_cast<std::int64_t>(value);
    return static_cast<double>(whole) == value ? Json(whole) : Json(value);
  }
};

void each_field(Like<Standing> auto& row, auto field) {
  field("place", row.place);
  field("entrant", row.entrant);
  field("wins", row.wins);
  field("losses", row.losses);
  field("racks_won", row.racks_won);
  field("racks_lost", row.racks_lost);
  field("tiebreak", row.tiebreak, WholeIfPossible());
  field("prospect", row.prospect, omitted_if_zero);
}

void each_field(Like<TeamStanding> auto& row, auto field) {
  field("place", row.place);
  field("team", row.team);
  field("won", row.won);
  field("drawn", row.drawn);
  field("lost", row.lost);
  field("points", row.points);
  field("matches_won", row.matches_won);
  field("matches_lost", row.matches_lost);
  field("prospect", row.prospect, omitted_if_zero);
}

void each_field(Like<GroupTable> auto& table, auto field) {
  field("group", table.group);
  field("rows", table.rows);
  field("teams", table.teams);
}

void each_field(Like<Tournament> auto& tournament, auto field) {
  each_field(tournament.head, field);
  field("entrants", tournament.entrants);
  field("fixtures", tournament.fixtures);
  field("waiting_list", tournament.waiting_list, omitted_if_zero);
  field("set_aside", tournament.set_aside, omitted_if_zero);
  field("trail", tournament.trail, omitted_if_zero);
}

}  // namespace cuelock
