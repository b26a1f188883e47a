#include "analysis/drawing/bracket.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "sim/league/rounds.hpp"
#include "wording/language.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::analysis {
namespace {

using DrawRounds = std::vector<DrawPart::Round>;

/// A bye has no loser, so some of the losers' first fixtures are bound to become byes themselves.
void hide_coming_byes(const DrawRounds& winners, DrawRounds& losers) {
  if (winners.empty() || losers.size() < 2) return;
  for (std::size_t place = 0; place < std::min({winners[0].size() / 2, losers[0].size(), losers[1].size()}); ++place) {
    const bool upper = winners[0][2 * place].hidden;
    const bool lower = winners[0][2 * place + 1].hidden;
    if (upper || lower) losers[0][place].hidden = true;
    if (upper && lower) losers[1][place].hidden = true;
  }
}

/// With a bye in a semi-final, there is nobody to play for third place.
void drop_unneeded_third_place(const Tournament& tournament, DrawPart& part) {
  if (!part.third_place || part.rounds.size() < 2) return;
  if (tournament.fixtures[*part.third_place].state == FixtureState::bye ||
      std::ranges::any_of(part.rounds[part.rounds.size() - 2], &DrawPart::Place::hidden))
    part.third_place.reset();
}

std::string part_heading(const TournamentPlan& plan, Section section, int group) {
  if (group > 0) return group_title(plan, group, wording::catalogue());
  if (section == Section::losers) return wording::say("Losers' side");
  if (section == Section::final) return wording::say("Knockout");
  if (plan.format == Format::double_elimination) return wording::say("Winners' side");
  return wording::say(is_knockout(plan.format) ? "Draw" : "Fixtures");
}

/// Adds a part to a bracket, below what is there already.
class PartLayout {
 public:
  PartLayout(const Tournament& tournament, const DrawPart& part, Bracket& bracket)
      : tournament_(tournament),
        part_(part),
        bracket_(bracket),
        top_(bracket.rows + Bracket::title_rows),
        next_row_(top_) {}

  void add() {
    int column = 0;
    for (const DrawPart::Round& round : part_.rounds) {
      columns_.push_back(column);
      if (!std::ranges::all_of(round, &DrawPart::Place::hidden))
        add_title(round.front().fixture, {column++, bracket_.rows});
    }
    if (column == 0) return;
    bracket_.columns = std::max(bracket_.columns, column);
    part_.tree ? add_tree(column - 1) : add_lists();
  }

 private:
  void add_title(std::size_t index, Bracket::Spot spot) {
    const Fixture& fixture = tournament_.fixtures[index];
    bracket_.titles.push_back(
        {wording::say("{round} · to {race}",
                      {{"round", wording::round_words(tournament_, fixture)}, {"race", fixture.race_to}}),
         spot, RoundId{fixture.section, fixture.round}});
  }

  void add_lists() {
    for (std::size_t round = 0; round < part_.rounds.size(); ++round) {
      double row = top_;
      for (const auto tie : ties_of(tournament_, part_.rounds[round])) {
        if (tournament_.head.plan.team_size() > 0) {
          bracket_.titles.push_back({tie_words(team_tie(tournament_, tie)), {columns_[round], row}});
          row += Bracket::title_rows;
        }
        for (const DrawPart::Place& place : tie) bracket_.cards.push_back({place.fixture, {columns_[round], row++}});
      }
      bracket_.rows = std::max(bracket_.rows, row);
    }
  }

  void add_tree(int last_column) {
    for (std::size_t root = 0; root < part_.rounds.back().size(); ++root) add_branch(part_.rounds.size() - 1, root);
    bracket_.rows = next_row_;
    if (!part_.third_place) return;
    double row = top_;
    for (const Bracket::Card& card : bracket_.cards) {
      if (card.spot.column == last_column) row = std::max(row, card.spot.row + 1 + Bracket::title_rows);
    }
    add_title(*part_.third_place, {last_column, row});
    bracket_.cards.push_back({*part_.third_place, {last_column, row + Bracket::title_rows}});
    bracket_.rows = std::max(bracket_.rows, row + Bracket::title_rows + 1);
  }

  /// Returns the card from which that fixture's winner comes, if there is one.
  std::optional<Bracket::Spot> add_branch(std::size_t round, std::size_t place) {
    const DrawRounds& rounds = part_.rounds;
    std::vector<Bracket::Spot> feeders;
    const std::size_t each = round == 0 ? 0 : rounds[round - 1].size() / rounds[round].size();
    for (std::size_t feeder = each * place; feeder < each * (place + 1); ++feeder) {
      if (const std::optional<Bracket::Spot> spot = add_branch(round - 1, feeder)) feeders.push_back(*spot);
    }
    const auto [fixture, hidden] = rounds[round][place];
    if (hidden) return feeders.empty() ? std::nullopt : std::optional(feeders.front());
    const Bracket::Spot spot{columns_[round],
                             feeders.empty() ? next_row_++ : (feeders.front().row + feeders.back().row) / 2};
    bracket_.cards.push_back({fixture, spot});
    for (const Bracket::Spot& feeder : feeders) bracket_.links.push_back({feeder, spot});
    return spot;
  }

  const Tournament& tournament_;
  const DrawPart& part_;
  Bracket& bracket_;
  double top_;
  double next_row_;
  std::vector<int> columns_;
};

}  // namespace

std::vector<DrawPart> draw_parts(const Tournament& tournament) {
  const TournamentPlan& plan = tournament.head.plan;
  std::map<std::pair<Section, int>, DrawPart> found;
  for (std::size_t index = 0; index < tournament.fixtures.size(); ++index) {
    const Fixture& fixture = tournament.fixtures[index];
    // The finals of a whole double elimination are the end of its winners' side.
    const Section section =
        fixture.section == Section::final && plan.knockout_of == 0 ? Section::main : fixture.section;
    DrawPart& part = found[{section, fixture.group}];
    if (fixture.third_place) {
      part.third_place = index;
      continue;
    }
    if (part.rounds.empty()) {
      part.heading = part_heading(plan, section, fixture.group);
      part.tree = is_elimination(tournament, fixture);
      part.group = fixture.group;
    }
    const Fixture* last = part.rounds.empty() ? nullptr : &tournament.fixtures[part.rounds.back().back().fixture];
    if (last == nullptr || last->round != fixture.round || last->section != fixture.section) part.rounds.emplace_back();
    part.rounds.back().push_back({index, part.tree && fixture.state == FixtureState::bye});
  }
  const auto winners = found.find({Section::main, 0});
  const auto losers = found.find({Section::losers, 0});
  if (winners != found.end() && losers != found.end()) hide_coming_byes(winners->second.rounds, losers->second.rounds);
  std::vector<DrawPart> parts;
  for (auto& [key, part] : found) {
    drop_unneeded_third_place(tournament, part);
    if (!part.rounds.empty()) parts.push_back(std::move(part));
  }
  return parts;
}

Bracket lay_out(const Tournament& tournament, const DrawPart& part) {
  Bracket bracket;
  PartLayout(tournament, part, bracket).add();
  return bracket;
}

Bracket lay_out(const Tournament& tournament) {
  Bracket bracket;
  for (const DrawPart& part : draw_parts(tournament)) PartLayout(tournament, part, bracket).add();
  return bracket;
}

std::vector<std::span<const DrawPart::Place>> ties_of(const Tournament& tournament, const DrawPart::Round& round) {
  const auto boards = static_cast<std::size_t>(tournament.head.plan.team_size());
  const std::size_t size = boards > 0 ? boards : round.size();
  std::vector<std::span<const DrawPart::Place>> ties;
  for (std::size_t first = 0; first < round.size(); first += size)
    ties.push_back(std::span(round).subspan(first, std::min(size, round.size() - first)));
  return ties;
}

TeamTie team_tie(const Tournament& tournament, std::span<const DrawPart::Place> tie) {
  TeamTie result;
  for (const DrawPart::Place& place : tie) {
    const Fixture& fixture = tournament.fixtures[place.fixture];
    for (const Seat seat : {0, 1}) {
      const std::optional<int> entrant = fixture.entrants[seat];
      if (!entrant) continue;
      // A match that began before the draw changed keeps its seats, so a team is not always on one side.
      const std::string& team = tournament.entrants[*entrant].team;
      const Seat side = result.teams[0].empty() || result.teams[0] == team ? 0 : 1;
      result.teams[side] = team;
      if (fixture.winner == seat) ++result.wins[side];
    }
    result.begun = result.begun || (fixture.settled() && fixture.state != FixtureState::bye);
  }
  return result;
}

std::string tie_words(const TeamTie& tie) {
  return wording::say(tie.begun ? "{home} {won}–{lost} {away}" : "{home} v {away}",
                      {{"home", tie.teams[0]}, {"away", tie.teams[1]}, {"won", tie.wins[0]}, {"lost", tie.wins[1]}});
}

std::string links_path(const Bracket& bracket) {
  std::string path;
  for (const auto& [from, to] : bracket.links) {
    path += fmt::format("M{} {}H{}V{}H{}", from.column + 0.5, from.row + 0.5, to.column, to.row + 0.5, to.column + 0.5);
  }
  return path;
}

}  // namespace cuelock::analysis
