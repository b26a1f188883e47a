#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "netcode/protocol/community.hpp"
#include "netcode/protocol/presence.hpp"
#include "record/signed_bytes.hpp"
#include "sim/match/rating.hpp"
#include "sim/match/summary.hpp"

// The messages of docs/protocol.md.
namespace cuelock::netcode {

constexpr int protocol_version = 1;
constexpr std::size_t max_client_message_bytes = std::size_t{16} << 10U;
constexpr std::size_t max_server_message_bytes = std::size_t{1} << 20U;
constexpr std::int64_t max_log_page = 64;
constexpr std::int64_t max_trace_page = 32;

/// Where a rematch stands, for one of the two players.
enum class RematchState {
  none,
  asked,     ///< This player waits for the other.
  offered,   ///< The other waits for this one.
  declined,  ///< The other said no, has left, or is playing someone else.
};
constexpr std::array<std::string_view, 4> rematch_names{"none", "asked", "offered", "declined"};

namespace msg {

struct Login {
  static constexpr std::string_view type = "login";
  int protocol = protocol_version;
  std::optional<int> physics_revision;  ///< Left out by a client that does not simulate.
  std::string name;
  bool bot = false;
  PublicKey key{};
  Signature signature{};
  bool visit = false;                    ///< To look matches up and dispute them, with no name, account or seat.
  InputKind input = InputKind::desktop;  ///< For matches that come of an invitation or a tournament.
};

struct Queue {
  static constexpr std::string_view type = "queue";
  std::optional<std::string> game;  ///< Empty to leave the queue.
  InputKind input = InputKind::desktop;
  bool same_input = false;  ///< To meet only those who play with the same.
};

struct Rematch {
  static constexpr std::string_view type = "rematch";
  MatchId match = 0;
  bool want = true;  ///< False to withdraw or to decline.
  InputKind input = InputKind::desktop;
};

/// Goes to the server, and from it to the opponent.
struct Pose {
  static constexpr std::string_view type = "pose";
  MatchId match = 0;
  Presence presence;
};

struct Trace {
  static constexpr std::string_view type = "trace";
  MatchId match = 0;
  std::int64_t seq = 0;
  PackedTrace packed;
};

/// What a client's own simulation gave.
struct Claim {
  StateHash hash{};
  std::optional<Snapshot> state;
};

struct Act {
  static constexpr std::string_view type = "act";
  MatchId match = 0;
  std::int64_t seq = 0;
  Action action;
  Signature signature{};
  std::optional<Claim> claim;
};

struct Report {
  static constexpr std::string_view type = "report";
  MatchId match = 0;
  std::int64_t seq = 0;
  Claim claim;
};

struct Sync {
  static constexpr std::string_view type = "sync";
  MatchId match = 0;
  std::int64_t from = 0;
};

struct Raise {
  static constexpr std::string_view type = "flag";
  MatchId match = 0;
  std::int64_t seq = 0;
  std::string reason;
  Signature signature{};
};

struct Rule {
  static constexpr std::string_view type = "rule";
  MatchId match = 0;
  RefereeRuling ruling;
};

struct Find {
  static constexpr std::string_view type = "find";
  MatchFilter filter;
  MatchId after = 0;
};

struct Fetch {
  static constexpr std::string_view type = "fetch";
  MatchId match = 0;
  std::int64_t actions_from = 0;
  std::int64_t notes_from = 0;
  std::optional<std::int64_t> traces_from;  ///< A shot's `seq`. Empty for no traces.
  bool operator==(const Fetch&) const = default;
};

struct GameOffer {
  int rules_revision = 0;
  MatchOptions options;
  TableValues table;
  std::optional<TableStyle> table_style;
};

struct Hello {
  static constexpr std::string_view type = "hello";
  int protocol = protocol_version;
  int physics_revision = 0;
  PublicKey server_key{};
  record::Nonce nonce{};
  std::map<std::string, GameOffer> games;
};

struct Welcome {
  static constexpr std::string_view type = "welcome";
  std::optional<AccountId> account;       ///< Empty for a visit.
  std::map<std::string, Rating> ratings;  ///< By game.
  std::optional<MatchId> match;           ///< A live match that waits for this player.
};

struct Queued {
  static constexpr std::string_view type = "queued";
  std::optional<std::string> game;
  std::int64_t cool_down_ms = 0;  ///< Before the ticket counts, for a player who has abandoned matches.
};

struct Seated {
  std::string name;
  bool bot = false;
  Rating rating;
};

struct Match {
  static constexpr std::string_view type = "match";
  Header header;
  Seat seat = 0;
  std::array<Seated, 2> players;
  bool watching = false;  ///< It answers `watch`, and the seat means nothing.
};

struct Log {
  static constexpr std::string_view type = "log";
  MatchId match = 0;
  std::vector<Entry> actions;
  std::int64_t length = 0;                       ///< Of the whole log.
  std::optional<std::int64_t> clock_ms;          ///< Left to the player whose turn it is.
  std::optional<std::array<Rating, 2>> ratings;  ///< After a finished ranked match.
  bool paused = false;
  bool watching = false;
};

struct Restore {
  static constexpr std::string_view type = "restore";
  MatchId match = 0;
  std::int64_t seq = 0;
  Snapshot state;
};

struct Noted {
  static constexpr std::string_view type = "noted";
  MatchId match = 0;
  Note note;
  std::optional<std::array<Rating, 2>> ratings;  ///< If a ruling has corrected them.
};

struct Found {
  static constexpr std::string_view type = "found";
  std::vector<Summary> matches;
};

struct Record {
  static constexpr std::string_view type = "record";
  Replay page;
  Fetch answers;
};

struct Traced {
  static constexpr std::string_view type = "traced";
  MatchId match = 0;
  std::int64_t seq = 0;
  std::optional<std::string> fault;  ///< Why it was not stored, and never will be.
};

struct RematchNews {
  static constexpr std::string_view type = "rematch";
  MatchId match = 0;
  RematchState state = RematchState::none;
};

struct Refused {
  static constexpr std::string_view type = "refused";
  Refusal refusal;
  std::optional<Signature> signature;  ///< Of the action or the flag that is refused.
};

}  // namespace msg

using ClientMessage = std::variant<msg::Login, msg::Queue, msg::Act, msg::Report, msg::Sync, msg::Raise, msg::Rule,
                                   msg::Find, msg::Fetch, msg::Trace, msg::Pose, msg::Rematch, Request>;
using ServerMessage =
    std::variant<msg::Hello, msg::Welcome, msg::Queued, msg::Match, msg::Log, msg::Restore, msg::Noted, msg::Found,
                 msg::Record, msg::Refused, msg::Traced, msg::Pose, msg::RematchNews, Announcement>;

std::string encode(const ClientMessage& message);
std::string encode(const ServerMessage& message);

/// Both throw InputError, which names the field. Unknown keys are ignored.
ClientMessage decode_client_message(std::string_view text);
/// Empty for a type that this program does not know.
std::optional<ServerMessage> decode_server_message(std::string_view text);

}  // namespace cuelock::netcode
