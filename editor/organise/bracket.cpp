#include "editor/organise/bracket.hpp"

#include <algorithm>
#include <map>

#include "wording/tournament_words.hpp"

namespace cuelock::editor {
namespace {

/// Indices of fixtures.
using Round = std::vector<std::size_t>;

std::vector<Round> rounds_of(const Tournament& tournament, bool losers) {
  std::map<std::pair<Section, int>, Round> found;
  for (std::size_t index = 0; index < tournament.fixtures.size(); ++index) {
    const Fixture& fixture = tournament.fixtures[index];
    if ((fixture.section == Section::losers) == losers) found[{fixture.section, fixture.round}].push_back(index);
  }
  std::vector<Round> rounds;
  rounds.reserve(found.size());
  for (const auto& [key, round] : found) rounds.push_back(round);
  return rounds;
}

/// A bye has no loser, so some of the losers' first fixtures are bound to become byes themselves.
std::vector<bool> byes_of(const Tournament& tournament, const std::vector<Round>& main,
                          const std::vector<Round>& losers) {
  std::vector<bool> byes;
  byes.reserve(tournament.fixtures.size());
  for (const Fixture& fixture : tournament.fixtures) byes.push_back(fixture.state == FixtureState::bye);
  if (main.empty() || losers.size() < 2) return byes;
  for (std::size_t place = 0; place < std::min({main[0].size() / 2, losers[0].size(), losers[1].size()}); ++place) {
    const bool upper = byes[main[0][2 * place]];
    const bool lower = byes[main[0][2 * place + 1]];
    if (upper || lower) byes[losers[0][place]] = true;
    if (upper && lower) byes[losers[1][place]] = true;
  }
  return byes;
}

/// Adds rounds to a bracket, side by side and below what is there already.
class BracketSection {
 public:
  BracketSection(const Tournament& tournament, const std::vector<Round>& rounds, const std::vector<bool>& hidden,
                 Bracket& bracket)
      : rounds_(rounds), hidden_(hidden), bracket_(bracket), top_(bracket.rows + Bracket::title_rows), next_row_(top_) {
    int column = 0;
    for (const Round& round : rounds) {
      columns_.push_back(column);
      if (std::ranges::all_of(round, [&](std::size_t fixture) { return hidden[fixture]; })) continue;
      const Fixture& first = tournament.fixtures[round.front()];
      bracket.titles.push_back({wording::round_words(tournament, first) + " · to " + std::to_string(first.race_to),
                                {column++, bracket.rows}});
    }
    bracket.columns = std::max(bracket.columns, column);
  }

  void add_as_lists() {
    for (std::size_t round = 0; round < rounds_.size(); ++round) {
      double row = top_;
      for (const std::size_t fixture : rounds_[round]) bracket_.cards.push_back({fixture, {columns_[round], row++}});
      bracket_.rows = std::max(bracket_.rows, row);
    }
  }

  void add_as_tree() {
    if (rounds_.empty()) return;
    for (std::size_t root = 0; root < rounds_.back().size(); ++root) add_branch(rounds_.size() - 1, root);
    if (next_row_ > top_) bracket_.rows = next_row_;
  }

 private:
  /// Returns the card from which that fixture's winner comes, if there is one.
  std::optional<Bracket::Spot> add_branch(std::size_t round, std::size_t place) {
    std::vector<Bracket::Spot> feeders;
    const std::size_t each = round == 0 ? 0 : rounds_[round - 1].size() / rounds_[round].size();
    for (std::size_t feeder = each * place; feeder < each * (place + 1); ++feeder) {
      if (const std::optional<Bracket::Spot> spot = add_branch(round - 1, feeder)) feeders.push_back(*spot);
    }
    const std::size_t fixture = rounds_[round][place];
    if (hidden_[fixture]) return feeders.empty() ? std::nullopt : std::optional(feeders.front());
    const Bracket::Spot spot{columns_[round],
                             feeders.empty() ? next_row_++ : (feeders.front().row + feeders.back().row) / 2};
    bracket_.cards.push_back({fixture, spot});
    for (const Bracket::Spot& feeder : feeders) bracket_.links.push_back({feeder, spot});
    return spot;
  }

  const std::vector<Round>& rounds_;
  const std::vector<bool>& hidden_;
  Bracket& bracket_;
  double top_;
  double next_row_;
  std::vector<int> columns_;
};

}  // namespace

Bracket lay_out(const Tournament& tournament) {
  Bracket bracket;
  const std::vector<Round> main = rounds_of(tournament, false);
  if (!is_knockout(tournament.head.plan.format)) {
    const std::vector<bool> none(tournament.fixtures.size());
    BracketSection(tournament, main, none, bracket).add_as_lists();
    return bracket;
  }
  const std::vector<Round> losers = rounds_of(tournament, true);
  const std::vector<bool> byes = byes_of(tournament, main, losers);
  BracketSection(tournament, main, byes, bracket).add_as_tree();
  BracketSection(tournament, losers, byes, bracket).add_as_tree();
  return bracket;
}

}  // namespace cuelock::editor
