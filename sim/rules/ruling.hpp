#pragma once

#include <array>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "sim/rules/finding.hpp"

namespace cuelock {

/// As the player who acted sees it.
enum class FrameResult { open, won, lost };
constexpr std::array<std::string_view, 3> frame_result_names{"open", "won", "lost"};

struct Ruling {
  bool foul = false;
  bool keeps_turn = false;
  FrameResult frame = FrameResult::open;
  int points = 0;   ///< Scored by the shot.
  int penalty = 0;  ///< What a foul gave the opponent, or took from the player. Never negative.
  std::vector<std::string> spotted;
  /// The findings in English, as `apply` writes them for the record. They name nobody, because they are signed and
  /// names are not. Code should read `findings`, and never this.
  std::string reason;

  // These two are neither recorded nor sent, and are not compared. `with_findings` recovers them for a recorded action.
  Findings findings;
  Seat player = 0;  ///< Who acted. For an action with no seat, the player whose turn it was.

  void add(const Finding& found) { findings.push_back(found); }

  bool operator==(const Ruling& other) const {
    return std::tie(foul, keeps_turn, frame, points, penalty, spotted, reason) ==
           std::tie(other.foul, other.keeps_turn, other.frame, other.points, other.penalty, other.spotted,
                    other.reason);
  }
};

}  // namespace cuelock
