#include "matchserver/ratings/ratings.hpp"

#include <algorithm>

#include "matchserver/now.hpp"
#include "matchserver/ratings/glicko.hpp"

namespace cuelock::matchserver {
namespace {

Ratings::Pair after_result(const Ratings::Pair& before, std::optional<Seat> winner) {
  if (!winner) return before;
  const auto rated = [&](Seat seat) {
    return rate(before[seat], std::array{GameResult{before[opponent(seat)], seat == winner ? 1.0 : 0.0}});
  };
  return {rated(0), rated(1)};
}

}  // namespace

Ratings::Ratings(database::Database& database, Outbox& outbox) : outbox_(outbox) {
  for (const database::RatingChange& change : database::latest_ratings(database))
    ratings_[{change.account, change.game}] = change;
  for (const database::RatingChange& change : database::read_refunds(database))
    refunded_.emplace(change.match, change.account);
}

Rating Ratings::rating(const AccountId& id, const std::string& game, std::int64_t time_ms) const {
  const auto last = ratings_.find({id, game});
  if (last == ratings_.end()) return {};
  return after_idle_days(last->second.after, static_cast<double>(time_ms - last->second.time_ms) / day_ms);
}

Ratings::Pair Ratings::ratings(const Header& match, std::int64_t time_ms) const {
  return {rating(match.players[0].account, match.game, time_ms), rating(match.players[1].account, match.game, time_ms)};
}

void Ratings::save(const database::RatingChange& change) {
  ratings_[{change.account, change.game}] = change;
  outbox_.write(change);
}

void Ratings::save(const Header& match, const Pair& before, const Pair& after, int correction, std::int64_t time_ms) {
  for (const Seat seat : {0, 1}) {
    save({match.id, match.players[seat].account, match.game, time_ms, before[seat], after[seat], correction});
  }
}

Ratings::Pair Ratings::rate_match(const Header& match, Seat winner, std::int64_t time_ms) {
  const Pair before = ratings(match, time_ms);
  const Pair after = after_result(before, winner);
  save(match, before, after, 0, time_ms);
  return after;
}

Ratings::Pair Ratings::correct(const Header& match, const Correction& correction, std::int64_t time_ms) {
  const Pair was = after_result(correction.before_match, correction.old_winner);
  const Pair should_be = after_result(correction.before_match, correction.new_winner);
  const Pair today = ratings(match, time_ms);
  Pair corrected = today;
  for (const Seat seat : {0, 1}) {
    const bool refunded = refunded_.contains({match.id, match.players[seat].account});
    const auto worth = [&](const Pair& result) {
      return refunded ? std::max(result[seat].rating, correction.before_match[seat].rating) : result[seat].rating;
    };
    corrected[seat].rating += worth(should_be) - worth(was);
  }
  save(match, today, corrected, correction.number, time_ms);
  return corrected;
}

bool Ratings::refund(const database::Loss& loss, std::int64_t time_ms) {
  if (!refunded_.emplace(loss.match, loss.account).second) return false;
  const Rating today = rating(loss.account, loss.game, time_ms);
  Rating refunded = today;
  refunded.rating += loss.points;
  save({loss.match, loss.account, loss.game, time_ms, today, refunded, database::RatingChange::refund});
  return true;
}

}  // namespace cuelock::matchserver
