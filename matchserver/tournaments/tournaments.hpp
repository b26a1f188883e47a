#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "matchserver/service_settings.hpp"
#include "matchserver/tournaments/fixtures.hpp"

namespace cuelock {
struct Operation;
}

namespace cuelock::matchserver {

/// Holds the tournaments that may change, and moves them on as time passes and matches end. Every change goes through
/// `commit`, which saves it together with the matches that it voids and restores. If those are so many that play would
/// wait, the rest follow a few at a tick, and after a crash are found again in the database.
class Tournaments {
 public:
  /// For this long after a tournament's end, or its last ruling, a ruling still changes its draw.
  static constexpr std::int64_t amendable_ms = day_ms;
  /// After an outage, players have at least this long to check in.
  static constexpr std::int64_t check_in_after_outage_ms = 600'000;

  Tournaments(const ServiceSettings& settings, database::Database& database, Outbox& outbox, const Accounts& accounts,
              OnlinePlayers& online, const Ratings& ratings, RoomRegistry& rooms, ReadyChecks& checks,
              const RandomSource& random, const LogSink& log, Now now);

  /// A tournament as it is to be, with the line for its audit trail.
  struct Change {
    Tournament after;
    std::optional<TrailStep> step;
    std::shared_ptr<UndoRecord> undo;  ///< If the step can be undone.
    std::optional<int> undone;         ///< The step that it undoes.
  };

  /// Null unless it is in memory, as every one that is open or running is.
  const Tournament* find(TournamentId id) const;
  /// The same, but it reads one that is long over from the database.
  const Tournament* load(TournamentId id, Now now);
  std::optional<TournamentHead> head_of(TournamentId id) const;
  /// The tournament that has the match in its draw, or has set it aside; or null.
  const Tournament* load_with_match(MatchId match, Now now);
  static bool is_amendable(const Tournament& tournament, Now now);

  /// The entry that the account would make now.
  Entrant entry_of(const AccountId& account, const std::string& game, Now now) const;
  /// What an operation, or undoing the latest step, would make of a tournament that is in memory.
  Result<Change, Refusal> operated(TournamentId id, Operation operation, std::optional<PublicKey> by, Now now) const;
  Result<Change, Refusal> undone(TournamentId id, const PublicKey& by, Now now) const;
  /// The same for news of one of its matches.
  Tournament with_update(const Tournament& tournament, const MatchUpdate& update, Now now) const;
  void commit(Change change, Now now);

  /// Gives the tournament its number, and opens it for entries. `step` says who does so, and why.
  TournamentId add(Tournament tournament, const TrailStep& step, Now now);
  /// Opens its next edition or season, which starts at the step's `at_ms` or else when its organiser says.
  TournamentId add_next(TournamentId id, TrailStep step, Now now);

  /// Takes a player out of every tournament that has not finished.
  void withdraw_everywhere(const AccountId& account, Now now);
  void match_updated(const MatchUpdate& update, Now now);
  void tick(Now now);

  bool has_match(MatchId match) const { return fixtures_.tournament_of(match).has_value(); }
  /// Whether the match has left a draw or returned to one, and is still waiting its turn to be voided or restored.
  bool is_unsettled(MatchId match) const { return unsettled_.contains(match); }
  bool has_entered(const AccountId& account) const;
  /// The players whose fixtures were called at the last tick.
  const std::set<AccountId>& called_players() const { return called_players_; }
  int running() const;
  /// Of the tournaments that the key created, those that are open or running.
  int under_way_for(const PublicKey& organiser) const;

 private:
  struct Held {
    Tournament tournament;
    std::vector<std::shared_ptr<const UndoRecord>> undo;  ///< Oldest first.
    std::int64_t used_ms = 0;                             ///< In steady time.
  };

  /// With the names and bans that the accounts have now.
  Tournament refreshed(Tournament tournament) const;
  /// Voids or restores up to so many of the matches that wait for it.
  void settle_matches(int most, Now now);
  void tell_players(const Tournament& before, const Tournament& after);

  const ServiceSettings& settings_;
  database::Database& database_;
  Outbox& outbox_;
  const Accounts& accounts_;
  OnlinePlayers& online_;
  const Ratings& ratings_;
  RoomRegistry& rooms_;
  const RandomSource& random_;
  const LogSink& log_;
  FixtureRunner fixtures_;
  std::map<TournamentId, Held> held_;
  std::set<MatchId> unsettled_;
  std::set<AccountId> called_players_;
  TournamentId last_id_;
  std::int64_t last_tick_ms_ = 0;
};

}  // namespace cuelock::matchserver
