#pragma once

#include <optional>
#include <string>

#include "sim/match/action.hpp"
#include "sim/rules/finding_words.hpp"

// One action of a match, and the ruling on it. A ruling with no findings is worded from its other fields, in less
// detail: see `with_findings`.
namespace cuelock::wording {

/// The match that an action belongs to.
struct MatchContext {
  const Game* game = nullptr;  ///< Null if this version does not have it.
  const Table& table;
  const PlayerNames& names;
};

/// A damaged record may name any seat.
std::string seat_name(std::optional<Seat> seat, const PlayerNames& names);

/// "at 3.2 m/s with follow and right side".
std::string stroke_words(const Strike& strike);

/// Who did what: "Red breaks at 8.0 m/s." It leaves out the ruling on a shot, whose findings it does not need.
std::string action_words(const MatchContext& match, const RulesState& before, const Action& action,
                         const Ruling& ruling);

/// "Foul: the cue ball was potted. Blue has ball in hand."
std::string ruling_words(const MatchContext& match, const Action& action, const Ruling& ruling);

/// `action_words` and then, for a shot, `ruling_words`.
std::string action_and_ruling_words(const MatchContext& match, const RulesState& before, const Action& action,
                                    const Ruling& ruling);

/// "Foul", "Keeps the table", "Scores 7", "Wins the rack" and so on, for the player who acted.
std::string ruling_title(const Ruling& ruling, const Game* game);

/// The recorded English of a ruling that has no findings, as a quotation for a referee. Empty for one that has them.
std::string recorded_reason_words(const Ruling& ruling);

}  // namespace cuelock::wording
