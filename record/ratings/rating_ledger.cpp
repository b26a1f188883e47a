#include "record/ratings/rating_ledger.hpp"

#include <algorithm>

#include "record/ratings/glicko.hpp"

namespace cuelock::record {

void RatingLedger::adopt(const RatingChange& change) {
  latest_[{change.account, change.game}] = {change.after, change.time_ms};
}

Rating RatingLedger::rating(const PlayerAtGame& player, std::int64_t time_ms) const {
  const auto last = latest_.find(player);
  return last == latest_.end() ? Rating() : after_idle_ms(last->second.rating, time_ms - last->second.time_ms);
}

std::vector<std::string> RatingLedger::games_of(const AccountId& account) const {
  std::vector<std::string> games;
  for (auto at = latest_.lower_bound({account, ""}); at != latest_.end() && at->first.first == account; ++at) {
    games.push_back(at->first.second);
  }
  return games;
}

std::vector<PastResult>& RatingLedger::loaded(const PlayerAtGame& player) {
  if (const auto held = results_.find(player); held != results_.end()) return held->second;
  std::vector<PastResult> stored = load_ && latest_.contains(player) ? load_(player) : std::vector<PastResult>();
  return results_.emplace(player, std::move(stored)).first->second;
}

PastResult* RatingLedger::find(const PlayerAtGame& player, MatchId match) {
  std::vector<PastResult>& all = loaded(player);
  const auto found =
      std::find_if(all.rbegin(), all.rend(), [&](const PastResult& past) { return past.match == match; });
  return found == all.rend() ? nullptr : &*found;
}

std::array<RatingChange, 2> RatingLedger::rate(const FinishedMatch& match, std::int64_t time_ms) {
  const auto player = [&](Seat seat) { return PlayerAtGame{match.accounts[seat], match.game}; };
  std::array<PastResult, 2> results;
  for (const Seat seat : {0, 1}) {
    const PlayerAtGame other = player(opponent(seat));
    const bool established = !match.facts.weighted || is_established(loaded(other), time_ms);
    results[seat] = {match.id,    time_ms,           seat, match.facts, other.first, rating(other, time_ms),
                     established, match.facts.winner};
  }
  std::array<RatingChange, 2> changes;
  for (const Seat seat : {0, 1}) {
    std::vector<PastResult>& history = loaded(player(seat));
    const Rating before = results[opponent(seat)].opponent_rating;
    changes[seat] = {
        match.id, match.accounts[seat], match.game, time_ms, before, rating_after(before, results[seat], history)};
    changes[seat].opponent_established = results[seat].opponent_established;
    history.push_back(results[seat]);
    changes[seat].counts = ladder_counts(history);
    adopt(changes[seat]);
  }
  return changes;
}

RatingChange RatingLedger::rework(const PlayerAtGame& player, MatchId match, int correction, std::int64_t time_ms) {
  const std::vector<PastResult>& history = loaded(player);
  RatingChange change{
      match, player.first, player.second, time_ms, rating(player, time_ms), rating_from(history, time_ms), correction};
  change.reworked = true;
  change.counts = ladder_counts(history);
  adopt(change);
  return change;
}

}  // namespace cuelock::record
