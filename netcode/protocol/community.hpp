#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "netcode/protocol/fair_play.hpp"
#include "netcode/protocol/people.hpp"
#include "netcode/protocol/puzzles.hpp"
#include "netcode/protocol/talk.hpp"
#include "netcode/protocol/tournaments.hpp"
#include "sim/formats/field_list.hpp"

// The messages of docs/reference/protocol.md that are about players, and not about playing a match.
namespace cuelock::netcode {

enum class Topic { ladder, player, live, tournaments, tournament, lobby, search };
constexpr std::array<std::string_view, 7> topic_names{"ladder",     "player", "live",  "tournaments",
                                                      "tournament", "lobby",  "search"};
constexpr const auto& names_of(Topic /*any*/) {
  return topic_names;
}

/// A host's own table, as a match's header will have it.
struct OwnTable {
  TableValues values;
  std::optional<TableStyle> style;
};
void each_field(Like<OwnTable> auto& table, auto field) {
  field("table", table.values);
  field("table_style", table.style);
}

namespace msg {

/// Opens a private room, or with `to` challenges a player. It replaces any earlier one.
struct Invite {
  static constexpr std::string_view type = "invite";
  std::optional<std::string> game;  ///< Empty to withdraw.
  std::optional<int> race_to;
  bool ranked = false;
  std::optional<AccountId> to;
  /// In place of the server's own, with the host in seat 0. `race_to` overrides the race in either.
  std::optional<MatchOptions> options;
  std::optional<OwnTable> table;  ///< In place of the server's. Such a match is never ranked.
  bool listed = false;            ///< The lobby shows the room, with its code.
};
void each_field(Like<Invite> auto& invite, auto field) {
  field("game", invite.game);
  field("race_to", invite.race_to);
  field("ranked", invite.ranked, may_lack);
  field("to", invite.to);
  field("options", invite.options);
  field.flattened("table", invite.table);
  field("listed", invite.listed, omitted_if_zero);
}

/// Asks for an interval in a live match, or agrees to one. With `want` false it withdraws or declines, or in the
/// interval says that the player is back.
struct AskInterval {
  static constexpr std::string_view type = "interval";
  MatchId match = 0;
  bool want = true;
};
void each_field(Like<AskInterval> auto& ask, auto field) {
  field("match", ask.match);
  field("want", ask.want, may_lack);
}

/// Wins a live match whose other player has been disconnected for long enough.
struct ClaimMatch {
  static constexpr std::string_view type = "claim";
  MatchId match = 0;
};
void each_field(Like<ClaimMatch> auto& claim, auto field) {
  field("match", claim.match);
}

struct Join {
  static constexpr std::string_view type = "join";
  std::string code;
  bool accept = true;  ///< False declines a challenge.
  bool seen_table =
      false;  ///< The player has been shown the host's own table. Until then the answer is a `RoomPreview`.
};
void each_field(Like<Join> auto& join, auto field) {
  field("code", join.code);
  field("accept", join.accept, may_lack);
  field("seen_table", join.seen_table, omitted_if_zero);
}

/// Asks for a `RoomPreview`, and does not join.
struct PreviewRoom {
  static constexpr std::string_view type = "preview_room";
  std::string code;
};
void each_field(Like<PreviewRoom> auto& request, auto field) {
  field("code", request.code);
}

/// Follows a ranked match by its number, or a private one by its room's code. With neither, it stops.
struct Watch {
  static constexpr std::string_view type = "watch";
  std::optional<MatchId> match;
  std::optional<std::string> code;
  std::int64_t from = 0;  ///< The first entry of the log that is wanted.
};
void each_field(Like<Watch> auto& watch, auto field) {
  field("match", watch.match);
  field("code", watch.code);
  field("from", watch.from, may_lack);
}

struct Block {
  static constexpr std::string_view type = "block";
  AccountId account{};
  bool blocked = true;
};
void each_field(Like<Block> auto& block, auto field) {
  field("account", block.account);
  field("blocked", block.blocked, may_lack);
}

/// Asks for a code for another device; or, with one, adds this connection's key to that code's account.
struct LinkDevice {
  static constexpr std::string_view type = "link";
  std::optional<std::string> code;
};
void each_field(Like<LinkDevice> auto& link, auto field) {
  field("code", link.code);
}

struct Look {
  static constexpr std::string_view type = "look";
  Topic topic = Topic::live;
  std::string game;                  ///< Of a ladder.
  std::optional<AccountId> account;  ///< Of a player; by default one's own.
  TournamentId tournament = 0;
  std::int64_t from =
      0;              ///< A ladder's first rung, a card's or a list's `older`, or the step that a trail ends before.
  bool bots = false;  ///< The bots' ladder, in place of the people's.
  std::optional<std::string> name;  ///< What a search is for.
};
void each_field(Like<Look> auto& look, auto field) {
  field("topic", look.topic);
  field("game", look.game, may_lack);
  field("account", look.account);
  field("tournament", look.tournament, may_lack);
  field("from", look.from, may_lack);
  field("bots", look.bots, omitted_if_zero);
  field("name", look.name);
}

/// Answers a ready check.
struct Ready {
  static constexpr std::string_view type = "ready";
  bool ready = true;
};
void each_field(Like<Ready> auto& answer, auto field) {
  field("ready", answer.ready, may_lack);
}

/// One of the operator's commands that a moderator may give too.
struct Moderate {
  static constexpr std::string_view type = "moderate";
  std::string command;
  std::vector<std::string> arguments;
};
void each_field(Like<Moderate> auto& request, auto field) {
  field("command", request.command);
  field("arguments", request.arguments, may_lack);
}

struct Moderated {
  static constexpr std::string_view type = "moderated";
  bool done = false;
  std::string text;
};
void each_field(Like<Moderated> auto& answer, auto field) {
  field("done", answer.done);
  field("text", answer.text);
}

/// A match is waiting for this player's `ready`. It is repeated until that comes, and comes once more when it is over.
struct ReadyCheck {
  static constexpr std::string_view type = "ready_check";
  bool open = true;
  std::string text;  ///< What the match is.
  std::int64_t wait_ms = 0;
  bool missed = false;  ///< It ended with no yes from this player, who has lost any place in the queue.
};
void each_field(Like<ReadyCheck> auto& check, auto field) {
  field("open", check.open);
  field("text", check.text, may_lack);
  field("wait_ms", check.wait_ms, omitted_if_zero);
  field("missed", check.missed, omitted_if_zero);
}

/// Goes to the host, and to a player who is challenged. It comes again, no longer `open`, if no match follows.
struct Invitation {
  static constexpr std::string_view type = "invitation";
  std::string code;
  PlayerTag host;
  Rating host_rating;
  std::optional<PlayerTag> guest;
  std::string game;
  int race_to = 0;
  bool ranked = false;
  bool open = true;
  MatchOptions options;  ///< With the host in seat 0.
  std::optional<OwnTable> table;
  bool listed = false;
};
void each_field(Like<Invitation> auto& invitation, auto field) {
  field("code", invitation.code);
  field("host", invitation.host);
  field("host_rating", invitation.host_rating);
  field("guest", invitation.guest);
  field("game", invitation.game);
  field("race_to", invitation.race_to);
  field("ranked", invitation.ranked);
  field("open", invitation.open);
  field("options", invitation.options, may_lack);
  field.flattened("table", invitation.table);
  field("listed", invitation.listed, omitted_if_zero);
}

/// A room as a guest sees it before joining.
struct RoomPreview {
  static constexpr std::string_view type = "room_preview";
  Invitation invitation;
};
void each_field(Like<RoomPreview> auto& preview, auto field) {
  each_field(preview.invitation, field);
}

struct Blocked {
  static constexpr std::string_view type = "blocked";
  std::vector<PlayerTag> players;
};
void each_field(Like<Blocked> auto& blocked, auto field) {
  field("players", blocked.players);
}

struct LinkCode {
  static constexpr std::string_view type = "link_code";
  std::string code;
  int valid_s = 0;
};
void each_field(Like<LinkCode> auto& link, auto field) {
  field("code", link.code);
  field("valid_s", link.valid_s);
}

/// The connection closes next. The client should log in again, under this name.
struct Linked {
  static constexpr std::string_view type = "linked";
  PlayerTag player;
};
void each_field(Like<Linked> auto& linked, auto field) {
  field("player", linked.player);
}

/// For the player to read: a tournament's call, or the operator's drain.
struct Notice {
  static constexpr std::string_view type = "notice";
  std::string text;
  std::optional<TournamentId> tournament;
};
void each_field(Like<Notice> auto& notice, auto field) {
  field("text", notice.text);
  field("tournament", notice.tournament);
}

struct LadderPage {
  static constexpr std::string_view type = "ladder";
  Ladder ladder;
};
void each_field(Like<LadderPage> auto& page, auto field) {
  each_field(page.ladder, field);
}

struct PlayerPage {
  static constexpr std::string_view type = "player";
  PlayerCard card;
};
void each_field(Like<PlayerPage> auto& page, auto field) {
  each_field(page.card, field);
}

struct LiveMatches {
  static constexpr std::string_view type = "live";
  std::vector<Summary> matches;  ///< The newest that are ranked.
};
void each_field(Like<LiveMatches> auto& live, auto field) {
  field("matches", live.matches);
}

}  // namespace msg

using PeopleRequest = std::variant<msg::Voice, msg::Say, msg::SwitchVoice, msg::Befriend, msg::PreviewRoom>;
using PeopleNews = std::variant<msg::Voice, msg::Said, msg::Talk, msg::LobbyPage, msg::SearchPage, msg::FriendList,
                                msg::FriendNews, msg::RoomPreview>;

using Request =
    std::variant<msg::Invite, msg::Join, msg::Watch, msg::Block, msg::LinkDevice, msg::Look, msg::Arrange, msg::Ready,
                 msg::Moderate, msg::ReportPlayer, msg::Investigate, msg::DismissCase, msg::AskInterval,
                 msg::PreviewRuling, msg::MatchNames, msg::ClaimMatch, PuzzleRequest, PeopleRequest>;
using Announcement =
    std::variant<msg::Invitation, msg::Blocked, msg::LinkCode, msg::Linked, msg::Notice, msg::LadderPage,
                 msg::PlayerPage, msg::LiveMatches, msg::TournamentList, msg::TournamentPage, msg::ReadyCheck,
                 msg::Moderated, msg::PlayerReported, msg::SuspectsPage, msg::CasePage, msg::CaseDismissed,
                 msg::Preview, msg::NameMatches, msg::SignUpLink, PuzzleNews, PeopleNews>;

/// The text that `encode` gives. The web's JSON is the same.
std::string announcement_text(const Announcement& announcement);

}  // namespace cuelock::netcode

namespace cuelock {
/// The messages are named too often to be spelt in full.
namespace msg = netcode::msg;
}  // namespace cuelock
