#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/league/ladder.hpp"

namespace cuelock {

/// What can be done to a tournament. docs/reference/protocol.md says what each needs.
enum class Arrangement {
  create,
  enter,  ///< After the start, a late entry; or the return of a player who withdrew.
  check_in,
  withdraw,
  start,
  walkover,
  cancel,
  edit,
  seed,
  assign,  ///< Gives entrants a group, a team or a handicap.
  substitute,
  result,
  replay,
  hold,
  release,
  schedule,
  add_organiser,
  remove_organiser,
  announce,
  message,
  link,
  new_link,
  repeat,
  undo,
  // Nobody asks for these. They stand in the audit trail.
  ruling,
  postpone,
};
constexpr std::array<std::string_view, 26> arrangement_names{
    "create",   "enter",    "check_in",      "withdraw",         "start",    "walkover", "cancel",
    "edit",     "seed",     "assign",        "substitute",       "result",   "replay",   "hold",
    "release",  "schedule", "add_organiser", "remove_organiser", "announce", "message",  "link",
    "new_link", "repeat",   "undo",          "ruling",           "postpone"};
static_assert(arrangement_names.back() == "postpone", "every arrangement needs its name");

/// A key that may run a tournament or rule on it.
struct Official {
  PublicKey key{};
  std::string name;  ///< Of its account, if it has one. It is looked up whenever the tournament is read.
  bool operator==(const Official&) const = default;
};

/// A line of a tournament's audit trail, which is public.
struct TrailStep {
  static constexpr std::size_t most_players = 16;

  int number = 0;  ///< From 1.
  std::int64_t time_ms = 0;
  Arrangement what = Arrangement::create;
  std::optional<Official> by;      ///< With none, the server did it by itself.
  std::vector<PlayerTag> players;  ///< The first of those that it was about. Of a result, the winner is first.
  int player_count = 0;
  std::string detail;                 ///< The server's words, which name nobody: "Semi-finals, 3–1".
  std::string text;                   ///< An announcement, or the reason that was given.
  std::optional<std::int64_t> at_ms;  ///< The time that it set.
  int voided = 0;                     ///< Of matches, as is the next.
  int restored = 0;
  bool undoable = false;  ///< Undo takes the latest step that is.
  bool undone = false;
  bool operator==(const TrailStep&) const = default;
};

}  // namespace cuelock
