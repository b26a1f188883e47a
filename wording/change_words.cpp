#include "wording/change_words.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "sim/league/results.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/standings.hpp"
#include "wording/language.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::wording {
namespace {

using Lines = std::vector<std::string>;

/// A meeting by its players' accounts, since a change may give them other seeds.
using NamedMeeting = std::tuple<Section, int, AccountId, AccountId>;

std::optional<NamedMeeting> named_meeting(const Tournament& tournament, const Fixture& fixture) {
  const std::optional<Meeting> meeting = meeting_of(tournament.head.plan, fixture);
  if (!meeting) return std::nullopt;
  const AccountId& one = tournament.entrants[meeting->better_seed].player.account;
  const AccountId& other = tournament.entrants[meeting->other].player.account;
  return NamedMeeting{meeting->section, meeting->occasion, std::min(one, other), std::max(one, other)};
}

std::map<NamedMeeting, const Fixture*> meetings_in(const Tournament& tournament) {
  std::map<NamedMeeting, const Fixture*> meetings;
  for (const Fixture& fixture : tournament.fixtures) {
    if (const std::optional<NamedMeeting> meeting = named_meeting(tournament, fixture)) meetings[*meeting] = &fixture;
  }
  return meetings;
}

/// Its slots are {round}, {pair} and {result}.
std::string say_of(std::string_view source, const Tournament& tournament, const Fixture& fixture) {
  const Seat first = fixture.winner.value_or(0);
  const auto name = [&](Seat side) { return tournament.entrants[fixture.entrants[side].value_or(0)].player.name; };
  std::string_view result = fixture.winner ? "{first} beat {second} by a walkover" : "{first} and {second} both lost";
  if (fixture.state == FixtureState::played)
    result = has_score(fixture) ? "{first} beat {second} {won}–{lost}" : "{first} beat {second}";
  const TextSlots players{{"first", name(first)},
                          {"second", name(opponent(first))},
                          {"won", fixture.score[first]},
                          {"lost", fixture.score[opponent(first)]}};
  const std::string match = fixture.match ? say(" in match {number}", {{"number", *fixture.match}}) : "";
  return say(source, {{"round", round_words(tournament, fixture)},
                      {"pair", say("{first} against {second}", players) + match},
                      {"result", say(result, players) + match}});
}

auto result_of(const Tournament& tournament, const Fixture& fixture) {
  const std::optional<int> winner = fixture.winner ? fixture.entrants[*fixture.winner] : std::nullopt;
  const Seat first = fixture.winner.value_or(0);
  return std::tuple(std::max(fixture.state, FixtureState::called), fixture.match,
                    winner ? tournament.entrants[*winner].player.account : AccountId(), fixture.score[first],
                    fixture.score[opponent(first)]);
}

void add_fixture_changes(Lines& lines, const Tournament& before, const Tournament& after, bool with_pairings,
                         std::optional<MatchId> ruled) {
  const auto old_meetings = meetings_in(before);
  const auto new_meetings = meetings_in(after);
  const auto counterpart = [](const auto& meetings, const Tournament& own, const Fixture& fixture) -> const Fixture* {
    const std::optional<NamedMeeting> meeting = named_meeting(own, fixture);
    const auto found = meeting ? meetings.find(*meeting) : meetings.end();
    return found == meetings.end() ? nullptr : found->second;
  };
  const auto has_match = [](const Tournament& tournament, const Fixture& fixture) {
    return fixture.match && std::ranges::count(tournament.fixtures, fixture.match, &Fixture::match) > 0;
  };
  for (const Fixture& fixture : before.fixtures) {
    if (!named_meeting(before, fixture) || (ruled && fixture.match == ruled) || has_match(after, fixture)) continue;
    const Fixture* next = counterpart(new_meetings, before, fixture);
    if (next != nullptr && result_of(after, *next) == result_of(before, fixture)) continue;
    if (fixture.state == FixtureState::live) {
      lines.push_back(say_of("{round}: {pair} is stopped and void. It cannot be resumed.", before, fixture));
    } else if (fixture.settled()) {
      lines.push_back(say_of("{round}: it no longer counts that {result}.", before, fixture));
    } else if (next == nullptr && with_pairings && !after.fixtures.empty()) {
      lines.push_back(say_of("{round}: {pair} is off.", before, fixture));
    }
  }
  for (const Fixture& fixture : after.fixtures) {
    if (!named_meeting(after, fixture) || (ruled && fixture.match == ruled)) continue;
    const Fixture* last = counterpart(old_meetings, after, fixture);
    if (last != nullptr ? result_of(before, *last) == result_of(after, fixture) : has_match(before, fixture)) continue;
    if (fixture.settled()) {
      const bool returns = fixture.match && !has_match(before, fixture);
      lines.push_back(say_of(returns ? "{round}: it counts again that {result}." : "{round}: it counts that {result}.",
                             after, fixture));
    } else if (with_pairings && fixture.state != FixtureState::live) {
      lines.push_back(say_of("{round}: {pair} is to be played.", after, fixture));
    }
  }
}

void add_entry_changes(Lines& lines, const Tournament& before, const Tournament& after) {
  const auto plays_in = [](const Tournament& tournament, const Entrant& entrant) {
    const std::optional<int> seed = tournament.entrant_of(entrant.player.account);
    return seed && !tournament.entrants[*seed].withdrawn;
  };
  for (const Entrant& entrant : before.entrants) {
    if (!entrant.withdrawn && !plays_in(after, entrant))
      lines.push_back(say("{player} is out.", {{"player", entrant.player.name}}));
  }
  for (const Entrant& entrant : after.entrants) {
    if (!entrant.withdrawn && !plays_in(before, entrant))
      lines.push_back(say("{player} is in.", {{"player", entrant.player.name}}));
  }
}

void add_table_changes(Lines& lines, const Tournament& before, const Tournament& after) {
  std::map<AccountId, int> places;
  for (const GroupTable& table : group_tables(before)) {
    for (const Standing& row : table.rows) places[before.entrants[row.entrant].player.account] = row.place;
  }
  for (const GroupTable& table : group_tables(after)) {
    for (const Standing& row : table.rows) {
      const PlayerTag& player = after.entrants[row.entrant].player;
      const int was = places[player.account];
      if (was == 0 || row.place == 0 || was == row.place) continue;
      const std::string where =
          table.group > 0 ? group_title(after.head.plan, table.group, catalogue()) : say("The table");
      lines.push_back(say("{table}: {player} goes from place {was} to place {now}.",
                          {{"table", where}, {"player", player.name}, {"was", was}, {"now", row.place}}));
    }
  }
}

}  // namespace

std::vector<std::string> ruling_changes(const RulingEffect& effect) {
  const auto [old_winner, winner] = effect.winners;
  const auto [old_score, score] = effect.scores;
  const Decision decision = effect.ruling.decision;
  const TextSlots slots{{"winner", effect.names[winner.value_or(0)]},
                        {"loser", effect.names[opponent(winner.value_or(0))]},
                        {"first", effect.names[0]},
                        {"second", effect.names[1]},
                        {"was", std::to_string(old_score[0]) + "–" + std::to_string(old_score[1])},
                        {"now", std::to_string(score[0]) + "–" + std::to_string(score[1])},
                        {"action", effect.ruling.shot.value_or(0)},
                        {"last", effect.actions - 1}};
  Lines lines;
  const auto add = [&](bool applies, std::string_view source) {
    if (applies) lines.push_back(say(source, slots));
  };
  add(decision == Decision::pause, "Play and the clocks stop, until the next ruling or for 30 minutes.");
  add(decision == Decision::resume, "Play goes on, with the shot clock at its full time.");
  add(decision == Decision::restore,
      "The table goes back to how it was before action {action}. Nothing from there to action {last} counts.");
  add(effect.live && decision == Decision::uphold, "Play stands as it is.");
  add(effect.live && old_score != score, "The score of {first} against {second} goes from {was} to {now}.");
  add(effect.ends && winner,
      "The match ends now, and {winner} wins it. It cannot be resumed: a reversal can only void it.");
  add(effect.ends && winner && effect.rated, "It is rated as usual.");
  add(effect.ends && !winner, "The match ends now, with no result. It cannot be resumed.");
  const bool overturns = !effect.live && winner != old_winner;
  add(!effect.live && !overturns, "The result stands.");
  add(overturns && winner && old_winner, "{winner} wins the match, in place of {loser}.");
  add(overturns && winner && !old_winner, "The match counts again, and {winner} wins it.");
  add(overturns && !winner, "The match is void, and nobody wins it.");
  add(overturns && effect.draw_closed,
      "Its tournament is long over, so the draw stays as it is. An organiser can correct that by hand.");
  add(effect.flagged && settles_flags(decision), "Every open flag is settled.");
  return lines;
}

std::vector<std::string> draw_changes(const Tournament& before, const Tournament& after, bool with_pairings,
                                      std::optional<MatchId> ruled) {
  Lines lines;
  const TextSlots name{{"name", after.head.plan.name}};
  if (before.head.status != after.head.status) {
    constexpr std::array news{"{name} is open for entries again, and has no draw.", "{name} is running.",
                              "{name} is finished.", "{name} is cancelled."};
    const bool reopens =
        before.head.status >= TournamentStatus::finished && after.head.status == TournamentStatus::running;
    lines.push_back(
        say(reopens ? "{name} is running again." : news[static_cast<std::size_t>(after.head.status)], name));
  }
  if (const std::string was = outcome_words(before), now = outcome_words(after); was != now) {
    if (!was.empty()) lines.push_back(say("It no longer reads: {outcome}.", {{"outcome", was}}));
    if (!now.empty()) lines.push_back(say("It now reads: {outcome}.", {{"outcome", now}}));
  }
  if (const std::optional<TournamentId> next = after.head.next;
      next && after.head.plan.season && before.fixtures != after.fixtures)
    lines.push_back(say("The next season, tournament {number}, keeps its divisions. Move any player there yourself.",
                        {{"number", *next}}));
  add_entry_changes(lines, before, after);
  add_fixture_changes(lines, before, after, with_pairings, ruled);
  if (with_pairings) add_table_changes(lines, before, after);
  return lines;
}

std::string rating_change_words(const std::string& player, double before, double after) {
  return say("The rating of {player} goes from {was} to {now}.",
             {{"player", player}, {"was", std::llround(before)}, {"now", std::llround(after)}});
}

}  // namespace cuelock::wording
