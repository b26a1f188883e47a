#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "sim/match/apply.hpp"
#include "sim/match/clocks.hpp"
#include "sim/match/snapshot.hpp"
#include "sim/table/look.hpp"
#include "sim/table/table_values.hpp"

// What a match leaves behind. Nothing here needs today's games or engine to be read.
namespace cuelock {

constexpr int record_format = 1;

using AccountId = std::array<std::uint8_t, 16>;
using PublicKey = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;
using MatchId = std::int64_t;
/// sim/stroke/packed_trace.hpp reads and writes these.
using PackedTrace = std::vector<std::uint8_t>;

/// What a player plays with.
enum class InputKind { vr, desktop, bot };
constexpr std::array<std::string_view, 3> input_names{"vr", "desktop", "bot"};

inline std::string_view name(InputKind input) {
  return input_names[static_cast<std::size_t>(input)];
}

struct Player {
  AccountId account{};
  std::vector<PublicKey> keys;
  std::optional<InputKind> input;  ///< As the player declared it when the match began.
  bool operator==(const Player&) const = default;
};

struct Header {
  MatchId id = 0;
  std::int64_t started_ms = 0;  ///< Unix time.
  bool ranked = false;
  int physics_revision = 0;
  std::string game;
  int rules_revision = 0;
  MatchOptions options;
  TableValues table;
  std::array<Player, 2> players;
  PublicKey server_key{};
  std::optional<TableStyle> table_style;  ///< With none, the table has the usual look for its pockets.
  int stroke_revision = 1;
  bool hidden_rack = false;  ///< Each rack is shown closed up, and gets its gaps only when it is broken.
  bool chosen = false;       ///< Of a ranked match: the players chose each other, and the server did not pair them.
  StoredForm stored;
  bool unrated = false;  ///< Of a ranked match: it is public, but its tournament moves no rating.

  std::optional<Seat> seat_of(const AccountId& account) const {
    if (players[0].account == account) return 0;
    return players[1].account == account ? std::optional(1) : std::nullopt;
  }
  bool operator==(const Header&) const = default;
};

struct Outcome {
  StateHash hash{};
  Ruling ruling;
  Fields rules;
  NamedPlaces moved;
  bool operator==(const Outcome&) const = default;
};

struct Entry {
  std::int64_t seq = 0;
  Action action;
  std::int64_t elapsed_ms = 0;  ///< Match time, which stands still while the server is down.
  Outcome outcome;
  Signature signature{};
  Digest digest{};  ///< Of the log up to and including this entry.
  StoredForm stored;
  std::optional<Digest> commitment;  ///< If it leaves a closed rack: the digest of the server's secret for that rack.
  std::optional<Digest> secret;      ///< If it breaks one: the secret to which the entry before it committed.
  LongClocks clocks;                 ///< As they stood when the action was taken.
  bool operator==(const Entry&) const = default;
};

/// A player's simulation disagreed with the server's.
struct Desync {
  Seat seat = 0;
  StateHash reported_hash{};
  std::optional<Snapshot> reported;  ///< If the client sent it.
  Snapshot expected;
  bool operator==(const Desync&) const = default;
};

/// The server stopped, and has started again.
struct Outage {
  bool operator==(const Outage&) const = default;
};

/// A player asks a referee to look at an action.
struct Flag {
  Seat seat = 0;
  std::string reason;
  Signature signature{};
  /// The server's signature, in a copy that leaves out the player's words. `reason` and `signature` are then blank.
  std::optional<Signature> withheld;
  bool operator==(const Flag&) const = default;
};

struct RefereeRuling {
  Decision decision = Decision::uphold;
  std::optional<std::int64_t> shot;  ///< To restore the position before.
  std::optional<Seat> winner;        ///< Of an award.
  std::string reason;
  int follows = 0;  ///< The count of flags and rulings before it.
  PublicKey referee{};
  Signature signature{};
  StoredForm stored;
  bool operator==(const RefereeRuling&) const = default;
};

/// The versions of the code that decide a match. As a note, they are those under which it goes on after an upgrade.
struct Revisions {
  int physics = 0;
  int rules = 0;  ///< Of the match's game.
  int stroke = 0;
  bool operator==(const Revisions&) const = default;
};

/// Both players have agreed to stop the clocks for up to this long. Zero says that both are back.
struct Interval {
  int seconds = 0;
  bool operator==(const Interval&) const = default;
};

constexpr std::array<std::string_view, 6> note_kinds{"desync", "outage", "flag", "ruling", "revision", "interval"};

/// An entry of the second chain: something that happened around the match, and is not part of its play.
struct Note {
  std::int64_t seq = 0;  ///< The action that it is about, or follows.
  std::int64_t time_ms = 0;
  std::variant<Desync, Outage, Flag, RefereeRuling, Revisions, Interval> body;
  Digest digest{};
  StoredForm stored;
  bool operator==(const Note&) const = default;
};

enum class MatchStatus { live, finished, aborted };
constexpr std::array<std::string_view, 3> status_names{"live", "finished", "aborted"};

inline std::string_view name(MatchStatus status) {
  return status_names[static_cast<std::size_t>(status)];
}

/// The server's word on how long both chains were, so that neither can be cut short.
struct Seal {
  Digest header_digest{};
  std::int64_t actions = 0;
  Digest actions_digest{};
  std::int64_t notes = 0;
  Digest notes_digest{};
  MatchStatus status = MatchStatus::live;
  std::int64_t time_ms = 0;
  Signature signature{};
  StoredForm stored;
  bool operator==(const Seal&) const = default;
};

struct Replay {
  Header header;
  std::array<std::string, 2> names;  ///< Not signed, so that an account can be anonymised.
  std::vector<Entry> actions;
  std::vector<Note> notes;
  Seal seal;
  /// By their shots' `seq`. They need no seal, since each shot signs its trace's digest.
  std::map<std::int64_t, PackedTrace> traces;
  bool operator==(const Replay&) const = default;
};

/// A header with the revisions, game, options and table of this match filled in.
Header header_of(const MatchState& start);

/// The look that the match was played with, or else the usual one for its table.
TableLook look_of(const Header& header);

/// Those of this program. Empty if it does not have that game.
std::optional<Revisions> todays_revisions(std::string_view game);

/// Those under which action `seq` is played: the header's, or those of the last revision note before it.
Revisions revisions_at(const Header& header, std::span<const Note> notes, std::int64_t seq);

/// The `seq` of the last action before the match came under today's revisions. Empty if it never changed to them.
std::optional<std::int64_t> revised_after(const Header& header, std::span<const Note> notes);

/// If today's engine or rules are not those, words that say so: "physics revision 2 (this program has 3)".
std::optional<std::string> other_revision(const std::string& game, const Revisions& recorded);
/// The same for those under which the match began.
std::optional<std::string> other_revision(const Header& header);

/// The header's options, with any that its rules revision implied and today's spells out.
MatchOptions options_in_force(const Header& header);

/// The state before the first action of a header of today's revisions.
Result<MatchState, std::string> start_match(const Header& header);
/// The same for a header of any revisions: its game, table and options under today's.
Result<MatchState, std::string> start_under_todays_revisions(const Header& header);

/// A state that other revisions recorded, as today's rules hold it. Rules fields that have gone are dropped, and new
/// ones take their defaults. The error says what cannot be carried over: a ball, or what is to happen next.
Result<MatchState, std::string> carry_over(const MatchState& match, const Snapshot& recorded);

Outcome outcome_of(const Snapshot& before, const Step& step);

/// Moves a snapshot on by a recorded outcome, with no simulation.
void advance(Snapshot& state, const Outcome& outcome);

/// The first field in which the two states differ, with both values.
std::string describe(const Desync& desync);

/// How a match stands whose log ends with this.
MatchStatus status_after(const Action& action);

}  // namespace cuelock
