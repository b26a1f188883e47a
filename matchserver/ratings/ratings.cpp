#include "matchserver/ratings/ratings.hpp"

#include "database/ratings.hpp"

namespace cuelock::matchserver {

Ratings::Ratings(database::Database& database, Outbox& outbox)
    : outbox_(outbox), ledger_([&database](const record::RatingLedger::PlayerAtGame& player) {
        return database::read_results(database, player.first, player.second);
      }) {
  for (const database::RatingChange& change : database::latest_ratings(database)) ledger_.adopt(change);
  for (const auto& [account, game] : database::uncounted_ladder_rows(database)) {
    outbox_.write(
        database::LadderRecount{account, game, record::ladder_counts(database::read_results(database, account, game))});
  }
}

Ratings::Pair Ratings::ratings(const Header& match, std::int64_t time_ms) const {
  return {rating(match.players[0].account, match.game, time_ms), rating(match.players[1].account, match.game, time_ms)};
}

Ratings::Pair Ratings::rate_match(const Header& match, const Action& deciding, const RulesState& end,
                                  std::int64_t time_ms) {
  const Seat winner = end.winner.value_or(0);
  const record::MatchFacts facts{winner, record::ending_of(deciding.kind(), deciding.seat, winner),
                                 end.shots[0] + end.shots[1], match.chosen, match.hidden_rack};
  const std::array<database::RatingChange, 2> changes =
      ledger_.rate({match.id, match.game, {match.players[0].account, match.players[1].account}, facts}, time_ms);
  for (const database::RatingChange& change : changes) outbox_.write(change);
  return {changes[0].after, changes[1].after};
}

std::optional<Ratings::Pair> Ratings::correct(const Header& match, std::optional<Seat> winner, int number,
                                              std::int64_t time_ms) {
  for (const Player& player : match.players) {
    record::PastResult* result = ledger_.find({player.account, match.game}, match.id);
    if (result == nullptr) return std::nullopt;
    result->winner = winner;
    outbox_.write(ledger_.rework({player.account, match.game}, match.id, number, time_ms));
  }
  return ratings(match, time_ms);
}

std::optional<Rating> Ratings::rating_after(const AccountId& account, const std::string& game,
                                            const Corrections& corrections, std::int64_t time_ms) {
  std::vector<record::PastResult> results = ledger_.results({account, game});
  bool changed = false;
  for (record::PastResult& result : results) {
    const auto correction = corrections.find(result.match);
    if (correction == corrections.end()) continue;
    changed = std::exchange(result.winner, correction->second) != correction->second || changed;
  }
  return changed ? std::optional(record::rating_from(results, time_ms)) : std::nullopt;
}

std::vector<database::RatingChange> Ratings::set_aside_matches_against(const AccountId& account, bool aside,
                                                                       std::int64_t time_ms) {
  const int correction = aside ? database::RatingChange::set_aside : database::RatingChange::counted_again;
  std::vector<database::RatingChange> changes;
  for (const std::string& game : ledger_.games_of(account)) {
    for (const record::PastResult& own : ledger_.results({account, game})) {
      record::PastResult* theirs = ledger_.find({own.opponent, game}, own.match);
      if (theirs == nullptr || std::exchange(theirs->set_aside, aside) == aside) continue;
      outbox_.write(changes.emplace_back(ledger_.rework({own.opponent, game}, own.match, correction, time_ms)));
    }
  }
  return changes;
}

}  // namespace cuelock::matchserver
