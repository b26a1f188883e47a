#pragma once

#include <memory>
#include <span>
#include <stdexcept>
#include <variant>

#include "database/database.hpp"
#include "database/fair_play.hpp"
#include "database/puzzle_change.hpp"
#include "record/history_marks.hpp"
#include "record/ratings/rating_ledger.hpp"
#include "sim/league/tournament.hpp"

namespace cuelock {
struct UndoRecord;
}

namespace cuelock::database {

struct FormerName {
  std::string name;
  std::int64_t until_ms = 0;  ///< When others may have it.
};

struct Account {
  AccountId id{};
  std::string name;
  bool bot = false;
  std::int64_t created_ms = 0;
  std::vector<PublicKey> keys;
  AccountStatus status = AccountStatus::active;
  bool muted = false;
  bool name_fixed = false;  ///< By a moderator.
  std::string warning;      ///< A moderator's, until the player has been sent it.
  std::vector<FormerName> former_names;

  PlayerTag tag() const { return {id, name, bot}; }
  /// An account that is banned and then anonymised keeps its keys, so that they stay out.
  bool barred() const {
    return status == AccountStatus::banned || (status == AccountStatus::anonymised && !keys.empty());
  }
};

using record::RatingChange;

/// Fills in the counts of a ladder's row that an earlier release wrote.
struct LadderRecount {
  AccountId account{};
  std::string game;
  record::LadderCounts counts;
};

enum class Role { referee, organiser, moderator };
constexpr std::array<std::string_view, 3> role_names{"referee", "organiser", "moderator"};

struct RoleChange {
  PublicKey key{};
  Role role = Role::referee;
  bool granted = false;
  std::int64_t time_ms = 0;
};

struct AuditLine {
  std::int64_t time_ms = 0;
  std::string command;
  bool done = false;
  std::string outcome;
};

struct BlockChange {
  AccountId account{};
  AccountId other{};
  bool blocked = true;
};

/// Two players are friends while each wants the other.
struct FriendChange {
  AccountId account{};
  AccountId other{};
  bool wanted = true;
};

/// A match that a player walked out of.
struct Desertion {
  MatchId match = 0;
  AccountId account{};
  int weight = 0;
  std::int64_t time_ms = 0;
};

/// The rows of a tournament that are new or have changed. Rows beyond the counts go.
struct TournamentChange {
  TournamentHead head;
  std::map<int, Entrant> entrants;  ///< The waiting list is numbered on from the head's count of players.
  std::vector<Fixture> fixtures;
  int waiting = 0;
  std::optional<int> fixture_count;                ///< If there are fewer than there were.
  std::optional<std::vector<SetAside>> set_aside;  ///< All of them, if any has changed.
  std::optional<TrailStep> step;
  std::shared_ptr<const UndoRecord> undo;  ///< Of that step, if it can be undone.
  std::optional<int> undone;               ///< The step that it undoes.
};

/// What one event added to a match, and the seal over the result.
struct Addition {
  MatchId match = 0;
  std::vector<Entry> actions;
  std::vector<Note> notes;
  Seal seal;
  NamedPlaces position;
};

/// Storing one twice does no harm.
struct TraceArrival {
  MatchId match = 0;
  std::int64_t seq = 0;
  PackedTrace packed;
};

/// Puts the server's signature in the place of a flag's words.
struct FlagRedaction {
  MatchId match = 0;
  std::int64_t number = 0;  ///< Of the note.
  Signature withheld{};
};

/// Words that have been deleted must also leave the files: see `finish_erasure`.
struct Erasure {};

/// An account is new or changed; a header starts a match.
using Write = std::variant<Account, Header, Addition, TraceArrival, RatingChange, LadderRecount, RoleChange, AuditLine,
                           BlockChange, Desertion, TournamentChange, FlagRedaction, Erasure, record::LastMatch,
                           record::HistoryLoss, FairPlayChange, PuzzleChange, FriendChange>;

/// Another program holds the database's lock. Nothing was written, and it is worth trying again.
class DatabaseLocked : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// All or nothing, and on the disk when it returns. Throws if it cannot be.
void commit(Database& database, std::span<const Write> writes);

}  // namespace cuelock::database
