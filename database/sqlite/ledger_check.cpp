#include <cmath>
#include <map>
#include <set>

#include <SQLiteCpp/Transaction.h>

#include "database/players.hpp"
#include "database/sqlite/rating_rows.hpp"
#include "database/verification.hpp"

namespace cuelock::database {
namespace {

using LedgerFault = std::optional<std::string>;
using PlayerAtGame = record::RatingLedger::PlayerAtGame;

/// Ratings use the system's `exp` and `log`, whose last bits differ between machines.
bool same_rating(const Rating& first, const Rating& second) {
  return std::abs(first.rating - second.rating) < 1e-3 && std::abs(first.deviation - second.deviation) < 1e-3 &&
         std::abs(first.volatility - second.volatility) < 1e-6;
}

std::string rating_text(const Rating& rating) {
  return std::to_string(rating.rating) + " ± " + std::to_string(rating.deviation);
}

struct RatedMatch {
  record::FinishedMatch finished;
  std::optional<Seat> standing;
  std::int64_t started_ms = 0;
  std::int64_t sealed_ms = 0;
};

/// Every finished match that moves ratings.
std::map<MatchId, RatedMatch> rated_matches(Database& database) {
  std::map<MatchId, RatedMatch> matches;
  const auto take = [&](SQLite::Statement& row) {
    Header header{.ranked = true,
                  .options = other_options_in(row.getColumn("other_options").getString()),
                  .hidden_rack = row.getColumn("hidden_rack").getInt() != 0};
    for (const Seat seat : {0, 1}) {
      if (row.getColumn(4 + seat).getString() == name(InputKind::bot)) header.players[seat].input = InputKind::bot;
    }
    const MatchId id = first_number(row);
    const std::array accounts{bytes_in<AccountId>(row.getColumn(2)), bytes_in<AccountId>(row.getColumn(3))};
    if (record::is_rated(header)) {
      matches[id] = {{id, row.getColumn(1).getString(), accounts, facts_row(row)},
                     standing_winner(row),
                     row.getColumn(6).getInt64(),
                     row.getColumn(7).getInt64()};
    }
    return id;
  };
  select(
      database, take,
      std::string(
          "SELECT m.id, m.game, account_0, account_1, input_0, input_1, started_ms, seals.time_ms, other_options, ") +
          match_facts_columns + " FROM matches AS m " + match_facts_joins +
          " WHERE m.ranked = 1 AND COALESCE(m.unrated, 0) = 0");
  return matches;
}

/// Takes the stored ledger a row at a time, and works each row out again from the matches.
class LedgerCheck {
 public:
  explicit LedgerCheck(Database& database) : database_(database), matches_(rated_matches(database)) {}

  LedgerFault take(std::int64_t id, const RatingChange& stored) {
    const auto match = matches_.find(stored.match);
    if (match == matches_.end()) return "that match is missing, unfinished or unrated";
    const auto worked_out = stored.correction == 0 ? result(match->second, stored) : correction(stored);
    if (!worked_out) return worked_out.error();
    if (worked_out->account != stored.account || worked_out->game != stored.game)
      return "it is not of the player and game that it should be";
    if (!same_rating(worked_out->before, stored.before))
      return "it starts from " + rating_text(stored.before) + ", and should from " + rating_text(worked_out->before);
    if (!same_rating(worked_out->after, stored.after))
      return "it is recorded as " + rating_text(stored.after) + ", but works out as " + rating_text(worked_out->after);
    if (stored.correction == 0 && worked_out->opponent_established != stored.opponent_established)
      return "opponent_established does not follow from the opponent's matches";
    ledger_.adopt(stored);
    last_rows_[{stored.account, stored.game}] = id;
    if (!match->second.finished.facts.weighted) {
      OldStyle& old = old_style_[{stored.match, stored.account}];
      if (stored.correction == 0) old.before = stored.before;
      old.gained += stored.after.rating - stored.before.rating;
    }
    return std::nullopt;
  }

  /// Whether every result, ruling and ban has reached the ledger.
  LedgerFault omission() {
    std::set<AccountId> barred;
    for (const Account& account : read_accounts(database_)) {
      if (account.barred()) barred.insert(account.id);
    }
    for (const auto& [id, match] : matches_) {
      const std::string place = "match " + std::to_string(id) + ": ";
      for (const AccountId& account : match.finished.accounts) {
        const record::PastResult* result = ledger_.find({account, match.finished.game}, id);
        if (result == nullptr || (second_row_ && second_row_->match == id)) return place + "its result was never rated";
        if (result->winner != match.standing) return place + "its ratings do not follow the referee's ruling";
        // Release 0.1.0 refunded only losses, and for good.
        const bool exact = result->facts.weighted || set_aside_anew_.contains({id, account});
        if (exact && result->set_aside != barred.contains(result->opponent))
          return place + (result->set_aside ? "it is set aside, though nobody is banned"
                                            : "it counts, though a player is banned");
      }
    }
    return std::nullopt;
  }

  LedgerFault ladder_fault() {
    const auto wrong_row = [&](SQLite::Statement& row) -> LedgerFault {
      const PlayerAtGame player{bytes_in<AccountId>(row.getColumn(0)), row.getColumn(1).getString()};
      const std::vector<record::PastResult>& results = ledger_.results(player);
      const bool counted = row.getColumn(4).isNull()
                               ? row.getColumn(3).getInt() == std::ssize(results)
                               : record::LadderCounts{row.getColumn(3).getInt(), row.getColumn(4).getInt()} ==
                                     record::ladder_counts(results);
      const auto last = last_rows_.extract(player);
      if (last && last.mapped() == row.getColumn(2).getInt64() && counted) return std::nullopt;
      return "ladder: the row of account " + hex(player.first) + " does not follow from the ledger";
    };
    for (const LedgerFault& fault :
         select(database_, wrong_row, "SELECT account, game, rating_id, matches, established_opponents FROM ladder")) {
      if (fault) return fault;
    }
    if (last_rows_.empty()) return std::nullopt;
    return "ladder: account " + hex(last_rows_.begin()->first.first) + " has a rating, and no row";
  }

 private:
  using WorkedOut = Result<RatingChange, std::string>;
  using InMatch = std::pair<MatchId, AccountId>;
  struct OldStyle {
    Rating before;
    double gained = 0;
  };

  /// A result's two rows follow each other.
  WorkedOut result(const RatedMatch& match, const RatingChange& stored) {
    if (const std::optional<RatingChange> second = std::exchange(second_row_, std::nullopt)) {
      if (second->match != stored.match || second->time_ms != stored.time_ms)
        return "it should be the second row of match " + std::to_string(second->match);
      return *second;
    }
    if (ledger_.find({stored.account, stored.game}, stored.match) != nullptr)
      return std::string("the match was rated already");
    // The margin is for a clock that was put back.
    constexpr std::int64_t margin_ms = 86'400'000;
    if (stored.time_ms < match.started_ms - margin_ms || stored.time_ms > match.sealed_ms + margin_ms)
      return std::string("its time is not that of its match");
    const std::array<RatingChange, 2> rows = ledger_.rate(match.finished, stored.time_ms);
    second_row_ = rows[1];
    return rows[0];
  }

  WorkedOut correction(const RatingChange& stored) {
    const PlayerAtGame player{stored.account, stored.game};
    record::PastResult* result = ledger_.find(player, stored.match);
    if (result == nullptr) return std::string("it corrects a result that was never rated");
    if (!stored.reworked && (result->facts.weighted || stored.correction < RatingChange::refund))
      return std::string("it only adds points, and should have been worked out from all the player's results");
    const record::PastResult was = *result;
    if (stored.correction > 0) {
      const std::vector<std::optional<Seat>> ruled = ruling_on(stored.match, stored.correction);
      if (ruled.empty()) return std::string("no ruling calls for it");
      result->winner = ruled.front();
    } else {
      result->set_aside = stored.correction != RatingChange::counted_again;
      if (stored.reworked) set_aside_anew_.emplace(stored.match, stored.account);
    }
    if (stored.reworked) return ledger_.rework(player, stored.match, stored.correction, stored.time_ms);
    return added_points(stored, was, *result);
  }

  /// As release 0.1.0 corrected a rating.
  RatingChange added_points(RatingChange change, const record::PastResult& was, const record::PastResult& now) {
    const OldStyle& old = old_style_[{change.match, change.account}];
    const auto worth = [&](record::PastResult result) {
      const bool refunded = std::exchange(result.set_aside, false);
      const double rating = record::rating_after(old.before, result, {}).rating;
      return refunded ? std::max(rating, old.before.rating) : rating;
    };
    change.before = change.after = ledger_.rating({change.account, change.game}, change.time_ms);
    change.after.rating +=
        change.correction == RatingChange::refund ? std::max(-old.gained, 0.0) : worth(now) - worth(was);
    return change;
  }

  /// The winner, if that item among the match's flags and rulings awards or voids it.
  std::vector<std::optional<Seat>> ruling_on(MatchId match, int item) {
    const auto winner_row = [](SQLite::Statement& row) {
      return row.getColumn(0).isNull() ? std::nullopt : std::optional<Seat>(row.getColumn(0).getInt());
    };
    return select(
        database_, winner_row,
        "SELECT winner FROM (SELECT winner, decision FROM notes WHERE match_id = ? AND kind IN ('flag', 'ruling') "
        "ORDER BY number LIMIT 1 OFFSET ?) WHERE decision IN ('award_match', 'void')",
        match, item - 1);
  }

  Database& database_;
  std::map<MatchId, RatedMatch> matches_;
  record::RatingLedger ledger_;
  std::optional<RatingChange> second_row_;
  std::map<PlayerAtGame, std::int64_t> last_rows_;
  std::map<InMatch, OldStyle> old_style_;
  std::set<InMatch> set_aside_anew_;
};

}  // namespace

LedgerVerdict verify_ratings(Database& database) {
  const SQLite::Transaction transaction(database.handle());
  LedgerVerdict verdict;
  try {
    LedgerCheck check(database);
    const auto numbered = [](SQLite::Statement& row) {
      return std::pair{row.getColumn("id").getInt64(), rating_row(row)};
    };
    for (const auto& [id, stored] : select(database, numbered, "SELECT * FROM ratings ORDER BY id")) {
      if (const LedgerFault fault = check.take(id, stored)) {
        verdict.fault = "row " + std::to_string(id) + ", for account " + hex(stored.account) + " in match " +
                        std::to_string(stored.match) + ": " + *fault;
        return verdict;
      }
      ++verdict.changes;
    }
    verdict.fault = check.omission();
    if (!verdict.fault) verdict.fault = check.ladder_fault();
  } catch (const BadRow& bad) {
    verdict.fault = bad.fault();
  }
  return verdict;
}

}  // namespace cuelock::database
