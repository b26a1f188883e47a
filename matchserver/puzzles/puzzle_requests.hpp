#pragma once

#include <map>
#include <vector>

#include "database/puzzles.hpp"
#include "matchserver/archive/archive_requests.hpp"
#include "matchserver/random_source.hpp"

namespace cuelock::matchserver {

/// Shows players the puzzles, deals their tries and judges their shots.
class PuzzleRequests {
 public:
  using Answer = std::optional<Refusal>;

  PuzzleRequests(database::Database& database, const Accounts& accounts, ArchiveRequests& archive, Outbox& outbox,
                 RandomSource random)
      : database_(database), accounts_(accounts), archive_(archive), outbox_(outbox), random_(std::move(random)) {}

  Answer answer(Session& session, const netcode::PuzzleRequest& request, Now now);

 private:
  struct Playable {
    database::StoredPuzzle stored;
    MatchState state;
  };

  Answer on(Session& session, const msg::AskPuzzles& ask, Now now);
  Answer on(Session& session, const msg::AskPuzzle& ask, Now now);
  Answer on(Session& session, const msg::AskRatings& ask, Now now);
  Answer on(Session& session, const msg::StartTry& start, Now now);
  Answer on(Session& session, const msg::PuzzleShot& shot, Now now);
  Answer practise(const Session& session, const AccountId& player, const Playable& puzzle, const Action& shot, Now now);

  Result<Playable, Refusal> playable(record::PuzzleId id, Now now);
  std::vector<database::StoredTry> tries_of(record::PuzzleId puzzle, const AccountId& player);
  void keep(const std::vector<database::StoredTry>& tries);

  database::Database& database_;
  const Accounts& accounts_;
  ArchiveRequests& archive_;
  Outbox& outbox_;
  RandomSource random_;

  struct UnwrittenTries {
    std::vector<database::StoredTry> tries;
    int writes = 0;
  };
  /// A player's tries at a puzzle, for as long as the database is behind them.
  std::map<std::pair<record::PuzzleId, AccountId>, UnwrittenTries> unwritten_;
};

}  // namespace cuelock::matchserver
