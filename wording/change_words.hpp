#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "sim/league/tournament.hpp"
#include "sim/rules/finding_words.hpp"

// What a ruling or an arrangement is about to change, a sentence at a time.
namespace cuelock::wording {

struct RulingEffect {
  RefereeRuling ruling;
  PlayerNames names;
  bool live = false;
  bool ends = false;  ///< It ends a live match.
  bool rated = false;
  bool flagged = false;
  bool draw_closed = false;                    ///< Its tournament is long over.
  std::array<std::optional<Seat>, 2> winners;  ///< Before and after, as are the scores.
  std::array<PerSeat, 2> scores{};
  std::int64_t actions = 0;
};
/// To the match itself.
std::vector<std::string> ruling_changes(const RulingEffect& effect);

/// To a tournament. It leaves out the result of the match that is `ruled` on.
std::vector<std::string> draw_changes(const Tournament& before, const Tournament& after, bool with_pairings,
                                      std::optional<MatchId> ruled = {});

std::string rating_change_words(const std::string& player, double before, double after);

}  // namespace cuelock::wording
