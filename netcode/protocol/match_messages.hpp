#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "netcode/protocol/field_forms.hpp"
#include "netcode/protocol/match_time.hpp"
#include "netcode/protocol/presence.hpp"
#include "record/signed_bytes.hpp"
#include "sim/formats/field_list.hpp"
#include "sim/match/rating.hpp"
#include "sim/match/summary.hpp"

// The messages of docs/reference/protocol.md for logging in, playing a match, and fetching or disputing its record.
namespace cuelock::netcode {

constexpr int protocol_version = 1;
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
constexpr const auto& names_of(RematchState /*any*/) {
  return rematch_names;
}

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
  bool hidden_rack = false;              ///< The client simulates, and knows what a hidden rack is.
  bool ready_check = false;              ///< A person is to be asked before a match starts.
  bool people = false;                   ///< The client shows friends, chat and a host's own table.
};
void each_field(Like<Login> auto& login, auto field) {
  field("protocol", login.protocol);
  // The rest of another version's login may look like anything, and its sender must still be told why it is refused.
  if (field.reading && login.protocol != protocol_version) return;
  field("physics_revision", login.physics_revision);
  field("visit", login.visit, omitted_if_zero);
  if (!login.visit) {
    field("name", login.name, read_name);
    field("bot", login.bot, may_lack);
  }
  if (!login.visit || field.reading) field("input", login.input, may_lack);
  field("hidden_rack", login.hidden_rack, omitted_if_zero);
  field("ready_check", login.ready_check, omitted_if_zero);
  field("people", login.people, omitted_if_zero);
  field("key", login.key);
  field("signature", login.signature);
}

struct Queue {
  static constexpr std::string_view type = "queue";
  std::optional<std::string> game;  ///< Empty to leave the queue.
  InputKind input = InputKind::desktop;
  bool same_input = false;  ///< To meet only those who play with the same.
  bool bots_too = false;    ///< A person would also meet a bot, unrated.
};
void each_field(Like<Queue> auto& queue, auto field) {
  field("game", queue.game, null_if_empty, read_game_name);
  field("input", queue.input, may_lack);
  field("same_input", queue.same_input, omitted_if_zero);
  field("bots_too", queue.bots_too, omitted_if_zero);
}

struct Rematch {
  static constexpr std::string_view type = "rematch";
  MatchId match = 0;
  bool want = true;  ///< False to withdraw or to decline.
  InputKind input = InputKind::desktop;
};
void each_field(Like<Rematch> auto& rematch, auto field) {
  field("match", rematch.match);
  field("want", rematch.want);
  field("input", rematch.input, may_lack);
}

/// Goes to the server, and from it to the opponent.
struct Pose {
  static constexpr std::string_view type = "pose";
  MatchId match = 0;
  Presence presence;
};
void each_field(Like<Pose> auto& pose, auto field) {
  field("match", pose.match);
  field("cue", pose.presence.cue, CueLineForm{});
  field("head", pose.presence.head, HeadPoseForm{});
  field.check([&] { return is_sound(pose.presence); },
              "a pose must be within 20 m of the table, with a unit axis and quaternion");
}

struct Trace {
  static constexpr std::string_view type = "trace";
  MatchId match = 0;
  std::int64_t seq = 0;
  PackedTrace packed;
};
void each_field(Like<Trace> auto& trace, auto field) {
  field("match", trace.match);
  field("seq", trace.seq);
  field("packed", trace.packed, PackedTraceForm{});
}

/// What a client's own simulation gave.
struct Claim {
  StateHash hash{};
  std::optional<Snapshot> state;
};
void each_field(Like<Claim> auto& claim, auto field) {
  field("hash", claim.hash);
  field("state", claim.state);
}

struct Act {
  static constexpr std::string_view type = "act";
  MatchId match = 0;
  std::int64_t seq = 0;
  Action action;
  Signature signature{};
  std::optional<Claim> claim;
};
void each_field(Like<Act> auto& message, auto field) {
  field("match", message.match);
  field("seq", message.seq);
  field("action", message.action);
  field("signature", message.signature);
  field.flattened("hash", message.claim);
}

struct Report {
  static constexpr std::string_view type = "report";
  MatchId match = 0;
  std::int64_t seq = 0;
  Claim claim;
};
void each_field(Like<Report> auto& report, auto field) {
  field("match", report.match);
  field("seq", report.seq);
  each_field(report.claim, field);
}

struct Sync {
  static constexpr std::string_view type = "sync";
  MatchId match = 0;
  std::int64_t from = 0;
};
void each_field(Like<Sync> auto& sync, auto field) {
  field("match", sync.match);
  field("from", sync.from);
}

struct RaiseFlag {
  static constexpr std::string_view type = "flag";
  MatchId match = 0;
  std::int64_t seq = 0;
  std::string reason;
  Signature signature{};
};
void each_field(Like<RaiseFlag> auto& flag, auto field) {
  field("match", flag.match);
  field("seq", flag.seq);
  field("reason", flag.reason, read_reason);
  field("signature", flag.signature);
}

struct Rule {
  static constexpr std::string_view type = "rule";
  MatchId match = 0;
  RefereeRuling ruling;
  std::optional<int> seen;  ///< A preview's. The ruling is refused if it would now void or restore other matches.
};
void each_field(Like<Rule> auto& rule, auto field) {
  field("match", rule.match);
  field("ruling", rule.ruling);
  field("seen", rule.seen);
}

struct Find {
  static constexpr std::string_view type = "find";
  MatchFilter filter;
  MatchId after = 0;
};
void each_field(Like<Find> auto& find, auto field) {
  field("player", find.filter.player, read_name);
  field("game", find.filter.game, read_game_name);
  field("since_ms", find.filter.since_ms);
  field("before_ms", find.filter.before_ms);
  field("dispute", find.filter.dispute);
  field("newest_first", find.filter.newest_first, omitted_if_zero);
  field("after", find.after, may_lack);
}

struct Fetch {
  static constexpr std::string_view type = "fetch";
  MatchId match = 0;
  std::int64_t actions_from = 0;
  std::int64_t notes_from = 0;
  std::optional<std::int64_t> traces_from;  ///< A shot's `seq`. Empty for no traces.
  bool public_copy = false;                 ///< Only what anyone may see, even for a player or a referee.
  bool operator==(const Fetch&) const = default;
};
void each_field(Like<Fetch> auto& fetch, auto field) {
  field("match", fetch.match);
  field("actions_from", fetch.actions_from);
  field("notes_from", fetch.notes_from);
  field("traces_from", fetch.traces_from);
  field("public_copy", fetch.public_copy, omitted_if_zero);
}

struct GameOffer {
  int rules_revision = 0;
  MatchOptions options;
  TableValues table;
  std::optional<TableStyle> table_style;
};
void each_field(Like<GameOffer> auto& offer, auto field) {
  field("rules_revision", offer.rules_revision);
  field("options", offer.options);
  field("table", offer.table);
  field("table_style", offer.table_style);
}

struct Hello {
  static constexpr std::string_view type = "hello";
  int protocol = protocol_version;
  int physics_revision = 0;
  PublicKey server_key{};
  record::Nonce nonce{};
  std::map<std::string, GameOffer> games;
};
void each_field(Like<Hello> auto& hello, auto field) {
  field("protocol", hello.protocol);
  if (field.reading && hello.protocol != protocol_version) return;
  field("physics_revision", hello.physics_revision);
  field("server_key", hello.server_key);
  field("nonce", hello.nonce);
  field("games", hello.games);
}

struct Welcome {
  static constexpr std::string_view type = "welcome";
  std::optional<AccountId> account;       ///< Empty for a visit.
  std::map<std::string, Rating> ratings;  ///< By game.
  std::optional<MatchId> match;           ///< A live match that waits for this player.
  bool people = false;  ///< It answers a login's `people`: the server has the lobby, friends, talk and own tables.
};
void each_field(Like<Welcome> auto& welcome, auto field) {
  field("account", welcome.account);
  field("ratings", welcome.ratings);
  field("match", welcome.match);
  field("people", welcome.people, omitted_if_zero);
}

struct Queued {
  static constexpr std::string_view type = "queued";
  std::optional<std::string> game;
  std::int64_t cool_down_ms = 0;  ///< Before the ticket counts, for a player who has abandoned matches.
};
void each_field(Like<Queued> auto& queued, auto field) {
  field("game", queued.game, null_if_empty, read_game_name);
  field("cool_down_ms", queued.cool_down_ms, omitted_if_zero);
}

struct Seated {
  std::string name;
  bool bot = false;
  Rating rating;
};
void each_field(Like<Seated> auto& player, auto field) {
  field("name", player.name, read_name);
  field("bot", player.bot);
  field("rating", player.rating);
}

struct Match {
  static constexpr std::string_view type = "match";
  Header header;
  Seat seat = 0;
  std::array<Seated, 2> players;
  bool watching = false;  ///< It answers `watch`, and the seat means nothing.
  /// The last action that was played under other revisions than the server's, if the match went on after an upgrade.
  std::optional<std::int64_t> revised_after;
};
void each_field(Like<Match> auto& match, auto field) {
  field("header", match.header);
  field("watching", match.watching, omitted_if_zero);
  if (!match.watching) field("seat", match.seat, read_seat_number);
  field("players", match.players);
  field("revised_after", match.revised_after);
}

struct Log {
  static constexpr std::string_view type = "log";
  MatchId match = 0;
  std::vector<Entry> actions;
  std::int64_t length = 0;  ///< Of the whole log.
  MatchTime time;
  std::optional<std::array<Rating, 2>> ratings;  ///< After a finished ranked match.
  bool watching = false;
};
void each_field(Like<Log> auto& log, auto field) {
  field("match", log.match);
  field("actions", log.actions);
  field("length", log.length);
  each_field(log.time, field);
  field("watching", log.watching, omitted_if_zero);
  field("ratings", log.ratings);
}

struct Restore {
  static constexpr std::string_view type = "restore";
  MatchId match = 0;
  std::int64_t seq = 0;
  Snapshot state;
};
void each_field(Like<Restore> auto& message, auto field) {
  field("match", message.match);
  field("seq", message.seq);
  field("state", message.state);
}

struct Noted {
  static constexpr std::string_view type = "noted";
  MatchId match = 0;
  Note note;
  std::optional<std::array<Rating, 2>> ratings;  ///< If a ruling has corrected them.
};
void each_field(Like<Noted> auto& noted, auto field) {
  field("match", noted.match);
  field("note", noted.note);
  field("ratings", noted.ratings);
}

struct Found {
  static constexpr std::string_view type = "found";
  std::vector<Summary> matches;
};
void each_field(Like<Found> auto& found, auto field) {
  field("matches", found.matches);
}

struct Record {
  static constexpr std::string_view type = "record";
  Replay page;
  Fetch answers;
};
void each_field(Like<Record> auto& message, auto field) {
  each_field(message.answers, field);
  field("page", message.page);
}

struct Traced {
  static constexpr std::string_view type = "traced";
  MatchId match = 0;
  std::int64_t seq = 0;
  std::optional<std::string> fault;  ///< Why it was not stored, and never will be.
};
void each_field(Like<Traced> auto& traced, auto field) {
  field("match", traced.match);
  field("seq", traced.seq);
  field("fault", traced.fault, read_explanation);
}

struct RematchNews {
  static constexpr std::string_view type = "rematch";
  MatchId match = 0;
  RematchState state = RematchState::none;
};
void each_field(Like<RematchNews> auto& news, auto field) {
  field("match", news.match);
  field("state", news.state);
}

struct Refused {
  static constexpr std::string_view type = "refused";
  Refusal refusal;
  std::optional<Signature> signature;  ///< Of the action or the flag that is refused.
};
void each_field(Like<Refused> auto& refused, auto field) {
  field("code", refused.refusal.code, RefusalCodeForm{});
  field("reason", refused.refusal.reason, read_explanation);
  field("elevation", refused.refusal.elevation);
  field("signature", refused.signature);
}

}  // namespace msg

}  // namespace cuelock::netcode
