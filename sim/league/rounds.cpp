#include "sim/league/rounds.hpp"

#include <algorithm>
#include <bit>

#include "sim/match/option_list.hpp"

namespace cuelock {
namespace {

/// The rounds that a single elimination of so many takes.
int rounds_for(int players) {
  return players < 2 ? 0 : static_cast<int>(std::bit_width(static_cast<unsigned>(players - 1)));
}

/// For a round of the closing single elimination, how many follow it.
std::optional<int> rounds_to_go(const Tournament& tournament, RoundId round) {
  const TournamentPlan& plan = tournament.head.plan;
  const bool closing =
      plan.format == Format::single_elimination || (plan.knockout_of > 0 && round.section == Section::final);
  return closing ? std::optional(knockout_rounds(tournament) - round.round) : std::nullopt;
}

/// The fixture's round as a plan counts it: from the start, and if it is in a knockout also from the end.
std::pair<int, std::optional<int>> planned_round(const Tournament& tournament, const Fixture& fixture) {
  const TournamentPlan& plan = tournament.head.plan;
  const bool groups_first = plan.format == Format::round_robin && plan.knockout_of > 0;
  // The match for third place is played as the semi-finals were.
  const int round = fixture.round - (fixture.third_place ? 1 : 0);
  if (const std::optional<int> to_go = rounds_to_go(tournament, {fixture.section, round})) {
    int before = groups_first ? 1 : 0;
    if (plan.format == Format::swiss) before = swiss_rounds(tournament);
    if (plan.format == Format::double_elimination) before = main_rounds(tournament);
    return {before + round, -1 - *to_go};
  }
  if (fixture.section == Section::final) return {main_rounds(tournament) + 1, -1};
  // A losers' round is played as the winners' round that feeds it.
  if (fixture.section == Section::losers) return {round / 2 + 1, std::nullopt};
  return {groups_first ? 1 : round, std::nullopt};
}

}  // namespace

std::string group_title(const TournamentPlan& plan, int group, const Catalogue& catalogue) {
  constexpr int letters = 26;
  if (group == 0) return "";
  if (plan.season) return fill_template(catalogue.text("Division {number}"), {{"number", group}});
  const std::string name = plan.groups > letters || group > letters
                               ? std::to_string(group)
                               : std::string(1, static_cast<char>('A' + group - 1));
  return fill_template(catalogue.text("Group {name}"), {{"name", name}});
}

std::string round_title(const Tournament& tournament, RoundId round, const Catalogue& catalogue) {
  const auto title = [&](std::string_view source, int number) {
    return fill_template(catalogue.text(source), {{"number", number}});
  };
  if (round.round == 0) return title("Every round", 0);
  if (const int to_go = rounds_to_go(tournament, round).value_or(-1); to_go >= 0) {
    constexpr std::array<std::string_view, 3> last{"Final", "Semi-finals", "Quarter-finals"};
    if (to_go < std::ssize(last)) return title(last[to_go], 0);
    if (round.section == Section::final) return title("Last {number}", 2 << to_go);
  }
  if (round.section == Section::losers) return title("Losers' round {number}", round.round);
  if (round.section == Section::final) return title(round.round == 1 ? "Final" : "Second final", 0);
  const bool twice = tournament.head.plan.format == Format::double_elimination;
  return title(twice ? "Winners' round {number}" : "Round {number}", round.round);
}

std::string round_title(const Tournament& tournament, const Fixture& fixture, const Catalogue& catalogue) {
  if (fixture.third_place) return std::string(catalogue.text("Third place"));
  if (fixture.group == 0) return round_title(tournament, RoundId{fixture.section, fixture.round}, catalogue);
  return fill_template(
      catalogue.text("{group}, round {number}"),
      {{"group", group_title(tournament.head.plan, fixture.group, catalogue)}, {"number", fixture.round}});
}

std::vector<RoundId> rounds_of(const Tournament& tournament) {
  std::vector<RoundId> rounds;
  if (tournament.head.plan.format == Format::swiss && !tournament.fixtures.empty()) {
    for (int round = 1; round <= swiss_rounds(tournament); ++round) rounds.push_back({Section::main, round});
  }
  for (const Fixture& fixture : tournament.fixtures) {
    const RoundId round{fixture.section, fixture.round};
    if (std::ranges::count(rounds, round) == 0) rounds.push_back(round);
  }
  return rounds;
}

int swiss_rounds(const Tournament& tournament) {
  const int entered = static_cast<int>(tournament.entrants.size());
  return std::min(tournament.head.plan.rounds.value_or(rounds_for(entered)), entered - 1 + entered % 2);
}

int bracket_size(const Tournament& tournament) {
  int lines = static_cast<int>(tournament.entrants.size());
  // Late entrants come last, and only they have lines of their own.
  for (auto late = tournament.entrants.rbegin(); late != tournament.entrants.rend() && late->line; ++late)
    lines = std::max(lines, late->line.value_or(0) + 1);
  return 1 << rounds_for(lines);
}

int main_rounds(const Tournament& tournament) {
  const int all = rounds_for(bracket_size(tournament));
  const int last = tournament.head.plan.knockout_of;
  if (last == 0) return all;
  // Half of the knockout's players come from each side.
  return bracket_size(tournament) <= last ? 0 : all - rounds_for(last / 2);
}

int knockout_rounds(const Tournament& tournament) {
  const TournamentPlan& plan = tournament.head.plan;
  if (plan.format == Format::single_elimination) return main_rounds(tournament);
  const int field = is_knockout(plan.format) ? bracket_size(tournament) : static_cast<int>(tournament.entrants.size());
  return rounds_for(std::min(plan.knockout_of, field));
}

bool is_elimination(const Tournament& tournament, const Fixture& fixture) {
  return is_knockout(tournament.head.plan.format) || fixture.section == Section::final;
}

bool is_deciding(const Tournament& tournament, const Fixture& fixture) {
  return fixture.third_place || planned_round(tournament, fixture).second == -1;
}

bool is_held(const TournamentHead& head, RoundId round) {
  return std::ranges::any_of(head.held, [&](RoundId held) { return held.round == 0 || held == round; });
}

MatchOptions round_options_of(const Tournament& tournament, const Fixture& fixture) {
  const TournamentPlan& plan = tournament.head.plan;
  const auto [from_start, from_end] = planned_round(tournament, fixture);
  for (const int round : {from_end.value_or(0), from_start}) {
    const auto own = std::ranges::find(plan.round_options, round, &RoundOptions::round);
    if (own != plan.round_options.end()) return own->options;
  }
  const int race = plan.races[std::clamp<std::size_t>(from_start, 1, plan.races.size()) - 1];
  return match_options_in(plan, from_end == -1 ? plan.final_race.value_or(race) : race);
}

MatchOptions match_options_of(const Tournament& tournament, const Fixture& fixture) {
  const TournamentPlan& plan = tournament.head.plan;
  MatchOptions options = round_options_of(tournament, fixture);
  // Entrants are numbered by their seeds.
  if (fixture.entrants[0] < fixture.entrants[1]) options = with_seats_swapped(options);
  const auto handicap = [&](Seat side) { return tournament.entrants[fixture.entrants[side].value_or(0)].handicap; };
  const Game* game = find_game(plan.game);
  if (handicap(0) == handicap(1) || game == nullptr) return options;
  (plan.handicaps_in_points ? options.frame.handicap_points : options.handicap_frames) += handicap(0) - handicap(1);
  return fitted_to(*game, options);
}

int winning_score(const Tournament& tournament, const Fixture& fixture) {
  const int sets = round_options_of(tournament, fixture).sets;
  return sets > 1 ? sets : fixture.race_to;
}

bool has_score(const Fixture& fixture) {
  if (fixture.state == FixtureState::live) return true;
  const Seat winner = fixture.winner.value_or(0);
  return fixture.state == FixtureState::played && fixture.score[winner] > fixture.score[opponent(winner)];
}

std::optional<PlayingWindow> window_of(const Tournament& tournament, const Fixture& fixture) {
  const std::optional<Season>& season = tournament.head.plan.season;
  if (!season) return std::nullopt;
  const std::int64_t length_ms = std::int64_t{86'400'000} * season->round_days;
  const std::int64_t opens_ms = tournament.head.started_ms + length_ms * (fixture.round - 1);
  return PlayingWindow{opens_ms, std::max(opens_ms + length_ms, fixture.appointment.extended_ms.value_or(0))};
}

}  // namespace cuelock
