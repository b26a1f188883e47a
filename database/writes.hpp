#pragma once

#include <span>
#include <variant>

#include "database/database.hpp"
#include "sim/league/tournament.hpp"

namespace cuelock::database {

struct Account {
  AccountId id{};
  std::string name;
  bool bot = false;
  std::int64_t created_ms = 0;
  std::vector<PublicKey> keys;
  AccountStatus status = AccountStatus::active;

  PlayerTag tag() const { return {id, name, bot}; }
};

/// A line of the ratings ledger.
struct RatingChange {
  MatchId match = 0;
  AccountId account{};
  std::string game;
  std::int64_t time_ms = 0;
  Rating before;
  Rating after;
  int correction = 0;  ///< Not zero if it puts right what the match's result did.

  static constexpr int refund = -1;  ///< The correction that gives back what was lost to a player who is banned.
};

enum class Role { referee, organiser };
constexpr std::array<std::string_view, 2> role_names{"referee", "organiser"};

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

/// A match that a player walked out of.
struct Desertion {
  MatchId match = 0;
  AccountId account{};
  int weight = 0;
  std::int64_t time_ms = 0;
};

/// The rows of a tournament that are new or have changed. Entrants beyond the head's count go.
struct TournamentChange {
  TournamentHead head;
  std::map<int, Entrant> entrants;
  std::vector<Fixture> fixtures;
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

/// An account is new or changed; a header starts a match.
using Write = std::variant<Account, Header, Addition, TraceArrival, RatingChange, RoleChange, AuditLine, BlockChange,
                           Desertion, TournamentChange>;

/// All or nothing, and on the disk when it returns. Throws if it cannot be.
void commit(Database& database, std::span<const Write> writes);

}  // namespace cuelock::database
