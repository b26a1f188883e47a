#pragma once

#include <optional>
#include <set>
#include <string>

#include "sim/match/record.hpp"

namespace cuelock {

/// Where a match's disputes stand: all that follows from its flags and referees' rulings.
struct DisputeState {
  /// Flags and rulings so far. A ruling signs this count, so a referee rules only on what that referee has seen.
  int items = 0;
  std::set<std::pair<std::int64_t, Seat>> flags;  ///< Each action that was flagged, and by whom.
  std::vector<Note> open;                         ///< The flags that await a ruling.
  std::optional<Note> pause;                      ///< Until any other ruling.
  std::optional<RefereeRuling> latest;            ///< Unless a flag has followed it.
  std::optional<RefereeRuling> result_ruling;     ///< The latest that awarded or voided the match.

  void add(const Note& note);
};

DisputeState dispute_state_of(const std::vector<Note>& notes);

/// Why a ruling's keys do not fit its decision, or nothing.
std::optional<std::string> form_fault(const RefereeRuling& ruling);

/// The ruling that takes back the match's latest one that still changes anything, with no reason and no signature;
/// or why there is none. A match that a ruling ended cannot go on, so an award that ended it is taken back by voiding.
Result<RefereeRuling, std::string> reversal_of(const Replay& replay);

/// The first action that is undone by restoring the position before `shot`. That is the shot itself, except that a
/// sealed lag may have been shown since, so both lags are played again.
std::size_t first_undone(std::span<const Entry> log, std::int64_t shot);

/// The action by which a ruling changes a live match whose log begins with `log`; or why it has none to give.
/// Empty for a ruling that changes nothing on the table.
Result<std::optional<Action>, std::string> action_of(const RefereeRuling& ruling, std::span<const Entry> log);

}  // namespace cuelock
