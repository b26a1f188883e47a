#include <map>

#include "analysis/drawing/bracket.hpp"
#include "analysis/drawing/draw_origins.hpp"
#include "editor/organise/tournament_pages.hpp"
#include "editor/organise/typed_values.hpp"
#include "sim/league/results.hpp"
#include "sim/league/rounds.hpp"
#include "sim/math/hex.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::editor {
namespace {

/// Why a fixture needs its organiser's attention, the most urgent reason first.
enum class Urgency { disputed, stalled, live, called, none };

/// A cancelled tournament's calls lapse, though its live matches are played out.
Urgency urgency(const Tournament& tournament, const Fixture& fixture) {
  const bool running = tournament.head.status == TournamentStatus::running;
  if (fixture.disputed) return Urgency::disputed;
  if (running && fixture.stalled()) return Urgency::stalled;
  if (fixture.state == FixtureState::live) return Urgency::live;
  return running && fixture.state == FixtureState::called ? Urgency::called : Urgency::none;
}

FixturePlayer player_in(const Tournament& tournament, const Fixture& fixture, Seat seat) {
  const std::optional<int> seed = fixture.entrants[seat];
  if (!seed) return {};
  const Entrant& entrant = tournament.entrants[*seed];
  return {.name = text(wording::entrant_words(entrant)),
          .account = text(hex(entrant.player.account)),
          .team = text(entrant.team),
          .seed = QString::number(*seed + 1),
          .score = has_score(fixture) ? QString::number(fixture.score[seat]) : "",
          .won = fixture.winner == seat,
          .lost = fixture.settled() && fixture.winner != seat};
}

FixtureSummary summarise(const Tournament& tournament, const Fixture& fixture) {
  constexpr std::array tones{Tone::Bad, Tone::Caution, Tone::Good, Tone::Accent, Tone::Neutral};
  FixtureSummary summary{.number = fixture.number,
                         .first = player_in(tournament, fixture, 0),
                         .second = player_in(tournament, fixture, 1),
                         .round = text(wording::round_words(tournament, fixture)),
                         .words = text(wording::fixture_words(tournament, fixture)),
                         .tone = tones.at(static_cast<std::size_t>(urgency(tournament, fixture))),
                         .match = static_cast<double>(fixture.match.value_or(0)),
                         .goal = winning_score(tournament, fixture),
                         .paired = fixture.entrants[0] && fixture.entrants[1],
                         .begun = has_begun(fixture),
                         .settled = fixture.settled()};
  summary.briefly = summary.words;
  if (tournament.head.status != TournamentStatus::running || fixture.state >= FixtureState::live) return summary;
  const Appointment& appointment = fixture.appointment;
  if (appointment.at_ms) summary.time = brief_time(*appointment.at_ms);
  if (appointment.agreed() && fixture.state == FixtureState::waiting && !fixture.held) summary.briefly = summary.time;
  if (appointment.extended_ms) summary.deadline = "Open until " + brief_time(*appointment.extended_ms);
  if (fixture.state == FixtureState::called && fixture.walkover_ms)
    summary.deadline = "Grace until " + local_time(*fixture.walkover_ms).right(5);
  return summary;
}

QString round_remark(const Tournament& tournament, Fixture fixture) {
  const QString race = QString("Race to %1").arg(fixture.race_to);
  fixture.appointment = {};
  const std::optional<PlayingWindow> window = window_of(tournament, fixture);
  return window ? race + " · " + brief_time(window->opens_ms) + " to " + full_time(window->closes_ms) : race;
}

QString fixture_remark(const Tournament& tournament, const Fixture& fixture, const FixtureSummary& summary) {
  QStringList parts{fixture.third_place ? summary.round : text(group_title(tournament.head.plan, fixture.group))};
  if (!summary.first.team.isEmpty() && summary.paired)
    parts.push_back(summary.first.team + " v " + summary.second.team);
  parts.push_back(summary.deadline);
  parts.removeAll({});
  return parts.join(" · ");
}

std::vector<ScheduleRow> schedule_of(const Tournament& tournament, const std::vector<FixtureSummary>& summaries) {
  std::map<std::pair<Section, int>, std::vector<std::size_t>> by_round;
  for (std::size_t index = 0; index < summaries.size(); ++index)
    by_round[{tournament.fixtures[index].section, tournament.fixtures[index].round}].push_back(index);
  const TournamentHead& head = tournament.head;
  std::vector<ScheduleRow> rows;
  for (const RoundId round : rounds_of(tournament)) {
    const std::vector<std::size_t>& own = by_round[{round.section, round.round}];
    const auto is_to_come = [&](std::size_t index) { return tournament.fixtures[index].state < FixtureState::live; };
    const bool held = std::ranges::count(head.held, round) > 0;
    rows.push_back({.heading = text(round_title(tournament, round)),
                    .remark = own.empty() ? "To be paired" : round_remark(tournament, tournament.fixtures[own.back()]),
                    .held = held,
                    .holdable = head.status == TournamentStatus::running &&
                                (held || own.empty() || std::ranges::any_of(own, is_to_come)),
                    .section = static_cast<int>(round.section),
                    .round = round.round});
    for (const std::size_t index : own) {
      const Fixture& fixture = tournament.fixtures[index];
      const bool known = fixture.entrants[0] || fixture.entrants[1];
      if (!known || (fixture.state == FixtureState::bye && is_elimination(tournament, fixture))) continue;
      rows.push_back({.remark = fixture_remark(tournament, fixture, summaries[index]), .fixture = summaries[index]});
    }
  }
  return rows;
}

/// Says who will fill the first round of a knockout that follows tables: "Group A, place 2".
void name_qualifiers(const Tournament& tournament, std::vector<FixtureSummary>& summaries) {
  const TournamentPlan& plan = tournament.head.plan;
  if (plan.knockout_of == 0 || is_knockout(plan.format)) return;
  const std::vector<analysis::FixtureOrigin> origins = analysis::draw_origins(tournament);
  for (std::size_t index = 0; index < summaries.size(); ++index) {
    const Fixture& fixture = tournament.fixtures[index];
    if (fixture.section != Section::final || fixture.round != 1) continue;
    if (!fixture.entrants[0]) summaries[index].first.name = text(origins[index].sides[0]);
    if (!fixture.entrants[1]) summaries[index].second.name = text(origins[index].sides[1]);
  }
}

}  // namespace

FixturePages fixture_pages(const Tournament& tournament) {
  std::vector<FixtureSummary> summaries;
  summaries.reserve(tournament.fixtures.size());
  for (const Fixture& fixture : tournament.fixtures) summaries.push_back(summarise(tournament, fixture));
  name_qualifiers(tournament, summaries);

  const analysis::Bracket bracket = analysis::lay_out(tournament);
  FixturePages pages{.extent = {static_cast<double>(bracket.columns), bracket.rows},
                     .schedule = schedule_of(tournament, summaries)};
  for (const auto& card : bracket.cards)
    pages.cards.push_back({summaries[card.fixture], card.spot.column, card.spot.row});
  for (const auto& title : bracket.titles)
    pages.titles.push_back({text(title.words), title.spot.column, title.spot.row});
  for (const auto& link : bracket.links)
    pages.links.push_back({link.from.column, link.from.row, link.to.column, link.to.row});
  for (const Urgency wanted : {Urgency::disputed, Urgency::stalled, Urgency::live, Urgency::called}) {
    for (std::size_t index = 0; index < summaries.size(); ++index) {
      if (urgency(tournament, tournament.fixtures[index]) == wanted) pages.under_way.push_back(summaries[index]);
    }
  }
  return pages;
}

}  // namespace cuelock::editor
